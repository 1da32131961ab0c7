/** What the drop-in knows of `review.js`. It is checked against the lean wasm, so it cannot import the screen's own types. */

import type { Anime } from '../engine/host.js';
import type { Board } from '../generated/types.js';

export interface LiveGame {
  readonly board: Board | null;
}

/** The caller gives the worker's address, since webpack would warn of a computed one in `review.js`. */
export type OpenOverGame = (record: unknown, game: LiveGame, anime: Anime, worker: URL) => Promise<HTMLDialogElement>;
