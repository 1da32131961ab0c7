import type { SeatView } from 'golf-director';
import { make, points, setText } from '../dom.js';
import { backOf, paint } from './card-face.js';

/** One player's name and cards. Its elements last for the whole game, so focus does too. */
export class Seat {
  readonly area: HTMLElement;
  readonly cards: HTMLElement[];
  readonly #showing = make('span', { class: 'showing' });
  readonly #chip = make('span', { class: 'dealer-chip', role: 'img', 'aria-label': 'Dealer', title: 'Dealer' }, 'D');

  constructor({ name, isViewer, slots }: SeatView) {
    this.cards = slots.map((_, position) =>
      isViewer
        ? make('button', { class: 'card', type: 'button', 'aria-keyshortcuts': `${position + 1}` })
        : make('div', { class: 'card', role: 'img', tabindex: '-1' }),
    );
    const score = make('span', {}, make('span', { class: 'spoken' }, 'showing '), this.#showing);
    const plate = make('h2', {}, this.#chip, make('bdi', {}, name), score);
    const attributes = { class: 'seat', role: 'group', 'aria-label': isViewer ? 'Your hand' : `${name}'s hand` };
    this.area = make('div', attributes, plate, make('div', { class: 'hand' }, ...this.cards));
  }

  draw(seat: SeatView): void {
    this.area.classList.toggle('current', seat.isCurrent);
    this.#chip.hidden = !seat.isDealer;
    setText(this.#showing, points(seat.showing));
    for (const [position, { card, deck_id, name }] of seat.slots.entries()) {
      const element = this.cards[position];
      if (!element) continue;
      paint(element, card ?? backOf(deck_id));
      if (element.getAttribute('aria-label') !== name) element.setAttribute('aria-label', name);
    }
  }
}
