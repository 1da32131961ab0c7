import { type Match, people } from '../lobby/terms.js';
import { peopleIn, type Result, sum } from './result.js';

/** One person's part in one game. */
export interface Showing {
  finishedAt: string;
  holes: number;
  total: number;
  isWinner: boolean;
  pointsLost: number | null;
}

export interface Statistics {
  games: number;
  wins: number;
  /** Both are means over holes, so that a long game counts for more. */
  score: number;
  pointsLost: number | null;
}

/** For each person, something that is the same whenever they are dealt the same cards. */
function dealsSeen({ terms: { seed, holes, decks, seats, houseRules } }: Match): string[] {
  return people(seats).map(({ name }) =>
    JSON.stringify([name, seed, holes, decks, seats.length, [...houseRules].sort()]),
  );
}

const isAmong = (seen: Set<string>, match: Match): boolean =>
  match.occasion.kind !== 'game' && dealsSeen(match).some((deals) => seen.has(deals));

/** Whether this is a daily deal, a challenge or a lesson whose cards its player has seen. Only a first try counts. */
export const wouldRepeat = (match: Match, results: Result[]): boolean =>
  isAmong(new Set(results.flatMap(dealsSeen)), match);

/** The ids of the games that were such repeats. The results are oldest first. */
export function repeatsAmong(results: Result[]): Set<string> {
  const [seen, repeats] = [new Set<string>(), new Set<string>()];
  for (const result of results) {
    if (isAmong(seen, result)) repeats.add(result.id);
    for (const deals of dealsSeen(result)) seen.add(deals);
  }
  return repeats;
}

/** Everyone who has played, the most frequent first. People are known by their names. */
export function showingsByName(results: Result[]): Map<string, Showing[]> {
  const byName = new Map<string, Showing[]>();
  const repeats = repeatsAmong(results);
  for (const result of results.filter(({ id }) => !repeats.has(id))) {
    for (const { name, total, isWinner, pointsLost } of peopleIn(result)) {
      const showings = byName.get(name) ?? [];
      showings.push({ finishedAt: result.finishedAt, holes: result.terms.holes, total, isWinner, pointsLost });
      byName.set(name, showings);
    }
  }
  return new Map([...byName].sort(([, a], [, b]) => b.length - a.length));
}

export function statistics(showings: Showing[]): Statistics {
  const holesIn = (some: Showing[]): number => sum(some.map(({ holes }) => holes));
  const reviewed = showings.filter(({ pointsLost }) => pointsLost !== null);
  const lost = sum(reviewed.map(({ pointsLost, holes }) => (pointsLost ?? 0) * holes));
  return {
    games: showings.length,
    wins: showings.filter(({ isWinner }) => isWinner).length,
    score: sum(showings.map(({ total }) => total)) / holesIn(showings),
    pointsLost: reviewed.length > 0 ? lost / holesIn(reviewed) : null,
  };
}

/** Each value averaged with those before it, `span` at most. */
export const runningMeans = (values: number[], span: number): number[] =>
  values.map((_, index) => {
    const recent = values.slice(Math.max(0, index + 1 - span), index + 1);
    return sum(recent) / recent.length;
  });
