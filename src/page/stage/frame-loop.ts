import type { Motion } from '../engine/options.js';
import type { Board, Commit, Effect, GolfEvent, Plan, ServerMessage } from '../generated/types.js';
import { Clock } from '../motion/clock.js';
import { Overlays } from '../motion/overlays.js';
import { Playback } from '../motion/playback.js';
import type { Scene } from '../motion/scene.js';
import { type Guard, isPromise } from './guard.js';
import { type Performance, Performers } from './performers.js';
import { Survey } from './survey.js';

/** A message's events, or a plan that began to play, at this `performance.now()` time. */
export type LogEntry = { at: number; events: GolfEvent[] } | { at: number; plan: Plan };

const LOG_LENGTH = 100;

/** @internal */
export interface FrameLoopEvents {
  /** The next step is about to be planned. */
  planning(): void;
  /** Gives what the host's own commit gave. */
  commit(commit: Commit, messages: ServerMessage[]): unknown;
  /** The board of a commit is on the page. */
  shown(events: GolfEvent[]): void;
  announce(effect: Effect): void;
  /** How many milliseconds the host's own animation may take beyond ours. */
  patience(): number;
}

/** @internal Takes steps from the director, one after another, and plays them. */
export class FrameLoop {
  readonly clock = new Clock();
  readonly log: LogEntry[] = [];
  readonly survey: Survey;
  readonly performers: Performers;
  playback: Playback | null = null;
  readonly #scene: Scene;
  readonly #guard: Guard;
  readonly #motion: Motion;
  readonly #events: FrameLoopEvents;
  readonly #overlays: Overlays;
  readonly #whenIdle: (() => void)[] = [];
  #board: Board | null = null;
  #performance: Performance | undefined;
  /** The commit that the host is still drawing. */
  #drawing: Commit | undefined;
  /** For a host that draws late, a plan's cards stay where they landed until it has drawn them. */
  #drawsLate = false;
  #clearAway: (() => void) | undefined;
  #isRunning = false;

  constructor(scene: Scene, guard: Guard, motion: Motion, events: FrameLoopEvents) {
    this.#scene = scene;
    this.#guard = guard;
    this.#motion = motion;
    this.#events = events;
    this.survey = new Survey(scene, guard);
    this.performers = new Performers(scene, guard);
    this.#overlays = new Overlays(scene);
  }

  get isIdle(): boolean {
    return !this.playback && !this.#drawing;
  }

  /** Something is on its way to a place that was measured. */
  get isMoving(): boolean {
    return !!this.#performance || !!this.playback?.plan.sprites.length;
  }

  note(entry: { events: GolfEvent[] } | { plan: Plan }): void {
    if (this.log.push({ at: performance.now(), ...entry }) > LOG_LENGTH) this.log.shift();
  }

  /** Plays on, after cutting the current plan short if what has arrived since calls for that. */
  run(): void {
    const endBy = this.playback && this.#guard.use((director) => director.endBy(this.clock.now()));
    if (typeof endBy === 'number') this.playback?.endBy(endBy);
    this.#takeSteps();
  }

  /** Ends what is playing, and shows the newest state at once. */
  skip(): void {
    this.#guard.use((director) => director.skip());
    this.playback?.finish();
    this.run();
  }

  /** Ends what is playing, when the director has nothing to follow it. */
  stop(): void {
    this.#drawing = undefined;
    this.playback?.finish();
    this.#sweep();
    this.#takeSteps();
  }

  idle(): Promise<void> {
    return new Promise((resolve) => {
      this.#whenIdle.push(resolve);
      this.run();
    });
  }

  #takeSteps(first?: () => void): void {
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      first?.();
      if (this.isIdle) this.#events.planning();
      while (this.isIdle && this.#step());
    } finally {
      this.#isRunning = false;
    }
    if (this.isIdle) for (const resolve of this.#whenIdle.splice(0)) resolve();
  }

  #step(): boolean {
    const messages: ServerMessage[] = [];
    const step = this.#guard.use((director) => director.next(this.survey.locate, this.clock.now(), messages));
    this.survey.planned();
    if (step?.commit) this.#commit(step.commit, messages, step.plan);
    else {
      this.#sweep();
      if (!step) return false;
      this.note({ plan: step.plan });
      this.#play(step.plan);
    }
    return true;
  }

  #commit(commit: Commit, messages: ServerMessage[], plan: Plan): void {
    this.#guard.undelivered.splice(0, messages.length);
    this.#board = commit.board;
    this.#drawing = commit;
    const drawn = (): void => {
      // The stage may have been reset meanwhile.
      if (this.#drawing !== commit) return;
      this.#drawing = undefined;
      this.#sweep();
      // Every player's two opening flips may be in the air at once.
      const { dealing, seats = [] } = commit.board ?? {};
      if (dealing) this.#guard.attempt(() => this.#overlays.stock(2 * seats.length, this.#scene.deckColor(0)));
      if (plan.cues.length > 0) this.#play(plan);
      this.#events.shown(commit.events);
    };
    const outcome = this.survey.around(commit.board, () => this.#events.commit(commit, messages));
    if (isPromise(outcome)) {
      this.#drawsLate = true;
      void outcome.then(() => this.#takeSteps(drawn));
    } else drawn();
  }

  #play(planned: Plan): void {
    const performance = this.performers.begin(planned, this.#board, this.#events.patience());
    const playback = new Playback(performance?.plan ?? planned, {
      scene: this.#scene,
      overlays: this.#overlays,
      clock: this.clock,
      motion: this.#motion,
      announce: this.#events.announce,
      // The existing client's animations begin by cancelling all others, which must not end their own step.
      cancel: performance ? undefined : () => this.skip(),
      report: (error) => this.#guard.report(error),
      ended: () => {
        this.playback = null;
        this.#performance = undefined;
        this.#clearAway = () => {
          playback.clearAway();
          performance?.end();
        };
        if (!this.#drawsLate) this.#sweep();
        this.#takeSteps();
      },
    });
    this.playback = playback;
    this.#performance = performance;
    void performance?.finished.then(() => playback.finish());
    // The host's function may have destroyed the stage.
    if (this.#guard.engine) playback.start();
    else playback.finish();
  }

  #sweep(): void {
    const clearAway = this.#clearAway;
    this.#clearAway = undefined;
    clearAway?.();
  }
}
