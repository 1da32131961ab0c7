import type { Sound } from 'golf-director';
import type { Preferences } from '../storage/settings.js';
import { type Lengths, synthesise } from './sounds.js';

export class Speaker {
  readonly #preferences: Preferences;
  #output: GainNode | undefined;

  constructor(preferences: Preferences) {
    this.#preferences = preferences;
    // Browsers allow sound only after a gesture.
    for (const gesture of ['click', 'keydown']) document.addEventListener(gesture, () => this.#wake(), true);
  }

  play(sound: Sound, lengths: Lengths): void {
    const { muted, volume } = this.#preferences.current;
    if (muted || volume === 0 || this.#output?.context.state !== 'running') return;
    this.#output.gain.value = volume / 100;
    synthesise(sound, this.#output, lengths);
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
