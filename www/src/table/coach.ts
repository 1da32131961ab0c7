import type { Stage } from 'golf-director';
import * as say from '../generated/words.js';
import { advance, isAllUp, type Progress, type Situation, TOPICS } from './topics.js';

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
  #progress: Progress;
  /** The decision that is under way. The words stay until it has been made. */
  #step = '';
  /** In this step the game has waited for the player, whose eyes were not on a dragged card. */
  #couldRead = false;
  #isOn = true;

  constructor(stage: Stage, signal: AbortSignal, options: CoachOptions) {
    this.#stage = stage;
    this.#options = options;
    this.#progress = options.progress ?? { read: [], due: [] };
    signal.addEventListener('abort', () => this.#stop());
  }

  /** Call it when the board has changed. */
  follow(): void {
    // Advice waits for the cards to land, since showing it would cut their flight short, and for that frame.
    if (!this.#stage.board?.decision) this.#speak();
    void this.#stage.idle().then(() => this.#speak());
  }

  #speak(): void {
    const { board } = this.#stage;
    if (!board || !this.#isOn) return;
    const advice = board.decision && this.#stage.advise();
    const advised = advice?.action;
    const pairs = advised?.type === 'swap' && this.#stage.swapPreview(advised.position)?.pairs === true;
    const step = board.dealing ? 'open' : isAllUp(board) ? 'over' : (board.decision?.kind ?? board.phase);
    if (step !== this.#step) this.#beginStep({ board, advised, pairs });
    this.#step = step;
    this.#couldRead ||= Boolean(advice) && !this.#options.isDragging();

    // The hole's end is the last chance for whatever is still due.
    const shown = this.#progress.due.slice(0, step === 'over' ? undefined : 1);
    const topics = TOPICS.filter(({ key }) => shown.includes(key)).map((topic) => topic.text());
    const text = topics.join(' ') || (advice ? say.guideReason({ reason: advice.reason }) : say.guideWatch());
    const skip = (): void => {
      this.#stop();
      this.#options.skipped();
    };
    const title = advice ? say.guideMove({ move: advice.title }) : undefined;
    this.#stage.showGuide({ title, text, advice, button: { label: say.guideSkip(), press: skip } });
  }

  #beginStep(situation: Situation): void {
    this.#progress = advance(this.#progress, this.#couldRead, situation);
    this.#couldRead = false;
    this.#options.progressed(this.#progress);
  }

  #stop(): void {
    this.#isOn = false;
    this.#stage.showGuide(null);
  }
}
