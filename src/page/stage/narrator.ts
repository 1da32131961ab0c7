import { create, rootOf } from '../dom.js';

const LINES_KEPT = 24;
const MODAL = 'dialog[open], [aria-modal="true"]';
/** Inline, since the log may move to where our stylesheet does not reach. */
const UNSEEN =
  'position:fixed;top:0;left:0;width:1px;height:1px;clip-path:inset(50%);contain:strict;white-space:nowrap';

/** Tells a screen reader what happens. It hears nothing outside a modal dialog, so the log follows the focus into one. */
export class Narrator {
  readonly #log = create('gd-narration');
  readonly #screen: HTMLElement;
  #dialog: Element | null | undefined;

  constructor(screen: HTMLElement, signal: AbortSignal) {
    this.#screen = screen;
    this.#log.style.cssText = UNSEEN;
    this.#log.setAttribute('role', 'log');
    this.#log.setAttribute('aria-live', 'polite');
    this.#settle();
    // A live region must be in place some time before its words, so it moves as the dialog opens or closes.
    const onFocus = (event: Event): void => {
      const path = event.composedPath();
      this.#dialog = path.find((node): node is Element => node instanceof Element && node.matches(MODAL));
      this.#settle();
    };
    // A move of the focus within a shadow root is not seen outside it, and neither is a dialog's closing.
    for (const root of new Set([document, rootOf(screen)])) {
      root.addEventListener('focusin', onFocus, { capture: true, signal });
      root.addEventListener('close', () => this.#settle(), { capture: true, signal });
    }
    signal.addEventListener('abort', () => this.#log.remove());
  }

  say(text: string): void {
    this.#settle();
    if (this.#log.childElementCount >= LINES_KEPT) this.#log.firstElementChild?.remove();
    this.#log.append(create('', text, 'p'));
  }

  clear(): void {
    this.#log.replaceChildren();
  }

  #settle(): void {
    const home = this.#dialog?.isConnected && this.#dialog.matches(MODAL) ? this.#dialog : this.#screen;
    if (this.#log.parentNode === home) return;
    // The old lines would be read out again.
    this.clear();
    home.append(this.#log);
  }
}
