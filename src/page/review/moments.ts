import type { GradedMove, HoleReview, LuckyCard } from '../generated/types.js';
import * as say from '../generated/words.js';
import type { Replay } from '../replay/replay.js';
import { GRADES, isSound, signed, type Tone } from './figures.js';

/** Something in a hole that is worth a look. */
export interface Moment {
  tone: Tone;
  heading: string;
  text: string;
  /** What it did to the expected result. */
  figure: string;
  /** The replay's position that shows it: before a fault, and after anything else. */
  position: number;
  /** A fault, which can be tried again. */
  move: GradedMove | null;
}

function describe({ title, entry }: GradedMove, hole: HoleReview): string {
  const repeats = hole.decisions.filter(({ repeatOf }) => repeatOf === entry).length;
  return repeats > 0 ? say.reviewRepeated({ move: title, times: repeats + 1 }) : say.lessonMove({ move: title });
}

/** The moves that a hint had just advised. */
export function hintedIn(hole: HoleReview, replay: Replay): Moment[] {
  const moment = (move: GradedMove): Moment => ({
    tone: 'hinted',
    heading: say.reviewHinted(),
    text: say.lessonMove({ move: move.title }),
    figure: '',
    position: replay.positionOf(move.entry),
    move: null,
  });
  return hole.decisions.filter(({ hinted }) => hinted).map(moment);
}

/** The moves that lost points, and the luckiest and unluckiest cards, in the order of play. */
export function momentsOf(hole: HoleReview, replay: Replay): Moment[] {
  const fault = (move: GradedMove): Moment => ({
    tone: move.grade,
    heading: GRADES[move.grade](),
    text: describe(move, hole),
    figure: signed(-move.pointsLost),
    position: replay.positionOf(move.entry) - 1,
    move,
  });
  const luck = (card: LuckyCard | null, tone: Tone, heading: string): Moment[] =>
    card
      ? [
          {
            tone,
            heading,
            text: card.text,
            figure: signed(card.luck),
            position: replay.positionOf(card.entry),
            move: null,
          },
        ]
      : [];
  return [
    ...luck(hole.luckiest, 'lucky', say.reviewLuckiest()),
    ...luck(hole.unluckiest, 'unlucky', say.reviewUnluckiest()),
    ...hole.decisions.filter((move) => !isSound(move) && move.repeatOf === null).map(fault),
  ].sort((one, other) => one.position - other.position);
}
