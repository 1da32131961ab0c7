import { create, setText } from '../dom.js';
import { button, make } from '../elements.js';
import type { Board, Effect } from '../generated/types.js';
import * as say from '../generated/words.js';
import { Narrator } from './narrator.js';
import type { PartContext } from './part.js';
import { openSheet } from './sheet.js';
import { shortcutOf } from './shortcut.js';

/** Something to say. */
export interface Words {
  /** In bold, before the text. */
  title?: string | undefined;
  text: string;
  button?: { label: string; press(): void } | undefined;
}

interface Message extends Words {
  kind: Standing | 'notice' | 'banner';
  /** With this, it goes by itself after so many milliseconds, and the player can put it away. */
  duration?: number;
  /** More to see in the sheet. */
  details?: HTMLElement | undefined;
  dismissed?(): void;
}

/** There is at most one message of each of these kinds. */
type Standing = 'stopped' | 'hint' | 'guide' | 'prompt';

const inFull = (words: Words | null | undefined): string => [words?.title, words?.text].join(' ').trim();

const MOST_NOTICES = 4;
/** A notice gives way to the next after this share of its time. */
const HURRIED = 0.5;

/** @internal Shows one message at a time: the one that the player needs most. A screen reader hears them all. */
export class Strip {
  readonly element = create('gd-strip');
  readonly #context: Omit<PartContext, 'stage' | 'strip'>;
  readonly #narrator: Narrator;
  readonly #title = make('strong');
  readonly #text = make('span');
  readonly #words = make('p', { class: 'gd-words' }, this.#title, ' ', this.#text);
  readonly #action = button({ class: 'gd-action' }, () => this.#shown?.button?.press());
  readonly #more = button({ class: 'gd-more', 'aria-keyshortcuts': 'C' }, () => this.#open(), say.stageMore());
  readonly #dismiss = button({ class: 'gd-dismiss', 'aria-label': say.stageDismiss() }, () => this.#putAway());
  readonly #standing = new Map<Standing, Message | undefined>();
  #notices: Message[] = [];
  #shown: Message | undefined;
  #shownAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #frame = 0;
  #removeSheet: (() => void) | undefined;

  constructor(context: Omit<PartContext, 'stage' | 'strip'>) {
    const { scenery, attention, signal } = context;
    this.#context = context;
    this.#narrator = new Narrator(scenery.screen, signal);
    this.#words.onclick = () => this.#open();
    this.element.append(this.#words, this.#action, this.#more, this.#dismiss);
    this.#draw();
    scenery.stripBox.append(this.element);
    signal.addEventListener('abort', () => this.element.remove());
    const onKey = (event: KeyboardEvent): void => {
      const key = shortcutOf(event);
      if (!['Escape', 'c'].includes(key) || event.repeat || !attention.ownsKey(event)) return;
      if (key === 'Escape') this.#putAway();
      else if (this.#open()) event.preventDefault();
    };
    document.addEventListener('keydown', onKey, { signal });
  }

  /** Shows the prompt, and why the game has stopped for as long as it has. */
  follow(board: Board | null): void {
    const { strip, hasPrompt = !strip, input } = this.#context.host;
    const button = input?.leave && { label: say.stageLeave(), press: () => input.leave?.() };
    this.set(
      'stopped',
      board?.stopped ? { title: say.stageStopped({ prompt: board.prompt }), text: board.stopped, button } : null,
    );
    if (!hasPrompt) this.set('prompt', board && { text: board.prompt });
  }

  /** Takes a plan's effects that are words. */
  announce(effect: Effect): void {
    if (effect.kind === 'narration') this.#narrator.say(effect.text);
    if (effect.kind === 'banner' || effect.kind === 'notice') this.notify(effect);
  }

  /** Replaces or withdraws the message of this kind. */
  set(kind: Standing, message: Omit<Message, 'kind'> | null): void {
    const text = inFull(message);
    // A hint that is asked for again is said again.
    if (text === inFull(this.#standing.get(kind)) && !message?.duration) return;
    this.#standing.set(kind, message ? { ...message, kind } : undefined);
    // The director narrates the prompts that matter, and a banner's news.
    if (text && kind !== 'prompt') this.#narrator.say(text);
    this.#update();
  }

  /** Shows a notice after those that are waiting, or if it `isUrgent`, in their place. */
  notify(notice: Message, isUrgent = false): void {
    if (notice.kind === 'notice') this.#narrator.say(inFull(notice));
    if (isUrgent) this.#notices = [];
    if (this.#notices.push(notice) > MOST_NOTICES) this.#notices.splice(1, 1);
    this.#update();
  }

  clear(): void {
    this.#standing.clear();
    this.#notices = [];
    this.#narrator.clear();
    this.#update();
  }

  #putAway(): void {
    const shown = this.#shown;
    if (shown?.duration === undefined) return;
    this.#withdraw(shown);
    shown.dismissed?.();
  }

  /** Opens in the sheet all that there is of the message. False if the strip shows it all. */
  #open(): boolean {
    if (!this.#shown || this.#more.hidden || this.#removeSheet) return false;
    const { title = '', text, details } = this.#shown;
    const content = [make('p', {}, make('strong', {}, title), ' ', text), details ?? ''];
    this.#removeSheet = openSheet(this.#context.scenery.screen, title || text, content, () => {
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
