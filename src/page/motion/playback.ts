import { type Classed, Classes } from '../dom.js';
import type { Motion } from '../engine/options.js';
import type { Cue, Effect, Mark, MarkState, Plan, Sprite } from '../generated/types.js';
import { AnimeExecutor } from './anime-executor.js';
import { BrowserExecutor } from './browser-executor.js';
import type { Clock } from './clock.js';
import type { Executor } from './executor.js';
import type { Overlays } from './overlays.js';
import type { Scene } from './scene.js';
import { settleStill } from './tracks.js';

const MARK_CLASSES: Record<MarkState, string> = {
  covered: 'gd-covered',
  spotlit: 'revealing',
  pending: 'gd-pending',
  counted: 'gd-counted',
  winning: 'gd-winning',
};

export interface PlaybackOptions {
  scene: Scene;
  overlays: Overlays;
  clock: Clock;
  motion: Motion;
  /** Takes the effects that are words. */
  announce(effect: Effect): void;
  /** Someone has called `cancelAll()` on the host's animations. */
  cancel?: (() => void) | undefined;
  report(error: unknown): void;
  ended(): void;
}

/** With nothing to move, the anime executor is only a timer, which does not wait for a frame. */
const executorFor = (plan: Plan, { motion, scene, clock }: PlaybackOptions): Executor =>
  motion === 'browser' && plan.sprites.length > 0
    ? new BrowserExecutor(plan.duration + plan.watchdog, clock)
    : new AnimeExecutor(scene.anime, plan.duration, clock);

let playbacks = 0;

/** One plan being played. It owns its elements and timers. `finish` is the only way that it ends, and `clearAway` follows. */
export class Playback {
  readonly plan: Plan;
  readonly #options: PlaybackOptions;
  readonly #key = `golf-director-${++playbacks}`;
  readonly #executor: Executor;
  /** For each sprite on the page, the steps that take it off. */
  readonly #mounted = new Map<Sprite, (() => void)[]>();
  readonly #classes = new Classes();
  #marks: Mark[] = [];
  #cues: Cue[];
  #length: number;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #isOver = false;

  constructor(plan: Plan, options: PlaybackOptions) {
    this.plan = plan;
    this.#options = options;
    this.#executor = executorFor(plan, options);
    this.#cues = plan.cues;
    this.#length = plan.duration;
  }

  start(): void {
    const { cancel } = this.#options;
    if (cancel && this.#length > 0)
      this.#attempt(({ cards }) => cards.activeAnimations.set(this.#key, { pause: cancel }));
    this.#watch();
    this.#advance(0);
  }

  /** Cuts the plan short at this time on its clock, if it would run longer. */
  endBy(time: number): void {
    const length = this.#executor.now() + time - this.#options.clock.now();
    if (length >= this.#length) return;
    this.#length = length;
    this.keepPace();
  }

  /** Call it when the clock's rate has changed. */
  keepPace(): void {
    this.#watch();
    this.#advance(this.#executor.now());
  }

  /** Puts the marks on the host's elements again, after it has replaced them. */
  remark(): void {
    const { scene } = this.#options;
    const classed = this.#marks.map(({ place, state }): Classed => [scene.element(place), MARK_CLASSES[state]]);
    const undealt = this.plan.kind === 'deal' ? classed.map(([element]): Classed => [element, 'gd-undealt']) : [];
    this.#classes.set([...classed, ...undealt]);
  }

  finish(): void {
    if (this.#isOver) return;
    this.#isOver = true;
    clearTimeout(this.#watchdog);
    this.#executor.stop();
    this.#attempt(({ cards }) => cards.activeAnimations.delete(this.#key));
    this.#fire((cue) => cue.essential);
    this.#options.ended();
  }

  /** Takes a finished plan's cards and marks off the page. */
  clearAway(): void {
    for (const sprite of this.#mounted.keys()) this.#unmount(sprite);
    this.#options.overlays.putAway();
    this.#classes.set([]);
  }

  /** Ends the plan if its frames stop coming. */
  #watch(): void {
    if (this.#isOver || this.plan.sprites.length === 0) return;
    clearTimeout(this.#watchdog);
    const patience = this.#length - this.#executor.now() + this.plan.watchdog;
    this.#watchdog = this.#options.clock.after(patience, () => this.finish());
  }

  #advance(time: number): void {
    if (this.#isOver) return;
    this.#fire((cue) => cue.at <= Math.min(time, this.#length));
    if (this.#isOver) return;
    const goesOn =
      time < this.#length &&
      this.#attempt(() => {
        this.#arrange(time);
        const next = this.#changeAfter(time);
        this.#executor.runUntil(next, () => this.#advance(Math.max(next, this.#executor.now())));
      });
    if (!goesOn) this.finish();
  }

  /** Puts on the page the sprites and marks that belong to this time. */
  #arrange(time: number): void {
    const { sprites, marks } = this.plan;
    const isOn = ({ from, until }: Sprite | Mark): boolean => from <= time && time < until;
    for (const sprite of this.#mounted.keys()) if (!isOn(sprite)) this.#unmount(sprite);
    for (const sprite of sprites) if (isOn(sprite) && !this.#mounted.has(sprite)) this.#mount(sprite);
    const current = marks.filter(isOn);
    if (current.length !== this.#marks.length || current.some((mark, index) => mark !== this.#marks[index])) {
      this.#marks = current;
      this.remark();
    }
  }

  /** When a sprite or a mark next begins or ends, a cue is due, or the plan is over. */
  #changeAfter(time: number): number {
    const edges = [...this.plan.sprites, ...this.plan.marks].map(({ from, until }) => (from > time ? from : until));
    return Math.min(this.#length, ...[...edges, ...this.#cues.map(({ at }) => at)].filter((at) => at > time));
  }

  #mount(sprite: Sprite): void {
    const undo: (() => void)[] = [];
    this.#mounted.set(sprite, undo);
    const tracks = this.#options.overlays.mount(sprite, (remove) => undo.push(remove));
    undo.push(this.#executor.add(settleStill(tracks)));
  }

  #unmount(sprite: Sprite): void {
    for (const step of this.#mounted.get(sprite) ?? []) step();
    this.#mounted.delete(sprite);
  }

  #fire(isDue: (cue: Cue) => boolean): void {
    const due = this.#cues.filter(isDue);
    this.#cues = this.#cues.filter((cue) => !isDue(cue));
    for (const { effect } of due) this.#attempt((scene) => this.#perform(effect, scene));
  }

  #perform(effect: Effect, scene: Scene): void {
    const { clock } = this.#options;
    if (effect.kind === 'sound') scene.cards.playSound(effect.sound);
    else if (effect.kind === 'pilePulse') scene.cards.pulseDiscard(clock.inRealTime(effect.duration));
    else if (effect.kind === 'pairGlow') {
      const [top, bottom] = [scene.element(effect.top), scene.element(effect.bottom)];
      if (top && bottom) scene.cards.celebratePair(top, bottom, clock.inRealTime(effect.duration));
    } else this.#options.announce(effect);
  }

  /** Runs the host's code. False if it threw. */
  #attempt(action: (scene: Scene) => unknown): boolean {
    try {
      action(this.#options.scene);
      return true;
    } catch (error) {
      this.#options.report(error);
      return false;
    }
  }
}
