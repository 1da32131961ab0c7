import { dateInWords } from '../ui/words.js';
import { YOU } from './names.js';
import { seedOf } from './seeds.js';
import { cpu, type Match, person } from './terms.js';

/** By the day of the week, from Sunday. Changing anything here would change the deals of days gone by. */
const OPPONENTS = [
  ['Sofia', 'Kenji'],
  ['Maya', 'Marcus'],
  ['Priya', 'Diego'],
  ['River', 'Sage'],
  ['Kenji', 'Priya'],
  ['Diego', 'Maya'],
  ['Sage', 'Marcus'],
];

/** The player's own date, as `2031-05-17`. */
export function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, '0')).join('-');
}

/** JSON gives null for no date at all, and rolls 30 February over into March. */
export const isDate = (text: string): boolean => new Date(text).toJSON()?.slice(0, 10) === text;

export const spokenDate = (date: string): string => dateInWords(date, { timeZone: 'UTC' });

export function dailyDeal(date: string): Match {
  const opponents = OPPONENTS[new Date(date).getUTCDay()] ?? [];
  return {
    occasion: { kind: 'daily', date },
    terms: {
      seed: seedOf(`daily ${date}`),
      seats: [person(YOU), ...opponents.map(cpu)],
      strength: 'skilled',
      holes: 3,
      decks: 1,
      openingFlips: 2,
      flipMode: 'never',
      houseRules: [],
    },
  };
}
