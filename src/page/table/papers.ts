import { afterPaint } from '../engine/after-paint.js';
import type { Update } from '../engine/host.js';
import type { Stage } from '../parts/stage.js';
import { Log } from './log.js';
import { confetti } from './results.js';
import { Scorecard, type Ways } from './scorecard.js';
import type { Screen } from './screen.js';
import { Sheets } from './sheets.js';

export interface PapersOptions extends Ways {
  /** The scores of a game that is taken up again. */
  earlier: number[][] | undefined;
  toggled(isOpen: boolean): void;
}

/** The scoresheet and the list of moves: when each is shown, and keeping both up to date. */
export class Papers {
  readonly sheets: Sheets;
  readonly scorecard: Scorecard;
  readonly #log: Log;
  readonly #screen: Screen;
  readonly #stage: Stage;
  #isSideShown = false;
  #isLogDue = false;
  /** A result that was only opened again is not celebrated again. */
  #hasSeenPlay = false;

  constructor(screen: Screen, stage: Stage, options: PapersOptions, signal: AbortSignal) {
    this.#screen = screen;
    this.#stage = stage;
    this.sheets = new Sheets(screen, options.toggled);
    this.scorecard = new Scorecard(options, this.sheets.closeButton(), options.earlier);
    this.#log = new Log(this.sheets.closeButton());
    screen.side.append(this.scorecard.panel, this.#log.panel);
    const observer = new ResizeObserver(([side]) => {
      this.#isSideShown = !!side?.contentRect.width;
      void this.#followLog();
    });
    observer.observe(screen.side);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  follow({ board, changed, messages }: Update): void {
    const { sheets, scorecard } = this;
    const has = (...types: string[]): boolean => messages.some(({ type }) => types.includes(type));
    if (has('game_started')) scorecard.newGame();
    if (!board || (scorecard.dialog.open && has('game_started', 'round_started'))) sheets.close();
    if (!board) return;
    const [isNews, isResult] = [scorecard.follow(board), has('round_over', 'game_over') && board.tallies.length > 0];
    if (isResult || (isNews && scorecard.dialog.open)) scorecard.draw(board);
    if (isResult) sheets.show(scorecard.dialog);
    if (has('game_over') && this.#hasSeenPlay) this.#screen.room.append(...confetti(board));
    this.#hasSeenPlay = board.phase !== 'game_over' || (this.#hasSeenPlay && !has('game_over'));
    if (changed) void this.#followLog();
  }

  show(name: 'scores' | 'moves'): void {
    // The record is of all that has been heard, so the table must not trail it.
    if (name === 'moves') this.#stage.skip();
    const { board } = this.#stage;
    if (!board) return;
    if (name === 'moves') this.#log.drawSheet(this.#stage.record(), board);
    else this.scorecard.draw(board);
    this.sheets.show((name === 'moves' ? this.#log : this.scorecard).dialog);
  }

  /** The list waits for a lull, so that it never tells of a card that has yet to land, nor delays a frame. */
  async #followLog(): Promise<void> {
    const isWanted = this.#isSideShown || this.#log.dialog.open;
    if (!isWanted || this.#isLogDue) return;
    this.#isLogDue = true;
    await this.#stage.idle();
    const [record, { board }] = [this.#stage.record(), this.#stage];
    this.#isLogDue = false;
    await afterPaint();
    if (!record || !board) return;
    if (this.#isSideShown) this.#log.drawPanel(record, board);
    if (this.#log.dialog.open) this.#log.drawSheet(record, board);
  }
}
