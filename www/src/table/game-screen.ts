import { type Board, formatPoints } from 'golf-director';
import { TableView } from '../../../src/page/table/table-view.js';
import { byId, setText } from '../dom.js';
import * as say from '../generated/words.js';
import { portrait } from '../match/portrait.js';
import { people, type Seat } from '../match/terms.js';
import { nextLabel } from './scorecard.js';

const BUTTONS = ['discardButton', 'skipButton', 'knockButton'] as const;

/** Draws a board: the table, and the words and buttons around it. It decides nothing. */
export class GameScreen {
  readonly table: TableView;
  /** Several people take turns with the device. */
  readonly #isShared: boolean;

  constructor(players: Seat[], signal: AbortSignal) {
    this.#isShared = people(players).length > 1;
    this.table = new TableView({
      table: byId('table'),
      discardButton: byId('discard'),
      skipButton: byId('skip'),
      knockButton: byId('knock'),
      isPlayable: true,
      total: ({ total }, { holes }) => (holes > 1 ? say.tableTotal({ points: formatPoints(total) }) : ''),
      portrait: ({ name }, seat) => portrait({ name, isCpu: players[seat]?.isCpu ?? false }, seat),
    });
    byId('table').classList.toggle('shared', this.#isShared);
    signal.addEventListener('abort', () => this.table.remove());
  }

  /** True if the seats were laid out anew. */
  draw(board: Board): boolean {
    const isNewSeating = this.table.draw(board);
    const viewer = board.seats.findIndex(({ isViewer }) => isViewer);
    if (isNewSeating) for (const id of ['own', 'prompt']) byId(id).className = `seat-${viewer}`;
    setText(byId('hole'), say.tableHole({ hole: board.hole, holes: board.holes }));
    setText(byId('prompt'), board.prompt);
    byId('prompt').classList.toggle('yours', board.decision !== null);
    // Tells a screen reader who has the device now.
    setText(
      byId('whose-turn'),
      this.#isShared && board.decision ? say.tableToPlay({ name: board.seats[viewer]?.name ?? '' }) : '',
    );
    this.#drawButtons(board);
    return isNewSeating;
  }

  #drawButtons(board: Board): void {
    for (const kind of BUTTONS) {
      this.table.element({ kind })?.toggleAttribute('hidden', !board.offers.some((offer) => offer.kind === kind));
    }
    setText(byId('discard'), board.held?.source === 'discard' ? say.tablePutBack() : say.tableDiscard());
    byId('hint').classList.toggle('idle', !board.decision);
    const carryOn = byId('carry-on');
    if (document.activeElement === carryOn && board.tallies.length === 0) this.table.piles.deck.focus();
    carryOn.toggleAttribute('hidden', board.tallies.length === 0);
    setText(carryOn, nextLabel(board));
  }
}
