import { type Classed, Classes } from '../dom.js';
import type { BaseHost } from '../engine/host.js';
import type { Board, Part, Place } from '../generated/types.js';

/** Puts one part on the host's elements, or with no board takes it off. Gives the classes that they should have. */
export type Decorator = (board: Board | null) => Classed[];

/** Everything that lasts on the host's elements. It follows from the board, so it can be put back at any time. */
export class Decorations {
  hinted: readonly Place[] = [];
  readonly #host: BaseHost;
  readonly #parts: [Part | null, Decorator][];
  readonly #classes = new Classes();

  constructor(host: BaseHost, parts: [Part | null, Decorator][]) {
    this.#host = host;
    this.#parts = parts;
  }

  show(board: Board | null, has: (part: Part) => boolean): void {
    this.#classes.set([
      ...this.#parts.flatMap(([part, decorate]) => decorate(!part || has(part) ? board : null)),
      ...this.hinted.map((place): Classed => [this.#host.element(place), 'gd-hinted']),
    ]);
  }
}
