import { button, make } from '../elements.js';
import * as say from '../generated/words.js';
import { loudButton } from './buttons.js';
import type { Screen } from './screen.js';

/** A dialog that lies over its own table, and leaves the rest of the page and the narration alone. */
export function sheet(id: string, title: HTMLElement, body: HTMLElement, buttons: Element[]): HTMLDialogElement {
  [title.id, body.id] = [`${id}-title`, `${id}-body`];
  const row = make('div', { class: 'row' }, ...buttons);
  return make('dialog', { id, class: 'sheet', tabindex: -1, 'aria-labelledby': title.id }, title, body, row);
}

/** It scrolls, so keys must reach it. */
export const scrolling = (name: string, ...content: Element[]): HTMLElement =>
  make('section', { class: 'scrolls', tabindex: 0, 'aria-label': name }, ...content);

/** Shows one sheet at a time. A tap beside it closes it. */
export class Sheets {
  readonly #screen: Screen;
  readonly #toggled: (isOpen: boolean) => void;
  readonly #scrim = make('div', { id: 'scrim', hidden: '' });
  #open: HTMLDialogElement | undefined;
  #opener: HTMLElement | null = null;

  constructor(screen: Screen, toggled: (isOpen: boolean) => void) {
    this.#screen = screen;
    this.#toggled = toggled;
    this.#scrim.addEventListener('click', ({ target }) => target === this.#scrim && this.close());
    screen.room.append(this.#scrim);
  }

  get current(): HTMLDialogElement | undefined {
    return this.#open;
  }

  closeButton(label = say.appClose()): HTMLElement {
    return button({ class: 'button close' }, () => this.close(), label);
  }

  close(): void {
    this.show(undefined);
  }

  /** Asks before an early knock. The focus starts on No, so that a stray Enter is harmless. */
  confirmKnock(go: () => void): void {
    const [no, yes] = [this.closeButton(say.knockNo()), loudButton('knock-confirmed', say.tableKnock(), 'danger')];
    const dialog = sheet('confirm-knock', make('h2', {}, say.knockTitle()), make('p', {}, say.knockText()), [no, yes]);
    dialog.setAttribute('aria-describedby', 'confirm-knock-body');
    no.classList.add('first');
    yes.onclick = () => {
      this.close();
      go();
    };
    this.show(dialog);
  }

  /** The focus goes to any button of the class `first`. The dialog's own `show()` and `close()` would take the focus, even from a field elsewhere on the page. */
  show(dialog: HTMLDialogElement | undefined): void {
    const { element, root, view, side, heading, strip, pageWords } = this.#screen;
    const [wasOpen, hasFocus] = [
      !!this.#open,
      root.matches(':focus-within') || document.activeElement === document.body,
    ];
    if (!wasOpen) this.#opener = (element.shadowRoot?.activeElement ?? null) as HTMLElement | null;
    this.#open?.removeAttribute('open');
    this.#open = dialog;
    dialog?.setAttribute('open', '');
    if (dialog && !dialog.isConnected) this.#scrim.replaceChildren(dialog);
    this.#scrim.hidden = !dialog;
    // What the page has to say goes wherever the player is.
    if (dialog) dialog.prepend(pageWords);
    else strip.after(pageWords);
    for (const covered of [view.felt, side]) covered.inert = !!dialog;
    const back = this.#opener?.offsetParent ? this.#opener : heading;
    const wanted = dialog ? (dialog.querySelector<HTMLElement>('.first:not([hidden])') ?? dialog) : wasOpen && back;
    if (hasFocus && wanted) wanted.focus({ preventScroll: true });
    if (wasOpen !== !!dialog) this.#toggled(!!dialog);
  }
}
