import { setText } from '../dom.js';
import { make } from '../elements.js';
import { formatPoints } from '../engine/points.js';
import type { SeatView } from '../generated/types.js';
import * as say from '../generated/words.js';
import { backOf, cardPlace, paint } from './card-face.js';
import { portraitOf } from './portrait.js';

/** One player's name plate and cards. */
export class Seat {
  readonly area: HTMLElement;
  readonly cards: HTMLElement[];
  readonly #figure = make('span', { class: 'showing' });
  readonly #meaning = make('span', { class: 'spoken' });
  readonly #total = make('span', { class: 'running-total' });
  readonly #chip = make(
    'span',
    { class: 'dealer-chip', role: 'img', 'aria-label': say.tableDealer(), title: say.tableDealer() },
    say.tableDealerChip(),
  );

  constructor(seat: SeatView, index: number, isPressable: boolean) {
    this.cards = seat.slots.map(() => cardPlace(isPressable));
    const name = make('bdi', {}, seat.name);
    const plate = make('h2', {}, portraitOf(seat, index), name, this.#meaning, this.#figure, ' ', this.#total);
    const hand = make('div', { class: 'hand' }, ...this.cards);
    this.area = make('div', { class: 'seat' }, plate, this.#chip, hand);
  }

  draw(seat: SeatView, hasTotal: boolean): void {
    this.area.classList.toggle('current', seat.isCurrent);
    this.#chip.toggleAttribute('hidden', !seat.isDealer);
    setText(this.#meaning, ` ${seat.score === null ? say.tableShowing() : say.tableScored()} `);
    setText(this.#figure, seat.figure);
    setText(this.#total, hasTotal ? say.tableTotal({ points: formatPoints(seat.total) }) : '');
    for (const [position, { card, deck_id }] of seat.slots.entries()) {
      const element = this.cards[position];
      if (element) paint(element, card ?? backOf(deck_id));
    }
  }
}
