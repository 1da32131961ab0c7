// Whose a finished game is, and which try it was at its deals.

import { PLAYER, YOU } from './names.js';
import type { Result } from './result.js';
import { dealsOf, type Match, ownName, people, playedBy, type Seat } from './terms.js';

export interface Try extends Result {
  /** From 1. Tries that were given up count too. */
  attempt: number;
}

/**
 * A game that was played as "You" is by someone who had not typed their name yet: the next person to play alone by
 * name, or else whoever has the device now. While that nameless person is at the lobby's table, the games stay theirs.
 */
function ascribed(results: Result[], lobby: Seat[]): Result[] {
  if (lobby.some(({ name }) => name === YOU || name === `${PLAYER} 1`)) return results;
  let nextName = ownName(lobby);
  const ascribe = (result: Result): Result => {
    const [player, ...others] = people(result.terms.seats);
    if (!player || others.length > 0) return result;
    if (player.name !== YOU) nextName = player.name;
    return playedBy(nextName, result);
  };
  return [...results].reverse().map(ascribe).reverse();
}

const dealsSeen = ({ terms }: Match): string[] => people(terms.seats).map(({ name }) => `${dealsOf(terms)} ${name}`);

/** The results, oldest first, each under its player's name and with the number of its try. */
export function triesIn(results: Result[], lobby: Seat[]): Try[] {
  const timesFinished = new Map<string, number>();
  return ascribed(results, lobby).map((result) => {
    const keys = dealsSeen(result);
    const earlier = Math.max(...keys.map((key) => timesFinished.get(key) ?? 0));
    for (const key of keys) timesFinished.set(key, (timesFinished.get(key) ?? 0) + 1);
    return { ...result, attempt: 1 + earlier + (result.givenUp ?? 0) };
  });
}

/** Whether its player has finished a game on these deals. */
export const hasFinished = (match: Match, tries: Try[]): boolean =>
  tries.flatMap(dealsSeen).some((key) => dealsSeen(match).includes(key));

/** Of a daily deal, a challenge or a lesson, only the first try counts in the statistics. */
export const isCounted = ({ occasion, attempt }: Try): boolean => occasion.kind === 'game' || attempt === 1;
