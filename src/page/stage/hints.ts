import type { Advice } from '../generated/types.js';
import * as say from '../generated/words.js';
import { alternativesTo } from './alternatives.js';
import type { Display } from './display.js';
import type { FrameLoop } from './frame-loop.js';
import type { Guard } from './guard.js';
import type { Pace } from './pace.js';
import type { Strip, Words } from './strip.js';

export interface Guide extends Words {
  /** Its move is highlighted, until play moves on. */
  advice?: Advice | null | undefined;
}

/** @internal Shows advice: its move on the table, and its words in the strip. */
export class Hints {
  readonly #guard: Guard;
  readonly #loop: FrameLoop;
  readonly #display: Display;
  readonly #strip: Strip;
  readonly #pace: Pace;
  /** What the guide advises, which is lit again when a hint is put away. */
  #guided: Advice | null = null;

  constructor(guard: Guard, loop: FrameLoop, display: Display, strip: Strip, pace: Pace) {
    this.#guard = guard;
    this.#loop = loop;
    this.#display = display;
    this.#strip = strip;
    this.#pace = pace;
  }

  /** Whether there is a decision to advise on. If not, it says why. */
  isPossible(): boolean {
    const hasUnknownRule = this.#guard.use((director) => director.hasUnknownRule());
    const isPossible = !hasUnknownRule && !!this.#guard.use((director) => director.isDeciding());
    if (!isPossible) this.notify(say.hintNone(), hasUnknownRule ? say.hintUnknownRule() : say.hintNothingToDecide());
    return isPossible;
  }

  show(advice: Advice | null): void {
    if (this.#highlight(advice) && advice) {
      this.#strip.set('hint', {
        title: say.hintTitle({ move: advice.title }),
        text: say.hintText({ reason: advice.reason }),
        details: alternativesTo(advice),
        duration: this.#pace.durations.hintNotice,
        dismissed: () => this.#highlight(this.#guided),
      });
    } else this.#strip.set('hint', null);
  }

  showGuide(guide: Guide | null): void {
    const [before, advice] = [this.#guided, guide?.advice ?? null];
    if (advice || before) this.#highlight(advice);
    this.#guided = advice;
    this.#strip.set('guide', guide);
  }

  notify(title: string, text: string): void {
    this.#strip.notify({ kind: 'notice', title, text, duration: this.#pace.durations.ruleNotice }, true);
    this.#strip.set('hint', null);
  }

  /** Play has moved on. The commit that follows takes the highlight off. */
  drop(): void {
    this.#guided = null;
    this.#display.hinted = [];
    this.#strip.set('hint', null);
  }

  /** False if there is no advice, or the viewer has moved since it was asked for. */
  #highlight(advice: Advice | null): boolean {
    const isStale = this.#loop.playback?.plan.marks.some(({ state }) => state === 'pending');
    const action = isStale ? undefined : advice?.action;
    if (!action && this.#display.hinted.length === 0) return false;
    if (action) {
      this.#loop.skip();
      this.#guard.use((director) => director.hinted(action));
    }
    this.#display.hinted = (action && this.#guard.use((director) => director.placesOf(action))) ?? [];
    this.#display.decorate();
    return !!action;
  }
}
