import { make } from '../elements.js';
import { formatPoints } from '../engine/points.js';
import type { Board, PlayerId } from '../generated/types.js';
import * as say from '../generated/words.js';
import { portraitOf } from './portrait.js';

/** Each player's score by hole. A table that joined a game late knows nothing of the earlier holes. */
export type HoleScores = Map<PlayerId, (number | undefined)[]>;

export const holesScored = ({ hole, tallies }: Board): number => (tallies.length > 0 ? hole : hole - 1);

interface Column {
  heading: string;
  className: string;
  /** By seat. */
  values: (number | undefined)[];
}

/** A row for each player: the last hole, the total, and then the earlier holes. The best of each column is ringed. */
export function scoreGrid(board: Board, scores: HoleScores): HTMLElement {
  const holes = holesScored(board);
  const columnOf = (hole: number): Column => ({
    heading: hole === holes ? say.scorecardLastHole({ hole }) : `${hole}`,
    className: hole === holes ? 'last' : 'earlier',
    values: board.seats.map(({ id }) => scores.get(id)?.[hole - 1]),
  });
  const newestFirst = Array.from({ length: holes }, (_, back) => columnOf(holes - back));
  const totals = { heading: say.scorecardTotal(), className: 'total', values: board.seats.map(({ total }) => total) };
  const columns = [...newestFirst.slice(0, 1), totals, ...newestFirst.slice(1)];

  const cell = ({ className, values }: Column, seat: number): HTMLElement => {
    const value = values[seat];
    const text = value === undefined ? '' : formatPoints(value);
    const isBest = holes > 0 && value === Math.min(...values.map((each) => each ?? Infinity));
    return make('td', { class: className }, isBest ? make('mark', {}, text) : text);
  };
  const rows = board.seats.map((player, seat) =>
    make(
      'tr',
      {},
      make('th', { scope: 'row' }, make('div', {}, portraitOf(player, seat), make('bdi', {}, player.name))),
      ...columns.map((column) => cell(column, seat)),
    ),
  );
  const headings = columns.map(({ heading, className }) => make('th', { scope: 'col', class: className }, heading));
  const head = make('tr', {}, make('th', { scope: 'col' }, say.scorecardPlayer()), ...headings);
  const table = make('table', { class: 'scores' }, make('thead', {}, head), make('tbody', {}, ...rows));
  // It scrolls sideways to the earlier holes, so keys must reach it.
  return make('div', { class: 'score-grid', role: 'group', tabindex: 0, 'aria-label': say.scorecardTitle() }, table);
}
