import type { Board, Place } from 'golf-director';
import { byId, setText } from '../dom.js';
import { type Seat as Player, people } from '../lobby/terms.js';
import { portrait } from '../ui/portrait.js';
import { drawPiles, setUpPiles } from './piles.js';
import { nextLabel } from './scorecard.js';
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

const seating = (board: Board | undefined): string | undefined =>
  board?.seats.map(({ id, isViewer }) => `${id} ${isViewer}`).join();

/** Draws a board. It decides nothing. */
export class TableView {
  readonly #players: Player[];
  #seats = new Map<string, Seat>();
  #board: Board | undefined;

  constructor(players: Player[]) {
    this.#players = players;
    for (const id of ['opponents', 'own']) byId(id).replaceChildren();
    setUpPiles();
  }

  element(place: Place): HTMLElement | null {
    if (place.kind === 'area') return this.#seats.get(place.player)?.area ?? null;
    if (place.kind === 'slot') return this.#seats.get(place.player)?.cards[place.position] ?? null;
    return byId(IDS[place.kind]);
  }

  /** True if the seats were laid out anew. */
  draw(board: Board): boolean {
    const isNewSeating = seating(board) !== seating(this.#board);
    if (isNewSeating) this.#seat(board);
    for (const seat of board.seats) this.#seats.get(seat.id)?.draw(seat);
    drawPiles(board, this.#board);
    setText(byId('hole'), `Hole ${board.hole} of ${board.holes}`);
    setText(byId('prompt'), board.prompt);
    byId('prompt').classList.toggle('yours', board.decision !== null);
    this.#drawButtons(board);
    this.#address(board);
    this.#board = board;
    return isNewSeating;
  }

  #drawButtons(board: Board): void {
    for (const kind of ['discardButton', 'skipButton', 'knockButton'] as const) {
      byId(IDS[kind]).toggleAttribute('hidden', !board.offers.some((offer) => offer.kind === kind));
    }
    setText(byId('discard'), board.held?.source === 'discard' ? 'Put back' : 'Discard');
    byId('hint').classList.toggle('idle', !board.decision);
    const carryOn = byId('carry-on');
    if (document.activeElement === carryOn && board.tallies.length === 0) byId('deck').focus();
    carryOn.toggleAttribute('hidden', board.tallies.length === 0);
    setText(carryOn, nextLabel(board));
  }

  /** Where people share the device, tells a screen reader who has it now. */
  #address({ seats, decision }: Board): void {
    const name = (decision && people(this.#players).length > 1 && seats.find((seat) => seat.isViewer)?.name) || '';
    setText(byId('whose-turn'), name && `${name} to play`);
  }

  /** The viewer sits nearest, and the others follow clockwise. */
  #seat({ seats }: Board): void {
    const focused = [...byId('own').querySelectorAll('.card')].indexOf(document.activeElement as Element);
    const viewer = seats.findIndex(({ isViewer }) => isViewer);
    const drawn = seats.map((seat, index) => {
      const player = { name: seat.name, isCpu: this.#players[index]?.isCpu ?? false };
      return [seat.id, new Seat(seat, portrait(player, index))] as const;
    });
    this.#seats = new Map(drawn);
    const areas = drawn.map(([, { area }]) => area);
    const opponents = viewer < 0 ? areas : [...areas.slice(viewer + 1), ...areas.slice(0, viewer)];
    for (const [index, area] of opponents.entries()) {
      area.style.setProperty('--offset', `${index - (opponents.length - 1) / 2}`);
    }
    byId('opponents').replaceChildren(...opponents);
    byId('own').replaceChildren(areas[viewer] ?? '');
    const table = byId('table');
    table.style.setProperty('--opponents', `${opponents.length}`);
    table.classList.toggle('crowded', opponents.length > 3);
    table.classList.toggle('shared', people(this.#players).length > 1);
    for (const id of ['own', 'prompt']) byId(id).className = `seat-${viewer}`;
    drawn[viewer]?.[1].cards[focused]?.focus();
  }
}
