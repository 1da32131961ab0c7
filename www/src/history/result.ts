import * as v from 'valibot';
import { Occasion, Score, termsSchema } from '../lobby/terms.js';

const Outcome = v.object({
  /** The player's id in the record. */
  id: v.string(),
  scores: v.array(Score),
  isWinner: v.boolean(),
  /** To mistakes, in the mean hole. Null for a CPU, and until the game has been reviewed. */
  pointsLost: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(999))),
});

/** A finished game. Its record is far larger, and is stored apart. */
export const resultSchema = () =>
  v.object({
    id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(64)),
    finishedAt: v.pipe(v.string(), v.isoTimestamp()),
    terms: termsSchema(),
    occasion: Occasion,
    /** One for each of `terms.seats`. */
    outcomes: v.array(Outcome),
  });

export type Result = v.InferOutput<ReturnType<typeof resultSchema>>;
export type Outcome = v.InferOutput<typeof Outcome>;

export interface Standing extends Outcome {
  name: string;
  isCpu: boolean;
  seat: number;
  total: number;
  /** From 1. Those who tie share a place. */
  place: number;
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const isWhole = ({ terms, outcomes }: Pick<Result, 'terms' | 'outcomes'>): boolean =>
  outcomes.length === terms.seats.length && outcomes.every(({ scores }) => scores.length === terms.holes);

/** In the order of the seats. */
export function standings({ terms, outcomes }: Result): Standing[] {
  const totals = outcomes.map(({ scores }) => sum(scores));
  return outcomes.map((outcome, seat) => {
    const total = sum(outcome.scores);
    const place = 1 + totals.filter((other) => other < total).length;
    return { ...outcome, name: '', isCpu: false, ...terms.seats[seat], seat, total, place };
  });
}

export const peopleIn = (result: Result): Standing[] => standings(result).filter(({ isCpu }) => !isCpu);
