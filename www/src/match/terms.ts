// What a game is played under. Settings, links, saves and the history all hold it in this one shape.

import * as v from 'valibot';
import { choices } from './choices.js';
import { isTyped, Name, NameText, PLAYER, shownName, withMadeNames, YOU } from './names.js';

export { YOU };

export const wholeNumber = ({ least, most }: { least: number; most: number }) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Score = wholeNumber({ least: -999, most: 999 });

const isDistinct = (items: string[]): boolean => new Set(items).size === items.length;

/** A function, since the limits come from the wasm. */
export function setupSchema() {
  const { limits, personalities, strengths, flipModes, houseRules } = choices();
  const seat = v.variant('isCpu', [
    v.object({ name: v.pipe(NameText, v.nonEmpty()), isCpu: v.literal(false) }),
    v.object({ name: v.picklist(personalities.map(({ name }) => name)), isCpu: v.literal(true) }),
  ]);
  return v.object({
    seats: v.pipe(
      v.array(seat),
      v.minLength(limits.seats.least),
      v.maxLength(limits.seats.most),
      v.check((seats) => seats.some(({ isCpu }) => !isCpu)),
      v.check((seats) => isDistinct(seats.map(({ name, isCpu }) => `${isCpu} ${name}`))),
      v.transform(withMadeNames),
    ),
    strength: v.picklist(strengths),
    holes: wholeNumber(limits.holes),
    decks: wholeNumber(limits.decks),
    openingFlips: wholeNumber(limits.openingFlips),
    flipMode: v.picklist(flipModes.map(({ key }) => key)),
    /** The `start_game` options that are on. */
    houseRules: v.pipe(v.array(v.picklist(houseRules.map(({ key }) => key))), v.check(isDistinct)),
  });
}

export const termsSchema = () =>
  v.object({ ...setupSchema().entries, seed: wholeNumber({ least: 0, most: 2 ** 32 - 1 }) });

/** Why a game is being played. */
export const Occasion = v.variant('kind', [
  v.object({ kind: v.picklist(['game', 'lesson']) }),
  v.object({ kind: v.literal('daily'), date: v.pipe(v.string(), v.isoDate()) }),
  v.object({ kind: v.literal('challenge'), from: Name, scores: v.array(Score) }),
]);

export type Setup = v.InferOutput<ReturnType<typeof setupSchema>>;
export type Terms = v.InferOutput<ReturnType<typeof termsSchema>>;
export type Occasion = v.InferOutput<typeof Occasion>;
export type Seat = Setup['seats'][number];

/** A game that has been proposed, or is under way. */
export interface Match {
  terms: Terms;
  occasion: Occasion;
  /** How many tries at these deals its player had given up before it. */
  givenUp?: number | undefined;
}

export const person = (name: string): Seat => ({ name, isCpu: false });
export const cpu = (name: string): Seat => ({ name, isCpu: true });
export const people = (seats: Seat[]): Seat[] => seats.filter(({ isCpu }) => !isCpu);

/** Whose a game for one is: the first person at the lobby's table who has typed a name, or else the first person. */
export function ownName(seats: Seat[]): string {
  const names = people(seats).map(({ name }) => name);
  const [first = YOU] = names;
  return names.find(isTyped) ?? (first === `${PLAYER} 1` ? YOU : first);
}

/** A game for one, with this person in its seat. */
export function playedBy<Game extends Match>(name: string, game: Game): Game {
  const seats = game.terms.seats.map((seat) => (seat.isCpu ? seat : person(name)));
  return { ...game, terms: { ...game.terms, seats } };
}

/** It is the same for two games that are dealt the same cards. */
export const dealsOf = ({ seed, holes, decks, seats, houseRules }: Terms): string =>
  [seed, holes, decks, seats.length, ...[...houseRules].sort()].join(' ');

export const STANDARD: Setup = {
  seats: [person(YOU), cpu('Maya'), cpu('Priya'), cpu('Marcus')],
  strength: 'skilled',
  holes: 9,
  decks: 1,
  openingFlips: 2,
  flipMode: 'never',
  houseRules: [],
};

/** As `start_game` takes them. */
export function gameOptions({ decks, holes, openingFlips, flipMode, houseRules }: Setup): object {
  const switches = Object.fromEntries(houseRules.map((key) => [key, true]));
  return { decks, rounds: holes, initial_flips: openingFlips, flip_mode: flipMode, ...switches };
}

/** The messages that set up a table on these terms. */
export function openingMessages(terms: Terms): object[] {
  const { seats, strength } = terms;
  // The first person opens the room, and the others are seated around them.
  const host = seats.findIndex(({ isCpu }) => !isCpu);
  const guests = seats.map(({ name, isCpu }, seat) =>
    isCpu
      ? { type: 'add_cpu', profile_name: name, strength, seat }
      : { type: 'add_player', player_name: shownName(name), seat },
  );
  return [
    { type: 'create_room', player_name: shownName(seats[host]?.name ?? YOU) },
    ...guests.filter((_, seat) => seat !== host),
    { type: 'start_game', ...gameOptions(terms) },
  ];
}
