import { make } from '../elements.js';
import { recap } from '../engine/table.js';
import type { Board, Recap } from '../generated/types.js';
import * as say from '../generated/words.js';
import { portraitOf } from './portrait.js';
import { scrolling, sheet } from './sheets.js';

function rankSeen({ rank, count, of }: Recap['seen'][number]): HTMLElement {
  const figure = make(
    'small',
    {},
    `${count}`,
    make('span', { class: 'spoken' }, ` ${say.logSeenOf()} `),
    make('i', { 'aria-hidden': 'true' }),
    `${of}`,
  );
  return make('li', { style: `--share:${(100 * count) / of}%` }, make('b', {}, rank), ' ', figure);
}

const recapOf = (record: unknown, { seats, isShared }: Board): Recap =>
  recap(record, isShared ? undefined : seats.find(({ isViewer }) => isViewer)?.id);

function newestFirst(moves: Recap['moves'], { seats }: Board): HTMLElement[] {
  const line = ({ player, text }: Recap['moves'][number]): HTMLElement => {
    const seat = seats.findIndex(({ id }) => id === player);
    const mover = seats[seat];
    return make('li', {}, mover ? portraitOf(mover, seat) : '', text);
  };
  return moves.map(line).reverse();
}

/** The hole's moves, on a sheet with the cards seen, and beside the felt. */
export class Log {
  readonly dialog: HTMLDialogElement;
  readonly panel: HTMLElement;
  readonly #seen = make('ul', { id: 'log-seen' });
  readonly #moves = make('ol', { id: 'log-moves', class: 'moves', reversed: '' });
  readonly #latest = make('ol', { class: 'moves', reversed: '' });

  constructor(close: HTMLElement) {
    const order = make('small', {}, say.logOrder());
    const headings = [make('h3', {}, say.logSeen()), make('h3', {}, say.logMoves(), ' ', order)] as const;
    const body = scrolling(say.logName(), headings[0], this.#seen, headings[1], this.#moves);
    this.dialog = sheet('log', make('h2', {}, say.logTitle()), body, [close]);
    this.panel = make('div', { id: 'latest' }, make('h2', {}, say.logMoves()), scrolling(say.logMoves(), this.#latest));
  }

  drawSheet(record: unknown, board: Board): void {
    const { moves, seen } = recapOf(record, board);
    this.#seen.replaceChildren(...seen.map(rankSeen));
    this.#moves.replaceChildren(...newestFirst(moves, board));
  }

  drawPanel(record: unknown, board: Board): void {
    this.#latest.replaceChildren(...newestFirst(recapOf(record, board).moves, board));
  }
}
