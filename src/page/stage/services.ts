import type { Board, Card, CardNote, DurationName, Part, Place, SwapPreview } from '../generated/types.js';

/** What the input and the parts may ask of their stage. */
export interface StageServices {
  readonly board: Board | null;
  readonly timing: Readonly<Record<DurationName, number>>;
  has(part: Part): boolean;
  placeOf(node: EventTarget | null): Place | undefined;
  placeOfKey(key: string): Place | null;
  press(place: Place): boolean;
  sent(message: unknown): void;
  cardNote(card: Card): CardNote | null;
  swapPreview(position: number): SwapPreview | null;
}
