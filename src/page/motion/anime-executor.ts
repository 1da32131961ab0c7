import type { Anime } from '../engine/host.js';
import type { Clock } from './clock.js';
import { type Executor, FRAME, type Track } from './executor.js';

/** Follows a track with one anime.js animation. It never plays by itself: it would not call back in a hidden tab. */
class Tweens {
  readonly #keyframes: Track['keyframes'];
  readonly #animation: ReturnType<Anime>;
  /** Of the keyframe that the track was last left lying still on. */
  #resting = -1;

  constructor(anime: Anime, { element, property, keyframes }: Track) {
    const stretches = keyframes.flatMap((to, index) => {
      const from = keyframes[index - 1] ?? { ...to, at: 0 };
      return to.at > from.at ? { value: [from.value, to.value], duration: to.at - from.at } : [];
    });
    this.#keyframes = keyframes;
    this.#animation = anime({
      targets: element.style,
      [property]: stretches,
      easing: 'linear',
      round: 1000,
      autoplay: false,
    });
  }

  /** Gives the time until which nothing will change, which is `time` itself while it moves. */
  seek(time: number): number {
    const index = this.#keyframes.filter(({ at }) => at <= time).length;
    const [from, to] = [this.#keyframes[index - 1], this.#keyframes[index]];
    const moves = from && to && from.value !== to.value;
    if (moves || index !== this.#resting) this.#animation.seek(time);
    if (moves) return time;
    this.#resting = index;
    return to?.at ?? Number.POSITIVE_INFINITY;
  }
}

/** Moves tracks by script. It asks for frames only while something moves, and otherwise waits on one timer. */
export class AnimeExecutor implements Executor {
  readonly #anime: Anime | undefined;
  readonly #duration: number;
  readonly #clock: Clock;
  readonly #startedAt: number;
  readonly #tracks = new Set<Tweens>();
  /** The latest time that has been shown. A timer may fire a little early, and a frame's time may lie before it. */
  #reached = 0;
  #frame = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(anime: Anime | undefined, duration: number, clock: Clock) {
    this.#duration = duration;
    this.#anime = anime;
    this.#clock = clock;
    this.#startedAt = clock.now();
  }

  now(real?: number): number {
    return Math.max(this.#reached, this.#clock.now(real) - this.#startedAt);
  }

  add(tracks: readonly Track[]): () => void {
    const anime = this.#anime;
    if (!anime) throw new TypeError("host.anime: expected the function of anime.js, unless motion is 'browser'");
    const added = tracks.map((track) => new Tweens(anime, track));
    for (const tweens of added) this.#tracks.add(tweens);
    return () => {
      for (const tweens of added) this.#tracks.delete(tweens);
    };
  }

  runUntil(end: number, callback: () => void): void {
    this.stop();
    const goTo = (time: number): void => {
      this.#reached = time;
      if (time >= end) callback();
      else this.runUntil(end, callback);
    };
    const time = this.#reached;
    let stillUntil = end;
    for (const tweens of this.#tracks) stillUntil = Math.min(stillUntil, tweens.seek(time));
    // With a timer for the plan's end, the commit has a task to itself, and leaves the next frame only its painting.
    const isEnding = this.#duration - time <= FRAME;
    if (stillUntil - time <= FRAME && this.#tracks.size > 0 && !isEnding) {
      this.#frame = requestAnimationFrame((real) => goTo(Math.min(this.now(real), this.#duration - 1)));
    } else {
      const next = isEnding ? end : stillUntil;
      this.#timer = this.#clock.after(next - this.now(), () => goTo(Math.max(next, this.now())));
    }
  }

  stop(): void {
    if (this.#frame) cancelAnimationFrame(this.#frame);
    if (this.#timer) clearTimeout(this.#timer);
    this.#frame = 0;
    this.#timer = undefined;
  }
}
