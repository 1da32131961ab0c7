import { peopleIn, sum } from '../match/result.js';
import { isCounted, type Try } from '../match/tries.js';

/** One person's part in one game. */
export interface Showing {
  finishedAt: string;
  holes: number;
  total: number;
  isWinner: boolean;
  pointsLost: number | null;
}

interface Statistics {
  games: number;
  wins: number;
  /** Both are means over holes, so that a long game counts for more. */
  score: number;
  pointsLost: number | null;
}

/** Everyone who has played, the most frequent first, with those of their games that count. */
export function showingsByName(tries: Try[]): Map<string, Showing[]> {
  const byName = new Map<string, Showing[]>();
  for (const game of tries) {
    for (const { name, total, isWinner, pointsLost } of peopleIn(game)) {
      const showings = byName.get(name) ?? [];
      const showing = { finishedAt: game.finishedAt, holes: game.terms.holes, total, isWinner, pointsLost };
      if (isCounted(game)) showings.push(showing);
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
