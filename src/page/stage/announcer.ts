import { create, ornament } from '../dom.js';
import type { Effect } from '../generated/types.js';

const NOTICES_SHOWN = 3;
const LINES_KEPT = 24;

/** Words over the table: the knock banner, notices and hints, and the narration for screen readers. */
export class Announcer {
  readonly #root = create('gd-announcer');
  readonly #banners = ornament('gd-banners', '', 'div');
  readonly #notices = create('gd-notices');
  readonly #narration = create('gd-narration');
  readonly #timers = new Map<Element, ReturnType<typeof setTimeout>>();
  #hint: Element | undefined;

  constructor(screen: HTMLElement) {
    this.#notices.setAttribute('aria-live', 'polite');
    this.#narration.setAttribute('aria-live', 'polite');
    this.#narration.setAttribute('role', 'log');
    this.#root.append(this.#banners, this.#notices, this.#narration);
    screen.append(this.#root);
  }

  announce(effect: Effect): void {
    if (effect.kind === 'narration') this.#add(this.#narration, create('', effect.text, 'p'), LINES_KEPT);
    if (effect.kind === 'banner') this.#add(this.#banners, create('gd-banner', effect.text), 1, effect.duration);
    if (effect.kind === 'notice') this.#notice('gd-notice', effect.title, effect.text, effect.duration);
  }

  showHint(title: string, reason: string, duration: number): void {
    this.hideHint();
    this.#hint = this.#notice('gd-notice gd-hint', title, reason, duration);
  }

  hideHint(): void {
    if (this.#hint) this.#remove(this.#hint);
    this.#hint = undefined;
  }

  clear(): void {
    for (const element of this.#timers.keys()) this.#remove(element);
    this.#narration.replaceChildren();
  }

  destroy(): void {
    this.clear();
    this.#root.remove();
  }

  #notice(className: string, title: string, text: string, duration: number): Element {
    const notice = create(className);
    notice.append(create('', title, 'strong'), ' ', text);
    this.#add(this.#notices, notice, NOTICES_SHOWN, duration);
    return notice;
  }

  #add(list: Element, element: Element, room: number, duration?: number): void {
    if (list.childElementCount >= room && list.firstElementChild) this.#remove(list.firstElementChild);
    list.append(element);
    if (duration === undefined) return;
    this.#timers.set(
      element,
      setTimeout(() => this.#remove(element), duration),
    );
  }

  #remove(element: Element): void {
    clearTimeout(this.#timers.get(element));
    this.#timers.delete(element);
    element.remove();
  }
}
