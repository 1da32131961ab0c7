import type { Advice, GameRecord, GolfEvent, Place, Source, Step } from '../generated/types.js';
import { Engine } from './engine.js';
import type { Rectangle } from './host.js';
import type { DirectorOptions } from './options.js';

/** Gives the element or rectangle at a place, or null if there is none. */
export type Locate = (place: Place) => Element | Rectangle | null;

/** Reads a game's messages, and says what happened and how to show it. It needs no DOM. */
export class Director {
  #live: Engine | null;

  constructor(options?: DirectorOptions) {
    this.#live = new Engine(options);
  }

  get #engine(): Engine['wasm'] {
    if (!this.#live) throw new Error('This Director has been freed.');
    this.#live.followPage();
    return this.#live.wasm;
  }

  /** Reads and queues any server message. Bad input throws an `InputError`, and changes nothing. */
  receive(message: unknown, now: number = performance.now()): GolfEvent[] {
    return this.#engine.receive(message, now, false).events;
  }

  /** The last turns still to be played in the newest snapshot. 0 outside the final turn. */
  turnsLeft(): number {
    return this.#engine.turnsLeft();
  }

  /** Null unless a CPU is about to draw. */
  likelyPile(): Source | null {
    return this.#engine.likelyPile();
  }

  /** Null unless the viewer has a decision. */
  advise(): Advice | null {
    return this.#engine.advise();
  }

  /** The game so far, as JSON-safe data. */
  record(): GameRecord {
    return this.#engine.record(false);
  }

  /** Takes the next step off the queue. Null when the display has caught up. */
  next(locate: Locate, now: number = performance.now()): Step | null {
    if (typeof locate !== 'function') throw new TypeError('locate: expected a function');
    return this.#engine.next(locate, now, []);
  }

  /** Releases the wasm memory. Safe to call twice. */
  free(): void {
    this.#live?.wasm.free();
    this.#live = null;
  }
}
