import type { GradedMove, HoleReview, Moment } from '../generated/types.js';

import type { Replay } from '../replay/replay.js';
import { nameOf, signed, type Tone } from './marks.js';

/** A moment, as the list and the graph show it. */
export interface Row {
  tone: Tone;
  heading: string;
  text: string;
  figure: string;
  /** The replay's position that shows it: before a fault, and after anything else. */
  position: number;
  /** A fault, which can be tried again. */
  move: GradedMove | undefined;
}

export function rowOf({ entry, kind, text, points }: Moment, { decisions }: HoleReview, replay: Replay): Row {
  const move = kind === 'fault' ? decisions.find((decision) => decision.entry === entry) : undefined;
  const tone = move?.grade ?? (kind as Tone);
  const figure = kind === 'hinted' ? '' : signed(points);
  return { tone, heading: nameOf(tone), text, figure, position: replay.positionOf(entry) - (move ? 1 : 0), move };
}
