import type { Anime } from '../engine/host.js';

export interface Keyframe {
  at: number;
}

/** The insides of an anime.js 3.2.2 instance, as far as aiming it anew needs them. */
interface Instance {
  seek(time: number): void;
  animations: [{ tweens: [Record<'from' | 'to', { numbers: number[] }>] }];
}

/** The length of every tween. Only its inside is sought: anime.js ignores a second seek to either end. */
const SPAN = 1000;
const NEARLY = 1e-4;

/**
 * One property of one element, moved by one anime.js tween, which never plays by itself.
 *
 * Building a tween for each keyframe costs a millisecond a card, so this one is aimed at each stretch in turn.
 */
export class Track<Frame extends Keyframe> {
  readonly #instance: Instance;
  readonly #numbersOf: (frame: Frame) => number[];
  #frames: readonly Frame[] = [];
  #stretch = -1;
  #isStill = false;

  /** `pattern` is any value of the property, with as many numbers in it as `numbersOf` gives. */
  constructor(
    anime: Anime,
    { style }: HTMLElement,
    property: 'transform' | 'opacity',
    pattern: string,
    numbersOf: (frame: Frame) => number[],
  ) {
    const parameters = { targets: style, [property]: [pattern, pattern], duration: SPAN, round: SPAN };
    this.#instance = anime({ ...parameters, easing: 'linear', autoplay: false }) as Instance;
    this.#numbersOf = numbersOf;
  }

  follow(frames: readonly Frame[]): void {
    this.#frames = frames;
    this.#stretch = -1;
  }

  /** Gives the time until which nothing will change, which is `time` itself while it moves. */
  seek(time: number): number {
    const frames = this.#frames;
    let stretch = Math.max(this.#stretch, 0);
    while ((frames[stretch + 1]?.at ?? Number.POSITIVE_INFINITY) <= time) stretch++;
    const from = frames[stretch];
    const to = frames[stretch + 1];
    const isNew = stretch !== this.#stretch;
    if (from && isNew) this.#aim(from, to ?? from);
    this.#stretch = stretch;
    if (from && (isNew || !this.#isStill)) {
      const progress = to ? (SPAN * (time - from.at)) / (to.at - from.at) : 0;
      this.#instance.seek(Math.min(Math.max(progress || 0, NEARLY), SPAN - NEARLY));
    }
    return !to ? Number.POSITIVE_INFINITY : this.#isStill ? to.at : time;
  }

  #aim(from: Frame, to: Frame): void {
    const [tween] = this.#instance.animations[0].tweens;
    tween.from.numbers = this.#numbersOf(from);
    tween.to.numbers = this.#numbersOf(to);
    this.#isStill = tween.from.numbers.every((number, index) => number === tween.to.numbers[index]);
  }
}
