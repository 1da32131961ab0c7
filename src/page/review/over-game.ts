/** What the drop-in knows of `review.js`. It is checked against the lean wasm, so it cannot import the screen's own types. */

import type { Anime } from '../engine/host.js';
import type { Motion } from '../engine/options.js';
import type { Board, Sound } from '../generated/types.js';

export interface LiveGame {
  readonly board: Board | null;
}

/** The review moves its cards, and sounds them, as the game does. */
export interface Movers {
  anime: Anime;
  motion: Motion;
  speaker: { play(sound: Sound): void };
}

/** The caller gives the worker's address, since webpack would warn of a computed one in `review.js`. */
export type OpenOverGame = (record: unknown, game: LiveGame, movers: Movers, worker: URL) => Promise<HTMLDialogElement>;
