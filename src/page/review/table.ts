import { setText } from '../dom.js';
import type { Anime, Host, Update } from '../engine/host.js';
import type { Board, Card, Place, SeatView } from '../generated/types.js';
import { make } from '../replay/elements.js';
import { backOf, FlyingCards, paint } from './cards.js';

const card = (): HTMLElement => make('div', { class: 'card' }, make('span', { class: 'face', role: 'img' }));
const chip = (label: string): HTMLElement => make('div', { class: 'chip' }, label);

function show(element: HTMLElement | undefined, look: Card | string | null, name: string): void {
  const face = element?.querySelector<HTMLElement>('.face');
  if (!face) return;
  paint(face, look);
  face.setAttribute('aria-label', name);
}

class Seat {
  readonly area: HTMLElement;
  readonly cards: HTMLElement[];
  readonly #figure = make('b');

  constructor({ name, handName, slots }: SeatView) {
    this.cards = slots.map(card);
    const plate = make('p', { class: 'plate' }, make('bdi', {}, name), this.#figure);
    const hand = make('div', { class: 'hand' }, ...this.cards);
    this.area = make('div', { class: 'seat', role: 'group', 'aria-label': handName }, plate, hand);
  }

  draw({ slots, figure, isCurrent }: SeatView): void {
    this.area.classList.toggle('current', isCurrent);
    setText(this.#figure, figure);
    for (const [position, slot] of slots.entries()) {
      show(this.cards[position], slot.card ?? backOf(slot.deck_id), slot.name);
    }
  }
}

/** The review's own small table. It draws boards, and decides nothing. */
export class SmallTable implements Host {
  readonly anime: Anime;
  readonly cards: FlyingCards;
  readonly screen: HTMLElement;
  readonly overlays = make('div', { class: 'overlays' });
  readonly finalTurnBadge = make('p', { class: 'final-turn-badge hidden' });
  readonly deckColor = backOf;
  readonly #opponents = make('div', { class: 'opponents' });
  readonly #own = make('div', { class: 'own' });
  readonly #places = {
    deck: card(),
    held: card(),
    pile: card(),
    discardButton: chip('Discard'),
    skipButton: chip('Skip'),
    knockButton: chip('Knock'),
    table: make('div', { class: 'table' }),
  };
  #seats = new Map<string, Seat>();
  #seating = '';

  constructor(anime: Anime) {
    const { deck, held, pile, discardButton, skipButton, knockButton, table } = this.#places;
    held.classList.add('held');
    const piles = make('div', { class: 'piles' }, deck, held, pile);
    const under = make('div', { class: 'chips' }, discardButton, skipButton, knockButton, this.finalTurnBadge);
    table.append(this.#opponents, make('div', { class: 'middle' }, piles, under), this.#own);
    this.anime = anime;
    this.cards = new FlyingCards(this.overlays, pile);
    this.screen = make('div', { class: 'felt', role: 'group', 'aria-label': 'The table' }, table, this.overlays);
  }

  element(place: Place): HTMLElement | null {
    if (place.kind === 'area') return this.#seats.get(place.player)?.area ?? null;
    if (place.kind === 'slot') return this.#seats.get(place.player)?.cards[place.position] ?? null;
    return this.#places[place.kind];
  }

  commit({ board }: Update): void {
    if (!board) return;
    this.#seat(board);
    for (const seat of board.seats) this.#seats.get(seat.id)?.draw(seat);
    const { deck, held, pile } = this.#places;
    show(deck, board.deck.remaining > 0 ? backOf(board.deck.deck_id) : null, board.names.deck);
    show(held, board.held?.card ?? null, board.names.held);
    show(pile, board.pile[0] ?? null, board.names.pile);
  }

  #seat({ seats }: Board): void {
    const seating = JSON.stringify(seats.map(({ id }) => id));
    if (seating === this.#seating) return;
    this.#seating = seating;
    this.#seats = new Map(seats.map((seat) => [seat.id, new Seat(seat)]));
    const areas = [...this.#seats.values()].map(({ area }) => area);
    const own = seats.findIndex(({ isViewer }) => isViewer);
    // In the order of play, from the viewer's left.
    const others = [...areas.slice(own + 1), ...areas.slice(0, Math.max(own, 0))];
    this.#opponents.replaceChildren(...others);
    this.#own.replaceChildren(...areas.filter((_, seat) => seat === own));
    this.#opponents.style.setProperty('--seats', `${Math.max(others.length, 1)}`);
  }
}
