import type { Rectangle } from '../engine/host.js';
import { wasm } from '../engine/loader.js';
import type { Board, Place } from '../generated/types.js';
import type { Scene } from '../motion/scene.js';
import type { Guard } from './guard.js';

const boxOf = (element: Element | null | undefined): string => {
  const { x, y, width, height } = element?.getBoundingClientRect() ?? {};
  return `${x} ${y} ${width} ${height}`;
};

/**
 * @internal Says where places are, without making the browser lay the page out.
 *
 * Most plans begin on a page that is laid out already, where measuring is cheap and always right. A draw begins
 * straight after its commit, so it uses the measures of the draw before, if the deck has not moved since.
 */
export class Survey {
  readonly #scene: Scene;
  readonly #guard: Guard;
  readonly #piles = new Map<string, Rectangle>();
  readonly #missed = new Set<string>();
  #deckBox = '';
  /** Where the table was when it was last measured. Asking at any other time could force a layout. */
  #tableBox = '';
  #isAligned = false;
  #wasHolding = false;
  #mayRemember = false;
  /** For a move that is played again, when no card is held. */
  #lastHeld: Rectangle | null = null;
  /** The places that the plan being made could not find. They are reported once the wasm has returned. */
  #missing: Place[] = [];
  isRehearsing = false;

  constructor(scene: Scene, guard: Guard) {
    this.#scene = scene;
    this.#guard = guard;
  }

  readonly locate = (place: Place): Element | Rectangle | null => {
    const known = this.#mayRemember && this.#piles.get(place.kind);
    if (known) return known;
    if (!this.#isAligned) this.#align();
    this.#isAligned = true;
    const given = this.#scene.rectangle(place);
    if (given) return given;
    const element = this.#scene.element(place);
    if (!element && !this.isRehearsing) this.#missing.push(place);
    if (!['deck', 'pile', 'held'].includes(place.kind)) return element;
    const spot = wasm().measure(element);
    if (!spot) return place.kind === 'held' && this.isRehearsing ? this.#lastHeld : element;
    const rectangle = { ...spot, left: spot.x - spot.width / 2, top: spot.y - spot.height / 2 };
    if (place.kind === 'held') this.#lastHeld = rectangle;
    if (this.#mayRemember) this.#piles.set(place.kind, rectangle);
    return rectangle;
  };

  /** Gives what `commit` gave. */
  around(board: Board | null, commit: () => unknown): unknown {
    const isDraw = !this.#wasHolding && !!board?.held;
    this.#wasHolding = !!board?.held;
    if (isDraw) {
      const box = boxOf(this.#scene.element({ kind: 'deck' }));
      if (box !== this.#deckBox) this.#piles.clear();
      this.#deckBox = box;
      this.#align();
    }
    const outcome = commit();
    this.#mayRemember = outcome === 'steady' && isDraw;
    return outcome;
  }

  /** Whether the table has moved in the window since it was last measured. */
  hasMoved(): boolean {
    return this.#tableNow() !== this.#tableBox;
  }

  /** Call it after each step has been taken from the director. */
  planned(): void {
    this.#mayRemember = this.#isAligned = false;
    for (const place of this.#missing.splice(0)) {
      if (this.#missed.has(place.kind)) continue;
      this.#missed.add(place.kind);
      this.#guard.report(
        new Error(`host.element found nothing at ${JSON.stringify(place)}, so a move was not animated`),
      );
    }
  }

  #align(): void {
    this.#tableBox = this.#tableNow();
    this.#scene.layer.align();
  }

  /** What holds the deck moves with the table, and does not lift or pulse as the deck itself may. */
  #tableNow(): string {
    return boxOf(this.#scene.element({ kind: 'deck' })?.parentElement);
  }
}
