import type { Board, SeatView } from 'golf-director';
import { formatPoints } from 'golf-director';
import { cardElement } from '../../../src/page/table/card-face.js';
import { byId, make, setText } from '../dom.js';
import * as say from '../generated/words.js';
import { verdict } from '../history/comparison.js';
import { scoreGrid } from '../history/score-grid.js';
import { shownName, YOU } from '../match/names.js';
import type { Result } from '../match/result.js';
import { isolated, listed } from '../ui/words.js';
import { finale } from './finale.js';

function title(board: Board): string {
  if (board.tallies.length === 0) return say.scorecardTitle();
  const names = board.seats.filter(({ id }) => board.winners.includes(id)).map(({ name }) => name);
  const you = names[0] === YOU || names[0] === shownName(YOU);
  const winners = { names: listed(names.map(isolated)), count: names.length, you };
  return board.phase === 'game_over'
    ? say.scorecardGameWon(winners)
    : say.scorecardHoleWon({ ...winners, hole: board.hole });
}

/** The dialog's description. A screen reader reads it on opening, when the table's narration has gone inert. */
function spoken(board: Board): string {
  const list = (score: (seat: SeatView) => number): string =>
    board.seats.map((seat) => `${seat.name} ${formatPoints(score(seat))}`).join(', ');
  const totals = say.scorecardSpokenTotals({ scores: list(({ total }) => total) });
  return board.phase === 'round_over'
    ? say.scorecardSpokenHole({ scores: list(({ score }) => score ?? 0), totals })
    : totals;
}

function hands({ seats, tallies }: Board): HTMLElement {
  const results = [...tallies]
    .sort((a, b) => a.score - b.score)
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
        ...(seat.isFinisher ? [say.scorecardWentOut()] : []),
        ...(extras.length > 0 ? [say.scorecardCards({ points: formatPoints(cards) })] : []),
        ...extras.map((line) => `${line.label} ${formatPoints(line.points, { signed: true })}`),
      ];
      const heading = make('h3', {}, make('bdi', {}, seat.name), ' ', make('b', {}, formatPoints(score)));
      return make('li', {}, heading, hand, ...notes.map((note) => make('small', {}, note)));
    });
  return make('ul', { class: 'results' }, ...results);
}

export const holesScored = ({ hole, tallies }: Board): number => (tallies.length > 0 ? hole : hole - 1);

/** What the way forward is called, once a hole is over. */
export function nextLabel({ phase, hole, holes }: Board): string {
  return phase === 'game_over'
    ? say.scorecardPlayAgain()
    : hole === holes
      ? say.scorecardFinalScores()
      : say.scorecardNextHole();
}

export interface Scorecard {
  board: Board;
  /** By seat and hole. They may be ahead of the board, so only the holes that it has scored are shown. */
  scores: number[][];
  /** Once the game is over. */
  result: Result | undefined;
  actions: HTMLElement[];
}

export function drawScorecard({ board, scores, result, actions }: Scorecard): void {
  const isOver = board.tallies.length > 0;
  const columns = board.seats.map(({ name, total }, seat) => ({ name, total, scores: scores[seat] ?? [] }));
  const grid = scoreGrid(columns, holesScored(board));
  const above = result ? finale(result) : board.phase === 'round_over' ? [hands(board)] : [];
  setText(byId('scorecard-title'), title(board));
  setText(byId('scorecard-spoken'), `${spoken(board)} ${result ? verdict(result) : ''}`.trimEnd());
  byId('scorecard-body').replaceChildren(...above, grid);
  byId('scorecard-actions').replaceChildren(...actions);
  byId('scorecard-lobby').hidden = board.phase !== 'game_over';

  const next = byId('scorecard-next');
  setText(next, nextLabel(board));
  next.hidden = !isOver;
  // Enter goes on to the next hole, but never leaves a game's result.
  next.autofocus = board.phase === 'round_over';
}
