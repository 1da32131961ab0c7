import type { Stage } from 'golf-director';
import * as say from '../generated/words.js';
import { advance, isAllUp, type Progress, TOPICS } from './topics.js';

interface CoachOptions {
  /** From the saved game. */
  progress: Progress | undefined;
  isDragging(): boolean;
  progressed(progress: Progress): void;
  skipped(): void;
}

/** Guides a first hole: says one thing at a time, and lights up the move to make. */
export class Coach {
  readonly #stage: Stage;
  readonly #options: CoachOptions;
  readonly #closed: AbortSignal;
  #progress: Progress;
  /** The decision that is under way. The words stay until it has been made. */
  #step = '';
  /** In this step the player's eyes were not on a dragged card. */
  #wasRead = false;
  #isSkipped = false;

  constructor(stage: Stage, closed: AbortSignal, options: CoachOptions) {
    this.#stage = stage;
    this.#closed = closed;
    this.#options = options;
    this.#progress = options.progress ?? { read: [], due: [] };
  }

  /** Call it when the board has changed. */
  follow(): void {
    // Advice waits for the cards to land, since showing it would cut their flight short.
    if (!this.#stage.board?.decision) this.#speak();
    void this.#stage.idle().then(() => this.#speak());
  }

  #speak(): void {
    const { board } = this.#stage;
    if (!board || this.#isSkipped || this.#closed.aborted) return;
    const advice = board.decision && this.#stage.advise();
    const step = board.dealing ? 'open' : isAllUp(board) ? 'over' : (board.decision?.kind ?? board.phase);
    if (step !== this.#step) {
      this.#progress = advance(this.#progress, this.#wasRead, { board, advice });
      this.#options.progressed(this.#progress);
      [this.#step, this.#wasRead] = [step, false];
    }
    this.#wasRead ||= !this.#options.isDragging();

    const topics = TOPICS.filter(({ key }) => this.#progress.due.includes(key)).map((topic) => topic.text());
    this.#stage.showGuide({
      title: advice ? say.guideMove({ move: advice.title }) : undefined,
      text: topics.join(' ') || (advice ? say.guideReason({ reason: advice.reason }) : say.guideWatch()),
      advice,
      button: { label: say.guideSkip(), press: () => this.#skip() },
    });
  }

  #skip(): void {
    this.#isSkipped = true;
    this.#stage.skip();
    this.#stage.showGuide(null);
    this.#options.skipped();
  }
}
