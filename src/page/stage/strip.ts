import { create, setText } from '../dom.js';
import { button, make } from '../elements.js';
import * as say from '../generated/words.js';
import type { Scenery } from './scenery.js';
import { openSheet } from './sheet.js';

/** Something to say. */
export interface Words {
  /** In bold, before the text. */
  title?: string | undefined;
  text: string;
  button?: { label: string; press(): void } | undefined;
}

/** @internal */
export interface Message extends Words {
  kind: Standing | 'notice' | 'banner';
  /** With this, it goes by itself after so many milliseconds, and the player can put it away. */
  duration?: number;
  /** More to see in the sheet, and the name of the button that opens it. */
  details?: { label: string; content: HTMLElement } | undefined;
  dismissed?(): void;
}

/** There is at most one message of each of these kinds. */
type Standing = 'stopped' | 'hint' | 'guide' | 'prompt';

const MOST_NOTICES = 4;
/** A notice gives way to the next after this share of its time. */
const HURRIED = 0.5;

/** @internal Shows one message at a time: the one that the player needs most. */
export class Strip {
  readonly element = create('gd-strip');
  readonly #screen: HTMLElement;
  readonly #title = make('strong');
  readonly #text = make('span');
  readonly #words = make('p', { class: 'gd-words' }, this.#title, ' ', this.#text);
  readonly #action = button({ class: 'gd-action' }, () => this.#shown?.button?.press());
  readonly #more = button({ class: 'gd-more', 'aria-keyshortcuts': 'C' }, () => this.open());
  readonly #dismiss = button({ class: 'gd-dismiss', 'aria-label': say.stageDismiss() }, () => this.dismiss());
  readonly #standing = new Map<Standing, Message | undefined>();
  #notices: Message[] = [];
  #shown: Message | undefined;
  #shownAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #frame = 0;
  #removeSheet: (() => void) | undefined;

  constructor({ screen, stripBox }: Scenery, signal: AbortSignal) {
    this.#screen = screen;
    this.#words.onclick = () => this.#more.hidden || this.open();
    this.element.append(this.#words, this.#action, this.#more, this.#dismiss);
    this.#draw();
    stripBox.append(this.element);
    signal.addEventListener('abort', () => this.element.remove());
  }

  /** Replaces or withdraws the message of this kind. */
  set(kind: Standing, message: Omit<Message, 'kind'> | undefined): void {
    this.#standing.set(kind, message && { ...message, kind });
    this.#update();
  }

  /** Shows a notice after those that are waiting, or if it `isUrgent`, in their place. */
  notify(notice: Message, isUrgent = false): void {
    if (isUrgent) this.#notices = [];
    if (this.#notices.push(notice) > MOST_NOTICES) this.#notices.splice(1, 1);
    this.#update();
  }

  clear(): void {
    this.#standing.clear();
    this.#notices = [];
    this.#update();
  }

  /** Puts away the hint or notice that is shown. */
  dismiss(): void {
    const shown = this.#shown;
    if (shown?.duration === undefined) return;
    this.#withdraw(shown);
    shown.dismissed?.();
  }

  /** Opens in the sheet all that there is of the message. False if the strip shows it all. */
  open(): boolean {
    if (!this.#shown || this.#more.hidden || this.#removeSheet) return false;
    const { title = '', text, details } = this.#shown;
    const content = [make('p', {}, make('strong', {}, title), ' ', text), details?.content ?? ''];
    this.#removeSheet = openSheet(this.#screen, title || text, content, () => {
      this.#removeSheet = undefined;
      this.#shownAt = performance.now();
      this.#update();
    });
    this.#update();
    return true;
  }

  #withdraw(message: Message): void {
    if (message === this.#standing.get('hint')) this.#standing.delete('hint');
    this.#notices = this.#notices.filter((notice) => notice !== message);
    this.#update();
  }

  #update(): void {
    const standing = (kind: Standing): Message | undefined => this.#standing.get(kind);
    const needed =
      standing('stopped') ?? standing('hint') ?? this.#notices[0] ?? standing('guide') ?? standing('prompt');
    if (needed !== this.#shown) {
      this.#removeSheet?.();
      this.#removeSheet = undefined;
      this.#shown = needed;
      this.#shownAt = performance.now();
      this.#draw();
    }
    clearTimeout(this.#timer);
    if (needed?.duration === undefined || this.#removeSheet) return;
    const share = needed === this.#notices[0] && this.#notices.length > 1 ? HURRIED : 1;
    this.#timer = setTimeout(() => this.#withdraw(needed), this.#shownAt + needed.duration * share - performance.now());
  }

  #draw(): void {
    const { kind = '', title = '', text = '', button, details, duration } = this.#shown ?? {};
    if (this.element.dataset.kind !== kind) this.element.dataset.kind = kind;
    setText(this.#title, title);
    setText(this.#text, text);
    setText(this.#action, button?.label ?? '');
    setText(this.#more, details?.label ?? say.stageMore());
    this.#action.hidden = !button;
    this.#more.hidden = !details;
    this.#dismiss.hidden = duration === undefined;
    cancelAnimationFrame(this.#frame);
    // A prompt is short, and comes with every move. The rest are measured in the frame that lays them out anyway.
    if (kind === '' || kind === 'prompt' || details) return;
    this.#frame = requestAnimationFrame(() => {
      this.#more.hidden = this.#words.scrollHeight <= this.#words.clientHeight + 2;
    });
  }
}
