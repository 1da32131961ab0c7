// What is asked before a game begins.

import { sum } from '../history/result.js';
import type { SavedGame } from '../storage/game.js';
import type { Question } from '../ui/dialogs.js';
import { counted, isolated, listed } from '../ui/words.js';
import { rulesInForce } from './choices.js';
import { spokenDate } from './daily.js';
import { type Match, people, person, type Terms, YOU } from './terms.js';

const loss = ({ hole, terms, isOver }: SavedGame): string =>
  isOver
    ? 'Your last game could not be put into the history, and will be lost.'
    : `Your game in progress, at hole ${hole} of ${terms.holes}, will be lost.`;

function outline(terms: Terms): string {
  const { holes, seats, strength } = terms;
  const opponents = seats.filter(({ isCpu }) => isCpu).map(({ name }) => name);
  const rules = rulesInForce(terms).map(({ name }) => name);
  const played = rules.length > 0 ? `, with ${listed(rules)}` : '';
  return `${counted(holes, 'hole')} against ${listed(opponents)} (${strength})${played}.`;
}

export const replacing = (game: SavedGame): Question => ({
  title: 'Start a new game?',
  text: loss(game),
  yes: 'New game',
  no: 'Keep it',
  isGrave: true,
});

/** `isRepeat` if the player has had these deals before. */
export function invitation({ terms, occasion }: Match, isRepeat: boolean, atStake: SavedGame | undefined): Question {
  const [title, pitch] =
    occasion.kind === 'challenge'
      ? [
          `${isolated(occasion.from) || 'A friend'} challenges you`,
          `Beat ${counted(sum(occasion.scores), 'point')} with the same deals:`,
        ]
      : [
          `Daily deal${occasion.kind === 'daily' ? `, ${spokenDate(occasion.date)}` : ''}`,
          'The same deals for everyone:',
        ];
  const [{ name } = person(YOU)] = people(terms.seats);
  const sentences = [
    pitch,
    outline(terms),
    name !== YOU && `You play as ${isolated(name)}.`,
    isRepeat && 'You have played them before, and only your first try counts.',
    atStake && loss(atStake),
  ];
  return {
    title,
    text: sentences.filter(Boolean).join(' '),
    yes: 'Play',
    no: 'Not now',
    isGrave: atStake !== undefined,
  };
}
