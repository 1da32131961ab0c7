import { type Board, type Recap, recap } from 'golf-director';
import { byId, make } from '../dom.js';
import * as say from '../generated/words.js';
import { portrait } from '../match/portrait.js';
import { people, type Seat } from '../match/terms.js';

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

/** Fills in the dialog of the hole's moves and of the cards seen. */
export function drawLog(record: unknown, board: Board, players: Seat[]): void {
  const you = people(players).length === 1 ? board.seats.find(({ isViewer }) => isViewer)?.id : undefined;
  const { moves, seen } = recap(record, you);
  const line = ({ player, text }: Recap['moves'][number]): HTMLElement => {
    const seat = board.seats.findIndex(({ id }) => id === player);
    const mover = players[seat];
    return make('li', {}, ...(mover ? [portrait(mover, seat)] : []), text);
  };
  byId('log-seen').replaceChildren(...seen.map(rankSeen));
  byId('log-moves').replaceChildren(...moves.map(line).reverse());
}
