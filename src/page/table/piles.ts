import { setText } from '../dom.js';
import { make } from '../elements.js';
import type { Board, Card } from '../generated/types.js';
import * as say from '../generated/words.js';
import { backOf, cardElement, cardPlace, paint } from './card-face.js';

const RIFFLED = 4;
const ANGLES = [-4, 2.5, -2, 4.5, -3, 3.5, 2];

/** A card keeps its angle, however often it is uncovered. */
const angleOf = ({ rank, suit }: Card): number =>
  ANGLES[((rank.codePointAt(0) ?? 0) * 3 + suit.charCodeAt(0)) % ANGLES.length] ?? 0;

const isSame = (a: Card | undefined, b: Card | undefined): boolean => a?.rank === b?.rank && a?.suit === b?.suit;

const caption = (text: string, attributes = {}): HTMLElement =>
  make('span', { 'aria-hidden': 'true', ...attributes }, text);

/** The deck, the held card and the discards. */
export class Piles {
  readonly area: HTMLElement;
  readonly deck: HTMLElement;
  readonly held = cardPlace(false, { id: 'held' });
  /** Holds the held card, and moves with a finger that drags it. */
  readonly grip = make('div', { id: 'grip' }, this.held);
  readonly pile: HTMLElement;
  /** The packets that are seen to be shuffled before a deal. */
  readonly #riffle = make('div', { id: 'riffle', hidden: '' });
  readonly #count = caption('', { id: 'deck-count' });
  #shown: Card[] | undefined;

  constructor(isPressable: boolean) {
    this.deck = cardPlace(isPressable, { id: 'deck' });
    this.pile = cardPlace(isPressable, { id: 'pile' });
    this.#riffle.append(...Array.from({ length: RIFFLED }, () => cardElement(backOf(0), 'packet')));
    this.area = make(
      'div',
      { id: 'piles' },
      make('div', { class: 'pile' }, this.deck, this.#riffle, this.#count),
      make('div', { class: 'pile holding' }, this.grip, caption(say.tableDrawn())),
      make('div', { class: 'pile' }, this.pile, caption(say.tableDiscards())),
    );
  }

  draw({ deck, pile, held, dealing }: Board): void {
    const [top] = pile;
    paint(this.deck, deck.remaining > 0 ? backOf(deck.deck_id) : null);
    paint(this.held, held?.card ?? null);
    // Only the face turns, so a card still flies to a square pile, and skids once it is there.
    const face = paint(this.pile, top ?? null);
    if (face && top) {
      face.style.transform = `rotate(${angleOf(top)}deg)`;
      face.classList.toggle('landing', this.#shown !== undefined && !isSame(top, this.#shown[1]));
    }
    this.#riffle.toggleAttribute('hidden', !dealing);
    setText(this.#count, say.tableDeck({ cards: deck.remaining }));
    this.#shown = pile;
  }
}
