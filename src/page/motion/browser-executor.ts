import type { Clock } from './clock.js';
import { type Executor, FRAME, type Track } from './executor.js';

/** Hands each track to the browser once. Its compositor then moves them, with no script between two callbacks. */
export class BrowserExecutor implements Executor {
  readonly #clock: Clock;
  /** How long every animation lasts. One that ended before it was let go would wake the main thread for several frames. */
  readonly #lifetime: number;
  /** An animation of nothing, which keeps the plan's time. The others are in step with it. */
  readonly #leader: Animation;
  readonly #followers = new Set<Animation>();
  /** The time of the last callback, which may come just before the frame that shows that time. */
  #reached = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(lifetime: number, clock: Clock) {
    this.#clock = clock;
    this.#lifetime = lifetime;
    // It is all delay, so the browser spends no frames on it.
    this.#leader = document.documentElement.animate(null, { delay: lifetime });
    this.#keepPace();
  }

  now(): number {
    return Math.max(this.#reached, Number(this.#leader.currentTime));
  }

  add(tracks: readonly Track[]): () => void {
    const added = tracks.map((track) => this.#enlist(this.#animate(track)));
    return () => {
      for (const animation of added) {
        this.#followers.delete(animation);
        animation.cancel();
      }
    };
  }

  /**
   * A timer wakes us, and the animation's clock says whether it is time. An animation's own events come only within a
   * frame, so each sound would cost one, and a commit would share its task with the painting.
   */
  runUntil(time: number, callback: () => void): void {
    this.#keepPace();
    clearTimeout(this.#timer);
    this.#timer = this.#clock.after(time - Number(this.#leader.currentTime), () => {
      if (this.#clock.inRealTime(time - this.now()) > FRAME) return this.runUntil(time, callback);
      this.#reached = time;
      callback();
    });
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#leader.cancel();
  }

  /** The last value is held, so a card rests where it landed for as long as the main thread is late. */
  #animate({ element, property, keyframes }: Track): Animation {
    const duration = this.#lifetime;
    const held = [{ ...keyframes[0], at: 0 }, ...keyframes, { ...keyframes.at(-1), at: duration }];
    const frames = held.map(({ at, value }) => ({ offset: at / duration, [property]: value }));
    return element.animate(frames, { duration, fill: 'forwards' });
  }

  #keepPace(): void {
    const rate = 1 / this.#clock.inRealTime(1);
    if (rate === this.#leader.playbackRate) return;
    this.#leader.playbackRate = rate;
    for (const animation of this.#followers) this.#enlist(animation);
  }

  #enlist(animation: Animation): Animation {
    const { playbackRate, startTime, currentTime } = this.#leader;
    animation.playbackRate = playbackRate;
    // The leader has no start time before its first frame. All that waits for that frame then starts together.
    if (startTime === null) animation.currentTime = currentTime;
    else animation.startTime = startTime;
    this.#followers.add(animation);
    return animation;
  }
}
