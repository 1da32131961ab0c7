import type { Clock } from './clock.js';
import type { Executor, Track } from './executor.js';

/** An animation of nothing that ends at this time. It is all delay, so the browser spends no frames on it. */
const lasting = (delay: number): Animation => document.documentElement.animate(null, { delay });

function animate({ element, property, keyframes }: Track): Animation {
  const delay = keyframes[0]?.at ?? 0;
  const duration = (keyframes.at(-1)?.at ?? 0) - delay;
  const frames = keyframes.map(({ at, value }) => ({ offset: (at - delay) / duration, [property]: value }));
  // With the fill, a card rests where it landed for as long as the main thread is late.
  return element.animate(frames, { delay, duration, fill: 'both' });
}

/** Hands each track to the browser once. Its compositor then moves them, with no script between two callbacks. */
export class BrowserExecutor implements Executor {
  readonly #clock: Clock;
  /** Keeps the plan's time. Every other animation is in step with it. */
  readonly #leader: Animation;
  readonly #followers = new Set<Animation>();
  #alarm: Animation | undefined;

  constructor(duration: number, clock: Clock) {
    this.#clock = clock;
    this.#leader = lasting(duration);
    this.#keepPace();
  }

  now(): number {
    return Number(this.#leader.currentTime);
  }

  add(tracks: readonly Track[]): () => void {
    const added = tracks.map((track) => this.#enlist(animate(track)));
    return () => {
      for (const animation of added) this.#dismiss(animation);
    };
  }

  runUntil(time: number, callback: () => void): void {
    this.#keepPace();
    if (this.#alarm) this.#dismiss(this.#alarm);
    const alarm = this.#enlist(lasting(time));
    this.#alarm = alarm;
    alarm.finished.then(
      () => this.#followers.has(alarm) && callback(),
      // It was cancelled. If that was not by us, the watchdog ends the plan.
      () => undefined,
    );
  }

  stop(): void {
    for (const animation of [this.#leader, ...this.#followers]) this.#dismiss(animation);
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

  #dismiss(animation: Animation): void {
    this.#followers.delete(animation);
    animation.cancel();
  }
}
