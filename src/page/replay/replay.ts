import type { Host } from '../engine/host.js';
import { wasm } from '../engine/loader.js';
import type { MotionOptions, PaceOptions } from '../engine/options.js';
import type { Board, DurationName, PlayerId, ReplayStep, ScriptedStep } from '../generated/types.js';
import { PARTS } from '../parts/index.js';
import { StageCore } from '../stage/core.js';
import { createControls } from './controls.js';

export interface ReplayOptions extends PaceOptions, MotionOptions {
  /** Default: the record's last. */
  hole?: number;
  /** Whose seat the hole is seen from. Default: the record's viewer. */
  player?: PlayerId;
}

/** Shows one hole of a record in a host. It fires `change` when its position or `isPlaying` changes. */
export class Replay extends EventTarget {
  readonly hole: number;
  /** Every hole that the record has some of. */
  readonly holes: readonly number[];
  readonly steps: readonly ReplayStep[];
  readonly #script: ScriptedStep[];
  readonly #stage: StageCore;
  readonly #alive = new AbortController();
  #position = 0;
  #playing: AbortController | null = null;

  /** Shows the hole's first step. A bad record or option throws before the host is touched. */
  constructor(host: Host, record: unknown, options: ReplayOptions = {}) {
    super();
    const script = wasm().replayScript(record, options);
    this.hole = script.hole;
    this.holes = script.holes;
    this.steps = script.steps.map(({ step }) => step);
    this.#script = script.steps;
    this.#stage = new StageCore(host, options, PARTS);
    this.seek(0);
  }

  /** The index of the step that is shown, or is being played. */
  get position(): number {
    return this.#position;
  }

  get isPlaying(): boolean {
    return this.#playing !== null;
  }

  get board(): Board | null {
    return this.#stage.board;
  }

  /** The timing table, in milliseconds, before the speed is applied. */
  get timing(): Readonly<Record<DurationName, number>> {
    return this.#stage.timing;
  }

  /** The position that shows one of the record's entries. */
  positionOf(entry: number): number {
    const position = this.steps.findIndex((step) => step.entry >= entry);
    return position < 0 ? this.steps.length - 1 : position;
  }

  /** Pauses, and shows a step at once. A position past either end is that end. */
  seek(position: number): void {
    if (!Number.isInteger(position)) throw new TypeError('position: expected a whole number');
    this.#stop();
    this.#stage.reset();
    this.#go(Math.max(0, Math.min(position, this.steps.length - 1)), 'jump');
  }

  /** Pauses, ends any animation, and plays the next step. */
  next(): void {
    this.pause();
    this.#advance();
  }

  previous(): void {
    this.seek(this.#position - 1);
  }

  /** Plays on to the end of the hole. From either end, it begins with the deal. */
  play(): void {
    if (this.#playing || this.#alive.signal.aborted) return;
    const restarts = this.#position === 0 || this.#isAtEnd;
    if (restarts) this.seek(0);
    this.#playing = new AbortController();
    const { signal } = this.#playing;
    if (restarts) this.#go(0, 'forward');
    else this.#advance();
    void this.#playOn(signal);
  }

  /** The step that is under way plays out. */
  pause(): void {
    if (!this.#playing) return;
    this.#stop();
    this.dispatchEvent(new Event('change'));
  }

  /** Resolves when nothing is moving. */
  idle(): Promise<void> {
    return this.#stage.idle();
  }

  configure(options: PaceOptions): void {
    this.#stage.configure(options);
  }

  /** Adds a caption, buttons and a slider to `parent`. The arrow keys, Home and End work anywhere in `keys`. */
  addControls(parent: HTMLElement, keys: HTMLElement = parent): void {
    const { signal } = this.#alive;
    if (signal.aborted) return;
    const controls = parent.appendChild(createControls(this, keys, signal));
    signal.addEventListener('abort', () => controls.remove());
  }

  /** Takes everything of ours off the page, and frees the wasm memory. */
  destroy(): void {
    this.#stop();
    this.#alive.abort();
    this.#stage.destroy();
  }

  get #isAtEnd(): boolean {
    return this.#position === this.steps.length - 1;
  }

  #advance(): void {
    this.#stage.skip();
    if (!this.#isAtEnd) this.#go(this.#position + 1, 'forward');
  }

  #go(position: number, way: 'forward' | 'jump'): void {
    if (this.#alive.signal.aborted) return;
    this.#position = position;
    for (const message of this.#script[position]?.[way] ?? []) this.#stage.receive(message);
    this.dispatchEvent(new Event('change'));
  }

  async #playOn(signal: AbortSignal): Promise<void> {
    await this.#stage.idle();
    if (signal.aborted) return;
    if (this.#isAtEnd) return this.pause();
    const timer = setTimeout(() => {
      this.#advance();
      void this.#playOn(signal);
    }, this.#stage.timing.replayRest);
    signal.onabort = () => clearTimeout(timer);
  }

  #stop(): void {
    this.#playing?.abort();
    this.#playing = null;
  }
}
