import { isCovered, isForAnotherLayer, targetOf } from '../dom.js';

const FIELDS = 'input, textarea, select, [contenteditable]';

/** @internal Decides which of a page's stages a key or a click is meant for. */
export class Attention {
  /** The one that was pressed or focused last comes first. */
  static #all: Attention[] = [];
  readonly #screen: HTMLElement;
  readonly #isInPlay: () => boolean;

  constructor(screen: HTMLElement, isInPlay: () => boolean, signal: AbortSignal) {
    this.#screen = screen;
    this.#isInPlay = isInPlay;
    const others = (): Attention[] => Attention.#all.filter((other) => other !== this);
    const comeFirst = (): void => {
      Attention.#all = [this, ...others()];
    };
    Attention.#all.push(this);
    for (const type of ['pointerdown', 'focusin']) screen.addEventListener(type, comeFirst, { capture: true, signal });
    signal.addEventListener('abort', () => {
      Attention.#all = others();
    });
  }

  /** It happened on this stage's screen, or on none while this was the last in use. */
  owns(event: Event): boolean {
    const path = event.composedPath();
    const candidates = Attention.#all.filter((it) => it.#isInPlay() && !isCovered(it.#screen));
    const owner = candidates.find((it) => path.includes(it.#screen)) ?? candidates[0];
    return owner === this && !isForAnotherLayer(event, this.#screen);
  }

  /** A key that is neither typed into a field nor one of the browser's shortcuts. */
  ownsKey(event: KeyboardEvent): boolean {
    const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    return !isTaken && !targetOf(event)?.closest(FIELDS) && this.owns(event);
  }
}
