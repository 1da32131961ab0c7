import { make } from '../elements.js';
import type { Board, Place, SeatView } from '../generated/types.js';
import { Piles } from './piles.js';
import { Seat } from './seat.js';

export interface TableViewOptions {
  discardButton: HTMLElement;
  skipButton: HTMLElement;
  knockButton: HTMLElement;
  /** The piles and the viewer's cards are buttons, and the seats show their totals. */
  isPlayable: boolean;
}

/** The felt, with its seats and piles: the one table that we draw, for a game and for its review. It decides nothing. */
export class TableView {
  /** Fills the box that it is put in. */
  readonly felt: HTMLElement;
  readonly table: HTMLElement;
  /** Under the piles, for words. */
  readonly strip = make('div', { id: 'strip' });
  /** Holds the viewer's hand. Whatever goes beside that is added here. */
  readonly near = make('div', { id: 'near' });
  readonly piles: Piles;
  readonly #options: TableViewOptions;
  readonly #left = make('div', { id: 'left' });
  readonly #far = make('div', { id: 'far' });
  readonly #right = make('div', { id: 'right' });
  readonly #own = make('div', { id: 'own' });
  #seats = new Map<string, Seat>();
  #seating = '';

  constructor(options: TableViewOptions) {
    this.#options = options;
    this.piles = new Piles(options.isPlayable);
    const opponents = make('div', { id: 'opponents' }, this.#left, this.#far, this.#right);
    this.table = make('div', { id: 'table' }, opponents, this.piles.area, this.strip, this.near);
    this.near.append(this.#own);
    this.felt = make('div', { id: 'felt' }, this.table);
  }

  element(place: Place): HTMLElement | null {
    switch (place.kind) {
      case 'area':
        return this.#seats.get(place.player)?.area ?? null;
      case 'slot':
        return this.#seats.get(place.player)?.cards[place.position] ?? null;
      case 'deck':
      case 'held':
      case 'pile':
        return this.piles[place.kind];
      case 'table':
        return this.table;
      default:
        return this.#options[place.kind];
    }
  }

  /** True if the seats were laid out anew. */
  draw(board: Board): boolean {
    const hasTotals = this.#options.isPlayable && board.holes > 1;
    const seating = JSON.stringify([hasTotals, board.seats.map(({ id, name, isViewer }) => [id, name, isViewer])]);
    const isNewSeating = seating !== this.#seating;
    if (isNewSeating) this.#seat(board.seats);
    this.#seating = seating;
    this.table.classList.toggle('totalled', hasTotals);
    for (const seat of board.seats) this.#seats.get(seat.id)?.draw(seat, hasTotals);
    this.piles.draw(board);
    return isNewSeating;
  }

  /** The viewer sits nearest, and the others follow clockwise. From three of them on, one sits at each side. */
  #seat(seats: SeatView[]): void {
    const focused = [...this.#own.querySelectorAll('.card')].findIndex((card) => card.matches(':focus'));
    const viewer = seats.findIndex(({ isViewer }) => isViewer);
    const { isPlayable } = this.#options;
    this.#seats = new Map(seats.map((seat, index) => [seat.id, new Seat(seat, index, isPlayable && seat.isViewer)]));
    const drawn = [...this.#seats.values()];
    const others = [...drawn.slice(viewer + 1), ...drawn.slice(0, Math.max(viewer, 0))].map(({ area }) => area);
    const sides = others.length > 2 ? 1 : 0;
    this.#left.replaceChildren(...others.slice(0, sides));
    this.#far.replaceChildren(...others.slice(sides, others.length - sides));
    this.#right.replaceChildren(...others.slice(others.length - sides));
    this.#own.replaceChildren(drawn[viewer]?.area ?? '');
    this.table.style.setProperty('--opponents', `${Math.max(others.length, 1)}`);
    this.table.classList.toggle('round', sides > 0);
    this.table.classList.toggle('duel', others.length === 1);
    this.table.classList.toggle('crowded', others.length > 3);
    drawn[viewer]?.cards[focused]?.focus();
  }
}
