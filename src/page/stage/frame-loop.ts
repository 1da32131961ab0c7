import type { PlaybackHost, ServerMessage } from '../engine/host.js';
import type { Motion } from '../engine/options.js';
import type { Commit, Effect, GolfEvent, Plan } from '../generated/types.js';
import { Clock } from '../motion/clock.js';
import { Overlays } from '../motion/overlays.js';
import { Playback } from '../motion/playback.js';
import type { Guard } from './guard.js';
import { Survey } from './survey.js';

/** A message's events, or a plan that began to play, at this `performance.now()` time. */
export type LogEntry = { at: number; events: GolfEvent[] } | { at: number; plan: Plan };

const LOG_LENGTH = 100;

export interface FrameLoopEvents {
  /** The next step is about to be planned. */
  planning(): void;
  /** Gives what the host's own commit gave. */
  commit(commit: Commit, messages: ServerMessage[]): unknown;
  playing(plan: Plan): void;
  announce(effect: Effect): void;
}

/** @internal Takes steps from the director, one after another, and plays them. */
export class FrameLoop {
  readonly clock = new Clock();
  readonly log: LogEntry[] = [];
  readonly survey: Survey;
  playback: Playback | null = null;
  readonly #host: PlaybackHost;
  readonly #guard: Guard;
  readonly #motion: Motion;
  readonly #events: FrameLoopEvents;
  readonly #overlays: Overlays;
  readonly #whenIdle: (() => void)[] = [];
  #isRunning = false;

  constructor(host: PlaybackHost, guard: Guard, motion: Motion, events: FrameLoopEvents) {
    this.#host = host;
    this.#guard = guard;
    this.#motion = motion;
    this.#events = events;
    this.survey = new Survey(host);
    this.#overlays = new Overlays(host);
  }

  note(entry: { events: GolfEvent[] } | { plan: Plan }): void {
    if (this.log.push({ at: performance.now(), ...entry }) > LOG_LENGTH) this.log.shift();
  }

  /** Plays on, after cutting the current plan short if what has arrived since calls for that. */
  run(): void {
    const endBy = this.#guard.use((director) => director.endBy(this.clock.now()));
    if (typeof endBy === 'number') this.playback?.endBy(endBy);
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      if (!this.playback) this.#events.planning();
      while (!this.playback && this.#step());
    } finally {
      this.#isRunning = false;
    }
    if (!this.playback) for (const resolve of this.#whenIdle.splice(0)) resolve();
  }

  /** Ends what is playing, and shows the newest state at once. */
  skip(): void {
    this.#guard.use((director) => director.skip());
    this.playback?.finish();
    this.run();
  }

  idle(): Promise<void> {
    return new Promise((resolve) => {
      this.#whenIdle.push(resolve);
      this.run();
    });
  }

  #step(): boolean {
    const [guard, survey] = [this.#guard, this.survey];
    const messages: ServerMessage[] = [];
    const step = guard.use((director) => director.next(survey.locate, this.clock.now(), messages));
    survey.planned();
    if (!step) return false;
    const { commit, plan } = step;
    if (commit) {
      guard.undelivered.splice(0, messages.length);
      survey.around(commit.board, () => this.#events.commit(commit, messages));
      // Every player's two opening flips may be in the air at once.
      const { dealing, seats = [] } = commit.board ?? {};
      if (dealing) guard.attempt(() => this.#overlays.stock(2 * seats.length, this.#host.deckColor(0)));
    } else this.note({ plan });
    if (guard.engine) this.#play(plan);
    return true;
  }

  #play(plan: Plan): void {
    this.#events.playing(plan);
    this.playback = new Playback(plan, {
      host: this.#host,
      overlays: this.#overlays,
      clock: this.clock,
      motion: this.#motion,
      announce: this.#events.announce,
      cancel: () => this.skip(),
      report: (error) => this.#guard.report(error),
      ended: () => {
        this.playback = null;
        if (!this.#isRunning) this.run();
      },
    });
    this.playback.start();
  }
}
