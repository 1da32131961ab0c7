import type { Card, Place, Stage } from 'golf-director';
import { byId, make, points, signed } from '../dom.js';
import { cardElement } from './card-face.js';
import type { TableView } from './table-view.js';

const MARGIN = 6;

/** Says more about the card under the pointer or focus: its value, or what a swap there would do. */
export class Inspector {
  readonly #view: TableView;
  readonly #stage: Stage;
  readonly #tooltip = byId('tooltip');
  #target: Element | null = null;
  /** A pointer that rests where it clicked is not asking about that card. */
  #clicked: Element | null = null;
  #ghost: Element | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isPressing = false;
  #wasLongPress = false;

  constructor(view: TableView, stage: Stage, signal: AbortSignal) {
    this.#view = view;
    this.#stage = stage;
    const table = byId('table');
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      handle: (event: HTMLElementEventMap[Name]) => unknown,
    ) => table.addEventListener(name, handle, { signal, capture: true });
    const cardAt = ({ target }: Event): Element | null => (target instanceof Element ? target.closest('.card') : null);

    on('pointerover', (event) => {
      const card = cardAt(event);
      if (event.pointerType === 'touch' || card === this.#target || (card && card === this.#clicked)) return;
      this.#aim(card, stage.timing.tooltipHover);
    });
    on('pointerdown', (event) => {
      this.#wasLongPress = false;
      if (event.pointerType === 'touch') this.#aim(cardAt(event), stage.timing.tooltipPress, true);
    });
    on('pointerup', (event) => {
      if (event.pointerType !== 'touch') return;
      this.#wasLongPress = !this.#tooltip.hidden;
      this.hide();
    });
    // A long press asks about a card, and must not play it.
    on('click', (event) => {
      if (this.#wasLongPress) event.stopPropagation();
      this.#wasLongPress = false;
      this.#clicked = cardAt(event);
      this.hide();
    });
    on('contextmenu', (event) => cardAt(event) && event.preventDefault());
    on('focusin', (event) => cardAt(event)?.matches(':focus-visible') && this.#aim(cardAt(event), 0));
    on('focusout', ({ target }) => target === this.#target && this.hide());
    on('pointercancel', () => this.hide());
    on('keydown', ({ key }) => key === 'Escape' && this.hide());
    on('pointerleave', ({ target }) => {
      if (target === this.#clicked) this.#clicked = null;
      if (target === table) this.hide();
    });
    window.addEventListener('resize', () => this.hide(), { signal });
    signal.addEventListener('abort', () => this.hide());
  }

  /** The table has changed under the pointer or focus. */
  refresh(): void {
    const isWaiting = this.#tooltip.hidden;
    this.#aim(this.#target, isWaiting ? this.#stage.timing.tooltipHover : 0, this.#isPressing);
  }

  hide(): void {
    clearTimeout(this.#timer);
    this.#target?.classList.remove('previewing');
    this.#target?.removeAttribute('aria-describedby');
    this.#ghost?.remove();
    this.#target = null;
    this.#tooltip.hidden = true;
  }

  /** A preview shows at once, except under a finger, which may only be tapping. The rest waits for `delay`. */
  #aim(card: Element | null, delay: number, isPressing = false): void {
    this.hide();
    const place = this.#view.placeOf(card);
    if (!card || !place) return;
    this.#target = card;
    this.#isPressing = isPressing;
    if (!isPressing && this.#preview(card, place)) return;
    const show = (): unknown => this.#preview(card, place) || this.#describe(card, place);
    if (delay === 0) show();
    else this.#timer = setTimeout(show, delay);
  }

  #preview(element: Element, place: Place): boolean {
    const { held, seats = [] } = this.#stage.board ?? {};
    const isOwn = place.kind === 'slot' && seats.some((seat) => seat.isViewer && seat.id === place.player);
    const preview = isOwn && this.#stage.swapPreview(place.position);
    // Not while the drawn card is still on its way, or has left again.
    if (!preview || !held || byId('table').querySelector('.gd-covered')) return false;
    element.classList.add('previewing');
    this.#ghost = element.appendChild(cardElement(held.card, 'ghost'));
    const change = `${preview.pairs ? 'Pair! ' : ''}${preview.change === 0 ? 'No change' : signed(preview.change)}`;
    const note = preview.unknown ? 'This card is unknown: it could be a good one' : 'to your score';
    // Above the column, so that the card that it would pair with stays in view.
    this.#show(element, change, note, this.#view.element({ ...place, position: place.position % 3 }) ?? element);
    return true;
  }

  #describe(element: Element, place: Place): void {
    const card = this.#cardAt(place);
    const note = card && !element.classList.contains('gd-covered') && this.#stage.cardNote(card);
    if (note)
      this.#show(element, `${points(note.value)} ${Math.abs(note.value) === 1 ? 'point' : 'points'}`, note.note);
  }

  #cardAt(place: Place): Card | null | undefined {
    const board = this.#stage.board;
    if (place.kind === 'slot') return board?.seats.find(({ id }) => id === place.player)?.slots[place.position]?.card;
    return place.kind === 'pile' ? board?.pile[0] : place.kind === 'held' ? board?.held?.card : null;
  }

  #show(element: Element, title: string, text: string, anchor = element): void {
    const tooltip = this.#tooltip;
    tooltip.replaceChildren(make('strong', {}, title), ' ', make('span', {}, text));
    tooltip.hidden = false;
    element.setAttribute('aria-describedby', tooltip.id);
    const [card, { width, height }] = [anchor.getBoundingClientRect(), tooltip.getBoundingClientRect()];
    const left = Math.max(MARGIN, Math.min(card.left + (card.width - width) / 2, innerWidth - width - MARGIN));
    const above = card.top - height - 2 * MARGIN;
    tooltip.style.translate = `${left}px ${above < MARGIN ? card.bottom + MARGIN : above}px`;
  }
}
