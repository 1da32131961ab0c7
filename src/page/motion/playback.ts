import type { PlaybackHost } from '../api/host.js';
import { Classes } from '../dom.js';
import type { Cue, Effect, Mark, MarkState, Plan, Sprite } from '../generated/types.js';
import type { Clock } from './clock.js';
import type { Mounted, Overlays } from './overlays.js';

const MARK_CLASSES: Record<MarkState, string> = {
  covered: 'gd-covered',
  spotlit: 'revealing',
  pending: 'gd-pending',
  counted: 'gd-counted',
  winning: 'gd-winning',
};

export interface PlaybackOptions {
  host: PlaybackHost;
  overlays: Overlays;
  clock: Clock;
  /** Takes the effects that are words. */
  announce?(effect: Effect): void;
  /** Someone has called `cancelAll()` on the host's animations. */
  cancel(): void;
  report(error: unknown): void;
  ended(): void;
}

/** About the time between two frames. */
const FRAME = 1000 / 60;

let playbacks = 0;

/** One plan being played. It owns its elements and timers, and `finish` is the only way that it ends. */
export class Playback {
  readonly plan: Plan;
  readonly #options: PlaybackOptions;
  readonly #key = `golf-director-${++playbacks}`;
  readonly #startedAt: number;
  readonly #mounted = new Map<Sprite, Mounted>();
  readonly #classes = new Classes();
  #marks: Mark[] = [];
  #cues: Cue[];
  #length: number;
  #frame = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isOver = false;

  constructor(plan: Plan, options: PlaybackOptions) {
    this.plan = plan;
    this.#options = options;
    this.#startedAt = options.clock.now();
    this.#cues = plan.cues;
    this.#length = plan.duration;
  }

  start(): void {
    if (this.#length > 0) {
      this.#attempt(({ cards }) => cards.activeAnimations.set(this.#key, { pause: this.#options.cancel }));
    }
    this.#advance(0);
  }

  /** Cuts the plan short at this time on its clock, if it would run longer. */
  endBy(time: number): void {
    this.#length = Math.min(this.#length, time - this.#startedAt);
    this.#advance(this.#elapsed());
  }

  /** Puts the marks on the host's elements again, after it has replaced them. */
  remark(): void {
    const { host } = this.#options;
    this.#classes.set(this.#marks.map(({ place, state }) => [host.element(place), MARK_CLASSES[state]]));
  }

  finish(): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#stopWaiting();
    for (const mounted of this.#mounted.values()) mounted.remove();
    this.#classes.set([]);
    this.#attempt(({ cards }) => cards.activeAnimations.delete(this.#key));
    this.#fire((cue) => cue.essential);
    this.#options.ended();
  }

  #advance(time: number): void {
    if (this.#isOver) return;
    this.#stopWaiting();
    this.#fire((cue) => cue.at <= Math.min(time, this.#length));
    if (this.#isOver) return;
    if (time < this.#length && this.#attempt(() => this.#draw(time))) this.#wait(time);
    else this.finish();
  }

  #draw(time: number): void {
    const isOn = ({ from, until }: Sprite | Mark): boolean => from <= time && time < until;
    for (const sprite of this.plan.sprites) {
      if (isOn(sprite)) {
        if (!this.#mounted.has(sprite)) {
          this.#options.overlays.mount(sprite, (mounted) => this.#mounted.set(sprite, mounted));
        }
        this.#mounted.get(sprite)?.seek(time);
      } else if (this.#mounted.has(sprite)) {
        this.#mounted.get(sprite)?.remove();
        this.#mounted.delete(sprite);
      }
    }
    const marks = this.plan.marks.filter(isOn);
    if (marks.length !== this.#marks.length || marks.some((mark, index) => mark !== this.#marks[index])) {
      this.#marks = marks;
      this.remark();
    }
  }

  #elapsed(real?: number): number {
    return this.#options.clock.now(real) - this.#startedAt;
  }

  /**
   * Frames are asked for only while something moves. Through a pause one timer does, and so it does for the end:
   * the commit that follows then has a task to itself, and leaves the next frame only its layout and paint.
   */
  #wait(time: number): void {
    const { sprites, marks } = this.plan;
    const { clock } = this.#options;
    const isMoving = sprites.some(({ from, body }) => from <= time && time < (body.at(-1)?.at ?? from));
    if (isMoving && this.#length - time > FRAME) {
      this.#frame = requestAnimationFrame((now) =>
        this.#advance(Math.max(time, Math.min(this.#elapsed(now), this.#length - 1))),
      );
      this.#timer ??= clock.after(this.#length - time + this.plan.watchdog, () => this.finish());
      return;
    }
    const changes = [...sprites, ...marks].flatMap(({ from, until }) => [from, until]);
    const next = Math.min(this.#length, ...[...changes, ...this.#cues.map(({ at }) => at)].filter((at) => at > time));
    clearTimeout(this.#timer);
    this.#timer = clock.after(next - this.#elapsed(), () => {
      this.#timer = undefined;
      this.#advance(Math.max(next, this.#elapsed()));
    });
  }

  #stopWaiting(): void {
    // While frames run, the timer is the watchdog, which stays set from one frame to the next.
    if (this.#isOver || !this.#frame) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }
    if (this.#frame) cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  #fire(isDue: (cue: Cue) => boolean): void {
    const due = this.#cues.filter(isDue);
    this.#cues = this.#cues.filter((cue) => !isDue(cue));
    for (const { effect } of due) this.#attempt((host) => this.#perform(effect, host));
  }

  #perform(effect: Effect, host: PlaybackHost): void {
    if (effect.kind === 'sound') host.cards.playSound(effect.sound);
    else if (effect.kind === 'pilePulse') host.cards.pulseDiscard(effect.duration);
    else if (effect.kind === 'pairGlow') {
      const [top, bottom] = [host.element(effect.top), host.element(effect.bottom)];
      if (top && bottom) host.cards.celebratePair(top, bottom, effect.duration);
    } else this.#options.announce?.(effect);
  }

  /** Runs the host's code. False if it threw. */
  #attempt(action: (host: PlaybackHost) => unknown): boolean {
    try {
      action(this.#options.host);
      return true;
    } catch (error) {
      this.#options.report(error);
      return false;
    }
  }
}
