import { formatPoints } from 'golf-director';
import { make } from '../dom.js';
import * as say from '../generated/words.js';
import { shownName } from '../match/names.js';

interface Column {
  name: string;
  scores: number[];
  total: number;
}

/** A golf card: a row for each hole, with the best score ringed. */
export function scoreGrid(columns: Column[], holes: number): HTMLElement {
  const row = (heading: string, scoreIn: (column: Column) => number): HTMLElement => {
    const values = columns.map(scoreIn);
    const cell = (value: number): HTMLElement =>
      make('td', {}, value === Math.min(...values) ? make('mark', {}, formatPoints(value)) : formatPoints(value));
    return make('tr', {}, make('th', { scope: 'row' }, heading), ...values.map(cell));
  };
  const names = [say.scorecardHole(), ...columns.map(({ name }) => shownName(name))].map((name) =>
    make('th', { scope: 'col' }, name),
  );
  const rows = Array.from({ length: holes }, (_, hole) => row(`${hole + 1}`, ({ scores }) => scores[hole] ?? 0));
  const totals = row(say.scorecardTotal(), ({ total }) => total);
  const parts = [make('thead', {}, make('tr', {}, ...names)), make('tbody', {}, ...rows), make('tfoot', {}, totals)];
  return make('table', { class: 'scores' }, ...parts);
}
