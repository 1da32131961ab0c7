import { create, ornament } from '../dom.js';
import type { BaseHost } from '../engine/host.js';
import type { Board, Effect, Place, Plan } from '../generated/types.js';
import * as say from '../generated/words.js';
import { type Box, type Obstacle, place } from './placement.js';
import { BUTTONS, PILES } from './places.js';

const NOTICES_SHOWN = 3;
const LINES_KEPT = 24;
/** What it costs to cover a pixel of each. */
const [IN_PLAY, CONTROL, OWN_HAND, OTHER_HAND] = [1000, 100, 30, 1];
/** What the player must be able to read or press at any moment. */
const CONTROLS = 'button:not(.card), h1, .status-message, .dealer-chip, .knocker-badge, [data-gd-keep-clear]';
/** How far above the piles a held card may float, as a share of its height. */
const HELD_RISE = 0.5;

/** Words over the table: the knock banner, notices and hints, and the narration for screen readers. */
export class Announcer {
  readonly #host: BaseHost;
  readonly #board: () => Board | null;
  readonly #root = create('gd-announcer');
  readonly #banners = ornament('gd-banners', '', 'div');
  readonly #notices = create('gd-notices');
  readonly #narration = create('gd-narration');
  readonly #timers = new Map<Element, ReturnType<typeof setTimeout>>();
  #moving: Box[] = [];
  #hint: Element | undefined;
  #stopped: Element | undefined;
  #frame = 0;

  constructor(host: BaseHost, board: () => Board | null, signal: AbortSignal) {
    this.#host = host;
    this.#board = board;
    for (const region of [this.#notices, this.#narration]) region.setAttribute('aria-live', 'polite');
    this.#narration.setAttribute('role', 'log');
    this.#root.append(this.#banners, this.#notices, this.#narration);
    host.screen.append(this.#root);
    signal.addEventListener('abort', () => this.#root.remove());
  }

  announce(effect: Effect): void {
    if (effect.kind === 'narration') this.#add(this.#narration, create('', effect.text, 'p'), LINES_KEPT);
    if (effect.kind === 'banner') this.#add(this.#banners, create('gd-banner', effect.text), 1, effect.duration);
    if (effect.kind === 'notice') this.#notice('', effect.title, effect.text, effect.duration);
  }

  /** It takes the place of the hint before, and goes when play moves on. Once `more` is in use, time does not end it. */
  showHint(title: string, text: string, duration: number, more?: HTMLElement): void {
    this.hideHint();
    const hint = this.#notice('gd-hint', title, text, duration);
    this.#hint = hint;
    if (!more) return;
    hint.append(' ', more);
    const stay = (): void => clearTimeout(this.#timers.get(hint));
    more.addEventListener('focusin', stay);
    more.addEventListener('toggle', () => {
      stay();
      // The cards have landed by now, and the list needs the room.
      this.#moving = [];
      this.arrange();
    });
  }

  hideHint(): void {
    this.#remove(this.#hint);
  }

  /** Stays for as long as the game is stopped. */
  showStopped(board: Board | null): void {
    if (!board?.stopped) this.#remove(this.#stopped);
    else if (!this.#stopped?.isConnected) {
      this.#stopped = this.#notice('gd-stopped', say.stageStopped({ prompt: board.prompt }), board.stopped);
      const { leave } = this.#host.relay ?? {};
      if (leave) this.#stopped.appendChild(create('gd-way-out', say.stageLeave(), 'button')).onclick = leave;
    }
  }

  /** Moves out of the way of the cards that this plan moves. */
  avoid({ sprites }: Plan): void {
    if (sprites.length === 0) return;
    this.#moving = sprites.flatMap(({ subject, spot, body: [start] }) => {
      const at = (x = 0, y = 0): Box => ({
        ...spot,
        left: spot.x + x - spot.width / 2,
        top: spot.y + y - spot.height / 2,
      });
      return subject.kind === 'table' ? [] : [at(), at(start?.x, start?.y)];
    });
    this.arrange();
  }

  /** In the next frame, so that it comes before any paint, and once for all that is said together. */
  arrange(): void {
    if (this.#frame || this.#banners.childElementCount + this.#notices.childElementCount === 0) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      const [obstacles, pageStyle] = [this.#obstacles(), getComputedStyle(this.#root)];
      for (const [list, setting] of [
        [this.#banners, '--gd-banner-top'],
        [this.#notices, '--gd-notice-bottom'],
      ] as const) {
        const isOurs = !pageStyle.getPropertyValue(setting);
        list.classList.toggle('gd-placed', isOurs);
        if (isOurs && list.firstChild) obstacles.push([place(list, obstacles), IN_PLAY]);
      }
    });
  }

  clear(): void {
    for (const element of [...this.#timers.keys(), this.#stopped]) this.#remove(element);
    this.#narration.replaceChildren();
  }

  #obstacles(): Obstacle[] {
    const boxesAt = (...places: Place[]): DOMRect[] =>
      places.flatMap((at) => this.#host.element(at)?.getBoundingClientRect() ?? []).filter(({ width }) => width > 0);
    const piles = boxesAt(...PILES);
    const [deck, pile] = piles;
    const heldRoom = deck &&
      pile &&
      piles.length < PILES.length && {
        ...deck.toJSON(),
        left: (deck.left + pile.left) / 2,
        top: deck.top - deck.height * HELD_RISE,
      };
    const { screen, finalTurnBadge } = this.#host;
    const boxesOf = (selector: string) =>
      [...screen.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
    const costing = (cost: number, boxes: Box[]): Obstacle[] => boxes.map((box) => [box, cost]);
    return [
      ...costing(IN_PLAY, [...piles, ...(heldRoom ? [heldRoom] : []), ...this.#moving, ...boxesOf('.gd-hinted')]),
      ...costing(CONTROL, [...boxesAt(...BUTTONS), finalTurnBadge.getBoundingClientRect(), ...boxesOf(CONTROLS)]),
      ...(this.#board()?.seats ?? []).flatMap(({ id: player, isViewer }) =>
        costing(isViewer ? OWN_HAND : OTHER_HAND, boxesAt({ kind: 'area', player })),
      ),
    ];
  }

  #notice(className: string, title: string, text: string, duration?: number): Element {
    const notice = create(`gd-notice ${className}`);
    notice.append(create('', title, 'strong'), ' ', text);
    this.#add(this.#notices, notice, NOTICES_SHOWN, duration);
    return notice;
  }

  #add(list: Element, element: Element, room: number, duration?: number): void {
    if (list.childElementCount >= room) this.#remove(list.firstElementChild);
    list.append(element);
    if (list !== this.#narration) this.arrange();
    if (duration === undefined) return;
    this.#timers.set(
      element,
      setTimeout(() => this.#remove(element), duration),
    );
  }

  #remove(element: Element | null | undefined): void {
    if (!element) return;
    clearTimeout(this.#timers.get(element));
    this.#timers.delete(element);
    element.remove();
  }
}
