import { type Placing, placings } from 'golf-director';
import * as v from 'valibot';
import { Count, type Match, Occasion, Score, termsSchema } from './terms.js';

const Outcome = v.object({
  /** The player's id in the record. */
  id: v.string(),
  scores: v.array(Score),
  isWinner: v.boolean(),
  /** To mistakes, in the mean hole. Null for a CPU, and until the game has been reviewed. */
  pointsLost: v.nullable(v.pipe(v.number(), v.minValue(0), v.finite())),
});

/** A finished game. Its record is far larger, and is stored apart. */
export const resultSchema = () =>
  v.object({
    id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(64)),
    finishedAt: v.pipe(v.string(), v.isoTimestamp()),
    terms: termsSchema(),
    occasion: Occasion,
    givenUp: v.optional(Count),
    /** One for each of `terms.seats`. */
    outcomes: v.array(Outcome),
  });

export type Result = v.InferOutput<ReturnType<typeof resultSchema>>;
type Outcome = v.InferOutput<typeof Outcome>;

export interface Standing extends Outcome, Placing {
  name: string;
  isCpu: boolean;
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const isWhole = ({ terms, outcomes }: Pick<Result, 'terms' | 'outcomes'>): boolean =>
  outcomes.length === terms.seats.length && outcomes.every(({ scores }) => scores.length === terms.holes);

/** In the order of the seats. */
export function standings({ terms, outcomes }: Result): Standing[] {
  return placings(outcomes.map(({ scores }) => scores)).flatMap((placing, seat) => {
    const outcome = outcomes[seat];
    return outcome ? { ...outcome, name: '', isCpu: false, ...terms.seats[seat], ...placing } : [];
  });
}

/** What a finished game is made from: the same for the scorecard and for the history. */
interface Finished extends Match {
  id: string;
  finishedAt?: string | undefined;
  players: Pick<Outcome, 'id' | 'scores'>[];
}

export function resultOf(game: Finished): Result {
  const { id, finishedAt = new Date().toISOString(), terms, occasion, givenUp, players } = game;
  const places = placings(players.map(({ scores }) => scores));
  const outcomes = players.map((player, seat) => ({
    ...player,
    isWinner: places[seat]?.place === 1,
    pointsLost: null,
  }));
  return { id, finishedAt, terms, occasion, ...(givenUp && { givenUp }), outcomes };
}

export const peopleIn = (result: Result): Standing[] => standings(result).filter(({ isCpu }) => !isCpu);
