import { type Classed, Classes } from '../dom.js';
import type { PlaybackHost } from '../engine/host.js';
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
  /** When a sprite or a mark next begins or ends, or a cue is due. */
  #nextChange = 0;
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
    const classed = this.#marks.map(({ place, state }): Classed => [host.element(place), MARK_CLASSES[state]]);
    const undealt = this.plan.kind === 'deal' ? classed.map(([element]): Classed => [element, 'gd-undealt']) : [];
    this.#classes.set([...classed, ...undealt]);
  }

  finish(): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#stopWaiting();
    for (const mounted of this.#mounted.values()) mounted.remove();
    this.#options.overlays.putAway();
    this.#classes.set([]);
    this.#attempt(({ cards }) => cards.activeAnimations.delete(this.#key));
    this.#fire((cue) => cue.essential);
    this.#options.ended();
  }

  #advance(time: number): void {
    if (this.#isOver) return;
    this.#stopWaiting();
    // In most frames nothing begins or ends, and the cards need only be moved.
    const hasChanges = time >= Math.min(this.#nextChange, this.#length);
    if (hasChanges) this.#fire((cue) => cue.at <= Math.min(time, this.#length));
    if (this.#isOver) return;
    const goesOn =
      time < this.#length &&
      this.#attempt(() => {
        if (hasChanges) this.#arrange(time);
        let stillUntil = this.#nextChange;
        for (const mounted of this.#mounted.values()) stillUntil = Math.min(stillUntil, mounted.seek(time));
        this.#wait(time, stillUntil);
      });
    if (!goesOn) this.finish();
  }

  /** Puts on the page the sprites and marks that belong to this time. */
  #arrange(time: number): void {
    const { sprites, marks } = this.plan;
    const isOn = ({ from, until }: Sprite | Mark): boolean => from <= time && time < until;
    for (const [sprite, mounted] of this.#mounted) {
      if (!isOn(sprite) && this.#mounted.delete(sprite)) mounted.remove();
    }
    for (const sprite of sprites) {
      if (isOn(sprite) && !this.#mounted.has(sprite)) {
        this.#options.overlays.mount(sprite, (mounted) => this.#mounted.set(sprite, mounted));
      }
    }
    const current = marks.filter(isOn);
    if (current.length !== this.#marks.length || current.some((mark, index) => mark !== this.#marks[index])) {
      this.#marks = current;
      this.remark();
    }
    const changes = [...sprites, ...marks].map(({ from, until }) => (from > time ? from : until));
    this.#nextChange = Math.min(...[...changes, ...this.#cues.map(({ at }) => at)].filter((at) => at > time));
  }

  #elapsed(real?: number): number {
    return this.#options.clock.now(real) - this.#startedAt;
  }

  /**
   * Frames are asked for only while something moves. Through a pause one timer does, and so it does for the end:
   * the commit that follows then has a task to itself, and leaves the next frame only its layout and paint.
   */
  #wait(time: number, stillUntil: number): void {
    const { clock } = this.#options;
    const isEnding = this.#length - time <= FRAME;
    if (stillUntil - time <= FRAME && !isEnding && this.#mounted.size > 0) {
      this.#frame = requestAnimationFrame((now) =>
        this.#advance(Math.max(time, Math.min(this.#elapsed(now), this.#length - 1))),
      );
      this.#timer ??= clock.after(this.#length - time + this.plan.watchdog, () => this.finish());
      return;
    }
    const next = Math.min(this.#length, isEnding ? this.#nextChange : stillUntil);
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
    const { clock } = this.#options;
    if (effect.kind === 'sound') host.cards.playSound(effect.sound);
    else if (effect.kind === 'pilePulse') host.cards.pulseDiscard(clock.inRealTime(effect.duration));
    else if (effect.kind === 'pairGlow') {
      const [top, bottom] = [host.element(effect.top), host.element(effect.bottom)];
      if (top && bottom) host.cards.celebratePair(top, bottom, clock.inRealTime(effect.duration));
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
