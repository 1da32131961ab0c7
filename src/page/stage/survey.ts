import type { PlaybackHost, Rectangle } from '../engine/host.js';
import { wasm } from '../engine/loader.js';
import type { Board, Place } from '../generated/types.js';

const scrollPosition = (): string => `${scrollX} ${scrollY}`;

/**
 * Says where places are, without making the browser lay the page out.
 *
 * Most plans begin on a page that is laid out already, where measuring is cheap and always right. A draw begins
 * straight after its commit, so it uses the measures of the draw before, if the deck has not moved since.
 */
export class Survey {
  readonly #host: PlaybackHost;
  readonly #piles = new Map<string, Rectangle>();
  #deckBox = '';
  /** Where the page was when it was last measured. Asking at any other time could force a layout. */
  #scrolledTo = '';
  #wasHolding = false;
  #mayRemember = false;
  /** For a move that is played again, when no card is held. */
  #lastHeld: Rectangle | null = null;
  isRehearsing = false;

  constructor(host: PlaybackHost) {
    this.#host = host;
  }

  readonly locate = (place: Place): Element | Rectangle | null => {
    const known = this.#mayRemember && this.#piles.get(place.kind);
    if (known) return known;
    this.#scrolledTo = scrollPosition();
    const element = this.#host.element(place);
    if (!['deck', 'pile', 'held'].includes(place.kind)) return element;
    const spot = wasm().measure(element);
    if (!spot) return place.kind === 'held' && this.isRehearsing ? this.#lastHeld : element;
    const rectangle = { ...spot, left: spot.x - spot.width / 2, top: spot.y - spot.height / 2 };
    if (place.kind === 'held') this.#lastHeld = rectangle;
    if (this.#mayRemember) this.#piles.set(place.kind, rectangle);
    return rectangle;
  };

  around(board: Board | null, commit: () => unknown): void {
    const isDraw = !this.#wasHolding && !!board?.held;
    this.#wasHolding = !!board?.held;
    if (isDraw) {
      const box = JSON.stringify(this.#host.element({ kind: 'deck' })?.getBoundingClientRect());
      if (box !== this.#deckBox) this.#piles.clear();
      this.#deckBox = box;
      this.#scrolledTo = scrollPosition();
    }
    this.#mayRemember = commit() === 'steady' && isDraw;
  }

  hasScrolled(): boolean {
    return scrollPosition() !== this.#scrolledTo;
  }

  planned(): void {
    this.#mayRemember = false;
  }
}
