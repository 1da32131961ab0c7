import type { Board, SeatView } from 'golf-director';
import { byId, make, points, setText, signed } from '../dom.js';
import { cardElement } from './card-face.js';

function title({ phase, hole, seats, tallies }: Board): string {
  const scoreOf = (seat: SeatView): number =>
    phase === 'game_over' ? seat.total : (tallies.find(({ player }) => player === seat.id)?.score ?? 0);
  if (tallies.length === 0) return 'Scorecard';
  const winners = seats.filter((seat) => scoreOf(seat) === Math.min(...seats.map(scoreOf)));
  const names = new Intl.ListFormat('en').format(winners.map(({ name }) => name));
  const verb = winners.length > 1 ? 'share' : winners[0]?.isViewer ? 'win' : 'wins';
  return `${names} ${verb} ${phase === 'game_over' ? 'the game' : `hole ${hole}`}`;
}

function hands({ seats, tallies }: Board): HTMLElement {
  const results = tallies
    .toSorted((a, b) => a.score - b.score)
    .flatMap(({ player, lines, score }) => {
      const seat = seats.find(({ id }) => id === player);
      if (!seat) return [];
      const label = seat.slots.map(({ name }) => name).join('; ');
      const hand = make(
        'div',
        { class: 'hand', role: 'img', 'aria-label': label },
        ...seat.slots.map(({ card }) => cardElement(card)),
      );
      const extras = lines.filter(({ position }) => position === null);
      const cards = score - extras.reduce((sum, line) => sum + line.points, 0);
      const notes = [
        ...(seat.isFinisher ? ['Went out'] : []),
        ...(extras.length > 0 ? [`Cards ${points(cards)}`] : []),
        ...extras.map((line) => `${line.label} ${signed(line.points)}`),
      ];
      const heading = make('h3', {}, make('bdi', {}, seat.name), ' ', make('b', {}, points(score)));
      return make('li', {}, heading, hand, ...notes.map((note) => make('small', {}, note)));
    });
  return make('ul', { class: 'results' }, ...results);
}

function grid({ seats }: Board, scores: number[][], holes: number): HTMLElement {
  const row = (heading: string, values: number[]): HTMLElement => {
    const cell = (value: number): HTMLElement =>
      make('td', {}, holes > 0 && value === Math.min(...values) ? make('mark', {}, points(value)) : points(value));
    return make('tr', {}, make('th', { scope: 'row' }, heading), ...values.map(cell));
  };
  const names = ['Hole', ...seats.map(({ name }) => name)].map((name) => make('th', { scope: 'col' }, name));
  const rows = Array.from({ length: holes }, (_, hole) =>
    row(
      `${hole + 1}`,
      scores.map((seat) => seat[hole] ?? 0),
    ),
  );
  const totals = row(
    'Total',
    seats.map(({ total }) => total),
  );
  const parts = [make('thead', {}, make('tr', {}, ...names)), make('tbody', {}, ...rows), make('tfoot', {}, totals)];
  return make('table', { class: 'scores' }, ...parts);
}

/** What the way forward is called, once a hole is over. */
export function nextLabel({ phase, hole, holes }: Board): string {
  return phase === 'game_over' ? 'Play again' : hole === holes ? 'Final scores' : 'Next hole';
}

/** `scores` may be ahead of the board, so only the holes that the board has scored are shown. */
export function showScorecard(board: Board, scores: number[][]): void {
  const [dialog, next] = [byId<HTMLDialogElement>('scorecard'), byId('scorecard-next')];
  const isOver = board.tallies.length > 0;
  const table = grid(board, scores, isOver ? board.hole : board.hole - 1);
  setText(byId('scorecard-title'), title(board));
  byId('scorecard-body').replaceChildren(...(board.phase === 'round_over' ? [hands(board), table] : [table]));
  setText(next, nextLabel(board));
  next.hidden = !isOver;
  byId('scorecard-lobby').hidden = board.phase !== 'game_over';
  if (!dialog.open) dialog.showModal();
  if (isOver) next.focus();
}
