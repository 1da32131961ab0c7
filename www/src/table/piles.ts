import type { Board, Card } from 'golf-director';
import { byId, setText } from '../dom.js';
import { backOf, cardElement, paint } from './card-face.js';

const RIFFLED = 4;
const ANGLES = [-4, 2.5, -2, 4.5, -3, 3.5, 2];

/** A card keeps its angle, however often it is uncovered. */
const angleOf = ({ rank, suit }: Card): number =>
  ANGLES[((rank.codePointAt(0) ?? 0) * 3 + suit.charCodeAt(0)) % ANGLES.length] ?? 0;

const isSame = (a: Card | undefined, b: Card | undefined): boolean => a?.rank === b?.rank && a?.suit === b?.suit;

/** Makes the packets that are seen to be shuffled before a deal. */
export function setUpPiles(): void {
  byId('riffle').replaceChildren(...Array.from({ length: RIFFLED }, () => cardElement(backOf(0), 'packet')));
}

/** Draws the deck, the held card and the discards. `before` is the board that they showed last. */
export function drawPiles(board: Board, before: Board | undefined): void {
  const [{ remaining, deck_id }, top, held] = [board.deck, board.pile[0], board.held?.card];
  paint(byId('deck'), remaining > 0 ? backOf(deck_id) : null);
  paint(byId('held'), held ?? null);
  // Only the face turns, so a card still flies to a square pile, and skids once it is there.
  const face = paint(byId('pile'), top ?? null);
  if (face && top) {
    face.style.transform = `rotate(${angleOf(top)}deg)`;
    face.classList.toggle('landing', before !== undefined && !isSame(top, before.pile[1]));
  }
  byId('riffle').toggleAttribute('hidden', !board.dealing);
  setText(byId('deck-count'), `Deck · ${remaining}`);
}
