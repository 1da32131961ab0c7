import { type Classed, Classes } from '../dom.js';
import type { Board, Part, Place, ServerMessage } from '../generated/types.js';
import { type Guard, isPromise } from './guard.js';
import type { Decorator, PartContext, Parts } from './part.js';

/** @internal What is on the page between plans: the host's drawing of the board, and our parts on its elements. */
export class Display {
  board: Board | null = null;
  /** The places of an advised move. */
  hinted: readonly Place[] = [];
  readonly #guard: Guard;
  readonly #context: PartContext;
  readonly #decorators: [string, Decorator | undefined][];
  readonly #classes = new Classes();

  constructor(context: PartContext, parts: Parts, guard: Guard) {
    this.#guard = guard;
    this.#context = context;
    this.#decorators = Object.entries(parts).map(([name, part]) => [name, part(context)]);
  }

  /** Gives what the host's commit gave, or if that was a promise, one that resolves when all is drawn. */
  draw(changed: boolean, messages: ServerMessage[] = []): unknown {
    const { host, stage, signal } = this.#context;
    const outcome = this.#guard.attempt(() => host.commit({ board: this.board, changed, messages }));
    if (isPromise(outcome)) {
      return this.#guard.wait('host.commit', outcome, stage.timing.hostLimit, signal).then(() => this.decorate());
    }
    this.decorate();
    return outcome;
  }

  /** It all follows from the board, so it can be put back at any time. */
  decorate(): void {
    const { stage, scenery } = this.#context;
    const boardFor = (name: string): Board | null => (stage.has(name as Part) ? this.board : null);
    this.#guard.attempt(() =>
      this.#classes.set([
        ...this.#decorators.flatMap(([name, decorate]) => decorate?.(boardFor(name)) ?? []),
        ...this.hinted.map((place): Classed => [scenery.element(place), 'gd-hinted']),
      ]),
    );
  }
}
