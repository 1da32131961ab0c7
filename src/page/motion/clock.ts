/** The time that plans play by. It is `performance.now()` until it is slowed down. */
export class Clock {
  #slowness = 1;
  #offset = 0;

  now(real = performance.now()): number {
    return real / this.#slowness + this.#offset;
  }

  /** How long this much of the clock's time really takes. */
  inRealTime(duration: number): number {
    return duration * this.#slowness;
  }

  after(delay: number, callback: () => void): ReturnType<typeof setTimeout> {
    return setTimeout(callback, this.inRealTime(delay));
  }

  slowDown(times: number): void {
    if (!(times >= 1 && times <= 100))
      throw new RangeError(`slowMotion: expected a number from 1 to 100, got ${times}`);
    const now = this.now();
    this.#slowness = times;
    this.#offset += now - this.now();
  }
}
