import type { SeatView } from 'golf-director';
import { make, setAttribute, setText } from '../dom.js';
import { backOf, paint } from './card-face.js';

/** One player's name and cards. Its elements last until the viewer changes, so focus does too. */
export class Seat {
  readonly area: HTMLElement;
  readonly cards: HTMLElement[];
  readonly #figure = make('span', { class: 'showing' });
  readonly #meaning = make('span', { class: 'spoken' });
  readonly #chip = make('span', { class: 'dealer-chip', role: 'img', 'aria-label': 'Dealer', title: 'Dealer' }, 'D');

  constructor({ name, handName, isViewer, slots }: SeatView, portrait: HTMLElement) {
    this.cards = slots.map((_, position) =>
      isViewer
        ? make('button', { class: 'card', type: 'button', 'aria-keyshortcuts': `${position + 1}` })
        : make('div', { class: 'card', role: 'img', tabindex: '-1' }),
    );
    const plate = make('h2', {}, portrait, this.#chip, make('bdi', {}, name), this.#meaning, this.#figure);
    const attributes = { class: 'seat', role: 'group', 'aria-label': handName };
    this.area = make('div', attributes, plate, make('div', { class: 'hand' }, ...this.cards));
  }

  draw(seat: SeatView): void {
    this.area.classList.toggle('current', seat.isCurrent);
    this.#chip.toggleAttribute('hidden', !seat.isDealer);
    setText(this.#meaning, seat.score === null ? ' showing ' : ' scored ');
    setText(this.#figure, seat.figure);
    for (const [position, { card, deck_id, name }] of seat.slots.entries()) {
      const element = this.cards[position];
      if (!element) continue;
      paint(element, card ?? backOf(deck_id));
      setAttribute(element, 'aria-label', name);
    }
  }
}
