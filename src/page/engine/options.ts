import type { DurationName, EasingName, Part, Speed } from '../generated/types.js';

/** From a share of the time to a share of the way. As in anime.js, it may also be a function that gives such a one. */
type EasingFunction = ((time: number) => number) | (() => (time: number) => number);

export interface PaceOptions {
  /** Scales every movement and pause. Default: `'normal'`. */
  speed?: Speed;
  /** Default: follows `prefers-reduced-motion`. */
  reducedMotion?: boolean;
  /** Milliseconds by name. These win over `pageTiming`. */
  timing?: Partial<Record<DurationName, number>>;
  /** In anime.js's spelling, such as `'easeOutQuad'` or `'cubicBezier(0.4, 0, 0.2, 1)'`, or as a function. */
  easing?: Partial<Record<EasingName, string | EasingFunction>>;
  /** Shaped like the existing client's `window.TIMING`, which is the default. `null` ignores that. */
  pageTiming?: object | null;
  /** Parts to switch off. */
  without?: readonly Part[];
  /** @internal The types of unknown message that wait for the display. If it is given, the others do not. */
  waitFor?: readonly string[];
}

export interface DirectorOptions extends PaceOptions {
  /** Makes the CPUs' thinking pauses repeatable. Default: random. */
  seed?: number;
  /** From `record()`. The game goes on from it. */
  record?: unknown;
}

/** Who moves the cards: anime.js in each frame, or the browser's compositor. */
export type Motion = 'anime' | 'browser';

export interface MotionOptions {
  /** Default: `'anime'` if the host gives anime.js, and otherwise `'browser'`. It cannot be changed later. */
  motion?: Motion;
}

export interface StageOptions extends DirectorOptions, MotionOptions {}

export function motionOf(options: MotionOptions | undefined, hasAnime: boolean): Motion {
  const motion = options?.motion ?? (hasAnime ? 'anime' : 'browser');
  if (motion === 'anime' || motion === 'browser') return motion;
  throw Object.assign(new Error('options.motion: expected anime or browser'), { name: 'InputError' });
}

/** Anything but an object is passed on as it is, for Rust to refuse. */
export function withPageTiming(options: PaceOptions | undefined): unknown {
  if (options != null && typeof options !== 'object') return options;
  const { TIMING } = globalThis as { TIMING?: unknown };
  return { ...options, pageTiming: options?.pageTiming === undefined ? TIMING : options.pageTiming };
}
