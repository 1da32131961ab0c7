import { setText } from '../dom.js';
import { make } from '../elements.js';
import type { SeatView } from '../generated/types.js';
import * as say from '../generated/words.js';
import { backOf, cardPlace, paint } from './card-face.js';

/** One player's name and cards. */
export class Seat {
  readonly area: HTMLElement;
  readonly cards: HTMLElement[];
  readonly #figure = make('span', { class: 'showing' });
  readonly #meaning = make('span', { class: 'meaning' });
  readonly #total = make('p', { class: 'running-total' });
  readonly #chip = make(
    'span',
    { class: 'dealer-chip', role: 'img', 'aria-label': say.tableDealer(), title: say.tableDealer() },
    say.tableDealerChip(),
  );

  constructor({ name, slots }: SeatView, isPressable: boolean, portrait: HTMLElement | undefined) {
    this.cards = slots.map(() => cardPlace(isPressable));
    const plate = make('h2', {}, portrait ?? '', this.#chip, make('bdi', {}, name), this.#meaning, this.#figure);
    this.area = make('div', { class: 'seat' }, plate, make('div', { class: 'hand' }, ...this.cards), this.#total);
  }

  draw(seat: SeatView, total = ''): void {
    this.area.classList.toggle('current', seat.isCurrent);
    this.#chip.toggleAttribute('hidden', !seat.isDealer);
    setText(this.#meaning, ` ${seat.score === null ? say.tableShowing() : say.tableScored()} `);
    setText(this.#figure, seat.figure);
    this.#total.toggleAttribute('hidden', !total);
    setText(this.#total, total);
    for (const [position, { card, deck_id }] of seat.slots.entries()) {
      const element = this.cards[position];
      if (element) paint(element, card ?? backOf(deck_id));
    }
  }
}
