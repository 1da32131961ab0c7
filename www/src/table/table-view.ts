import type { Board, Card, Place } from 'golf-director';
import { byId, setText } from '../dom.js';
import { backOf, paint } from './card-face.js';
import { Seat } from './seat.js';

const IDS = {
  deck: 'deck',
  pile: 'pile',
  held: 'held',
  table: 'table',
  discardButton: 'discard',
  skipButton: 'skip',
  knockButton: 'knock',
} as const;

/** Draws a board. It decides nothing. */
export class TableView {
  #seats = new Map<string, Seat>();

  element(place: Place): HTMLElement | null {
    if (place.kind === 'area') return this.#seats.get(place.player)?.area ?? null;
    if (place.kind === 'slot') return this.#seats.get(place.player)?.cards[place.position] ?? null;
    return byId(IDS[place.kind]);
  }

  /** The card, pile or move button that this node is part of. */
  placeOf(node: EventTarget | null): Place | undefined {
    const slots = [...this.#seats].flatMap(([player, { cards }]) =>
      cards.map((_, position): Place => ({ kind: 'slot', player, position })),
    );
    const others = (Object.keys(IDS) as (keyof typeof IDS)[])
      .filter((kind) => kind !== 'table')
      .map((kind) => ({ kind }));
    return [...others, ...slots].find((place) => node instanceof Node && this.element(place)?.contains(node));
  }

  draw(board: Board, nameOf: (card: Card) => string): void {
    if (board.seats.map(({ id }) => id).join() !== [...this.#seats.keys()].join()) this.#seat(board);
    for (const seat of board.seats) this.#seats.get(seat.id)?.draw(seat);
    setText(byId('hole'), `Hole ${board.hole} of ${board.holes}`);
    this.prompt(board.prompt, board.decision !== null);

    const [{ remaining, deck_id }, top, held] = [board.deck, board.pile[0], board.held?.card];
    paint(byId('deck'), remaining > 0 ? backOf(deck_id) : null);
    paint(byId('pile'), top ?? null);
    paint(byId('held'), held ?? null);
    setText(byId('deck-count'), `Deck · ${remaining}`);
    byId('deck').setAttribute('aria-label', `Deck, ${remaining} ${remaining === 1 ? 'card' : 'cards'}`);
    byId('pile').setAttribute('aria-label', `Discard pile, ${top ? nameOf(top) : 'empty'}`);
    byId('held').setAttribute('aria-label', held ? `Drawn card, ${nameOf(held)}` : 'No card held');
  }

  prompt(text: string, isViewers: boolean): void {
    setText(byId('prompt'), text);
    byId('prompt').classList.toggle('yours', isViewers);
  }

  #seat({ seats }: Board): void {
    this.#seats = new Map(seats.map((seat) => [seat.id, new Seat(seat)]));
    const areas = (isViewer: boolean): HTMLElement[] =>
      seats.flatMap((seat) => (seat.isViewer === isViewer ? (this.#seats.get(seat.id)?.area ?? []) : []));
    const opponents = areas(false);
    for (const [index, area] of opponents.entries()) {
      area.style.setProperty('--offset', `${index - (opponents.length - 1) / 2}`);
    }
    byId('opponents').replaceChildren(...opponents);
    byId('own').replaceChildren(...areas(true));
    byId('table').style.setProperty('--opponents', `${opponents.length}`);
    byId('table').classList.toggle('crowded', opponents.length > 3);
  }
}
