import { make } from '../elements.js';
import type { Board, Place, SeatView } from '../generated/types.js';
import { Piles } from './piles.js';
import { Seat } from './seat.js';

export interface TableViewOptions {
  /** The `#table`. The seats and the piles go in ahead of whatever it holds, and the host lays them all out. */
  table: HTMLElement;
  discardButton: HTMLElement;
  skipButton: HTMLElement;
  knockButton: HTMLElement;
  /** The piles and the viewer's cards are buttons. */
  isPlayable: boolean;
  /** The words for a seat's running total, if it is to be shown. */
  total?(seat: SeatView, board: Board): string;
  portrait?(seat: SeatView, index: number): HTMLElement;
}

/**
 * The one table that we draw, for the playable page and for the review's replay. It decides nothing.
 * Its parts have ids, so a document or a shadow root holds one at a time.
 */
export class TableView {
  readonly piles: Piles;
  readonly #options: TableViewOptions;
  readonly #opponents = make('div', { id: 'opponents' });
  readonly #own = make('div', { id: 'own' });
  #seats = new Map<string, Seat>();
  #seating = '';

  constructor(options: TableViewOptions) {
    this.#options = options;
    this.piles = new Piles(options.isPlayable);
    options.table.prepend(this.#opponents, this.piles.area, this.#own);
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
      default:
        return this.#options[place.kind];
    }
  }

  /** True if the seats were laid out anew. */
  draw(board: Board): boolean {
    const seating = JSON.stringify(board.seats.map(({ id, isViewer }) => [id, isViewer]));
    const isNewSeating = seating !== this.#seating;
    if (isNewSeating) this.#seat(board.seats);
    this.#seating = seating;
    for (const seat of board.seats) this.#seats.get(seat.id)?.draw(seat, this.#options.total?.(seat, board));
    this.piles.draw(board);
    return isNewSeating;
  }

  remove(): void {
    for (const part of [this.#opponents, this.piles.area, this.#own]) part.remove();
  }

  /** The viewer sits nearest, and the others follow clockwise. */
  #seat(seats: SeatView[]): void {
    const { table, isPlayable, portrait } = this.#options;
    const focused = [...this.#own.querySelectorAll('.card')].findIndex((card) => card.matches(':focus'));
    const viewer = seats.findIndex(({ isViewer }) => isViewer);
    this.#seats = new Map(
      seats.map((seat, index) => [seat.id, new Seat(seat, isPlayable && seat.isViewer, portrait?.(seat, index))]),
    );
    const drawn = [...this.#seats.values()];
    const opponents = viewer < 0 ? drawn : [...drawn.slice(viewer + 1), ...drawn.slice(0, viewer)];
    for (const [index, { area }] of opponents.entries()) {
      area.style.setProperty('--offset', `${index - (opponents.length - 1) / 2}`);
    }
    this.#opponents.replaceChildren(...opponents.map(({ area }) => area));
    this.#own.replaceChildren(drawn[viewer]?.area ?? '');
    table.style.setProperty('--opponents', `${Math.max(opponents.length, 1)}`);
    table.classList.toggle('crowded', opponents.length > 3);
    drawn[viewer]?.cards[focused]?.focus();
  }
}
