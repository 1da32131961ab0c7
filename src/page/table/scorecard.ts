import { setText } from '../dom.js';
import { make } from '../elements.js';
import { formatPoints } from '../engine/points.js';
import type { Board, SeatView } from '../generated/types.js';
import * as say from '../generated/words.js';
import { isolated } from '../words/isolated.js';
import { wordsLocale } from '../words/translator.js';
import { loudButton } from './buttons.js';
import { hands, podium } from './results.js';
import { type HoleScores, holesScored, scoreGrid } from './score-grid.js';
import { scrolling, sheet } from './sheets.js';

/** Which of its buttons a scoresheet may ever show. */
export interface Ways {
  review: boolean;
  lobby: boolean;
  playAgain: boolean;
}

function title(board: Board): string {
  if (board.tallies.length === 0) return say.scorecardTitle();
  const seats = board.seats.filter(({ id }) => board.winners.includes(id));
  const isYou = ({ isViewer }: SeatView): boolean => isViewer && !board.isShared;
  const names = new Intl.ListFormat(wordsLocale()).format(seats.map(({ name }) => isolated(name)));
  const winners = { names, count: seats.length, you: seats.some(isYou) };
  return board.phase === 'game_over'
    ? say.scorecardGameWon(winners)
    : say.scorecardHoleWon({ ...winners, hole: board.hole });
}

/** The sheet's description, which a screen reader reads as it opens. */
function spoken(board: Board): string {
  const list = (score: (seat: SeatView) => number): string =>
    board.seats.map((seat) => `${seat.name} ${formatPoints(score(seat))}`).join(', ');
  const totals = say.scorecardSpokenTotals({ scores: list(({ total }) => total) });
  return board.phase === 'round_over'
    ? say.scorecardSpokenHole({ scores: list(({ score }) => score ?? 0), totals })
    : totals;
}

/** Keeps the scores, and shows them on the scoresheet and beside the felt. */
export class Scorecard {
  readonly dialog: HTMLDialogElement;
  readonly panel = make('section', { id: 'standings' });
  readonly next = loudButton('scorecard-next', '', 'primary first');
  /** It takes the place of `next`. As one button, they would let a double press leave a game's result. */
  readonly again = loudButton('scorecard-next', '', 'primary');
  readonly lobby = loudButton('scorecard-lobby', say.appLobby());
  readonly review = loudButton('scorecard-review', say.scorecardReview());
  readonly #ways: Ways;
  readonly #title = make('h2');
  readonly #body = scrolling(say.scorecardScores());
  readonly #spoken = make('p', { id: 'scorecard-spoken', hidden: '' });
  readonly #note = make('p', { id: 'scorecard-note', role: 'status' });
  readonly #scores: HoleScores = new Map();
  /** By seat, for a game that is taken up again. */
  #earlier: number[][];
  #drawn = '';

  constructor(ways: Ways, close: HTMLElement, earlier: number[][] = []) {
    this.#ways = ways;
    this.#earlier = earlier;
    const buttons = [close, this.review, make('slot', { name: 'actions' }), this.lobby, this.next];
    this.dialog = sheet('scorecard', this.#title, this.#body, buttons);
    this.#body.after(this.#spoken, this.#note);
    this.dialog.setAttribute('aria-describedby', this.#spoken.id);
  }

  /** What the way forward is called, if the viewer has one. */
  nextLabel({ phase, hole, holes, tallies, mayContinue, stopped }: Board): string {
    if (tallies.length === 0 || stopped) return '';
    if (phase === 'game_over') return this.#ways.playAgain ? say.scorecardPlayAgain() : '';
    if (!mayContinue) return '';
    return hole === holes ? say.scorecardFinalScores() : say.scorecardNextHole();
  }

  newGame(): void {
    this.#scores.clear();
    this.#earlier = [];
    this.#drawn = '';
  }

  /** Call it with every board. True if there is news for the sheet. */
  follow(board: Board): boolean {
    const totals = board.seats.map(({ id, total }) => [id, total]);
    const news = JSON.stringify([
      holesScored(board),
      board.tallies.length && board.phase,
      totals,
      board.stopped,
      board.mayContinue,
    ]);
    if (news === this.#drawn) return false;
    this.#drawn = news;
    for (const [seat, { id, score }] of board.seats.entries()) {
      const scores = this.#scores.get(id) ?? [...(this.#earlier[seat] ?? [])];
      if (score !== null) scores[board.hole - 1] = score;
      this.#scores.set(id, scores);
    }
    this.panel.replaceChildren(make('h2', {}, say.scorecardScores()), scoreGrid(board, this.#scores));
    return true;
  }

  draw(board: Board): void {
    const [isHoleOver, isGameOver] = [board.phase === 'round_over', board.phase === 'game_over'];
    const [grid, next] = [scoreGrid(board, this.#scores), this.nextLabel(board)];
    const extras = isGameOver ? [podium(board), make('slot', { name: 'result' })] : isHoleOver ? [hands(board)] : [];
    setText(this.#title, title(board));
    setText(this.#spoken, spoken(board));
    this.#body.replaceChildren(grid, ...extras);
    this.note(board.stopped ?? (isHoleOver && !next ? say.scorecardWaitingForHost() : ''));
    this.review.hidden = !this.#ways.review || holesScored(board) === 0;
    this.lobby.hidden = !(board.stopped || (isGameOver && this.#ways.lobby));
    const [forward, other] = isHoleOver ? [this.next, this.again] : [this.again, this.next];
    other.replaceWith(forward);
    forward.hidden = !next;
    setText(forward, next);
  }

  /** Says something above the buttons. */
  note(text: string): void {
    setText(this.#note, text);
  }
}
