import type { Sound } from '../generated/types.js';
import { type Lengths, record, SOUNDS } from './voices.js';

/** Paper never sounds quite the same twice. Notes stay in tune. */
const VARIATION = 0.05;

/** Plays the table's sounds. Each is synthesised once, off the main thread, and then only replayed. */
export class Speaker {
  readonly #volume: () => number;
  readonly #recordings = new Map<Sound, { buffer: AudioBuffer; isPaper: boolean }>();
  #recordedWith = '';
  #output: GainNode | undefined;

  /** `volume` is asked at each sound: from 0, for silence, to 1. */
  constructor(volume: () => number) {
    this.#volume = volume;
    // Browsers allow sound only after a gesture. A drag ends with no click, and iOS counts only its `touchend`.
    for (const gesture of ['click', 'keydown', 'mousedown', 'touchend']) {
      document.addEventListener(gesture, () => this.#wake(), true);
    }
  }

  /** `lengths` is a stage's `timing`. */
  play(sound: Sound, lengths: Lengths): void {
    const [output, volume] = [this.#output, this.#volume()];
    if (volume === 0 || output?.context.state !== 'running') return;
    const start = (): void => {
      const { buffer, isPaper } = this.#recordings.get(sound) ?? {};
      const playbackRate = isPaper ? 1 + VARIATION * (2 * Math.random() - 1) : 1;
      const source = new AudioBufferSourceNode(output.context, { buffer: buffer ?? null, playbackRate });
      output.gain.value = volume;
      source.connect(output);
      source.start();
    };
    const wanted = `${[lengths.soundShort, lengths.soundMedium, lengths.soundLong]}`;
    if (wanted === this.#recordedWith) start();
    else {
      this.#recordedWith = wanted;
      void this.#recordAll(sound, lengths, start);
    }
  }

  /** One at a time, so that no task is long. */
  async #recordAll(first: Sound, lengths: Lengths, playFirst: () => void): Promise<void> {
    for (const sound of new Set([first, ...SOUNDS])) {
      this.#recordings.set(sound, await record(sound, lengths));
      if (sound === first) playFirst();
    }
  }

  #wake(): void {
    if (typeof AudioContext !== 'function') return;
    if (!this.#output) {
      const context = new AudioContext();
      this.#output = new GainNode(context);
      this.#output.connect(context.destination);
    }
    const context = this.#output.context as AudioContext;
    if (context.state !== 'running') context.resume().catch(() => undefined);
  }
}
