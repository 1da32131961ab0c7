/** All that a stage and its parts know of each other. */

import type { Classed } from '../dom.js';
import type { Host } from '../engine/host.js';
import type { Board, Card, CardNote, DurationName, Part, Place, SwapPreview } from '../generated/types.js';
import type { Attention } from './attention.js';
import type { Scenery } from './scenery.js';

/** @internal What a part may ask of its stage. */
export interface StageServices {
  readonly board: Board | null;
  readonly timing: Readonly<Record<DurationName, number>>;
  has(part: Part): boolean;
  placeOf(node: EventTarget | null | undefined): Place | undefined;
  placeOfKey(key: string): Place | null;
  press(place: Place): boolean;
  cardNote(card: Card): CardNote | null;
  swapPreview(position: number): SwapPreview | null;
}

/** @internal */
export interface PartContext {
  readonly stage: StageServices;
  readonly host: Host;
  readonly scenery: Scenery;
  readonly attention: Attention;
  /** The strip's own element, which has room for a badge at its start. */
  readonly strip: HTMLElement;
  /** Aborts when the stage is destroyed. */
  readonly signal: AbortSignal;
}

/** @internal Puts a part on the host's elements, or with no board takes it off. Gives the classes that they should have. */
export type Decorator = (board: Board | null) => Classed[];

/** @internal By name. A part whose name is in the option `without` is given no board. */
export type Parts = Record<string, (context: PartContext) => Decorator | undefined>;
