/** About the time between two frames. */
export const FRAME = 1000 / 60;

export interface Keyframe {
  /** In milliseconds from the plan's start. */
  at: number;
  value: string;
}

/** One property of one element. It runs straight from each keyframe to the next, and rests before and after them. */
export interface Track {
  element: HTMLElement;
  property: 'transform' | 'opacity';
  keyframes: readonly Keyframe[];
}

/** Moves the tracks of one plan, and keeps that plan's time. */
export interface Executor {
  /** Milliseconds since the plan's start. */
  now(): number;
  /** Shows these tracks from the next `runUntil` on. Gives a function that lets go of their elements. */
  add(tracks: readonly Track[]): () => void;
  /** Plays on at the clock's present rate, and calls back once at this time. It replaces any earlier call. */
  runUntil(time: number, callback: () => void): void;
  /** Nothing is called back after this. */
  stop(): void;
}
