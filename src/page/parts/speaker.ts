import { type Lengths, RATE, record, SOUNDS, type SoundName } from './voices.js';

/** Paper never sounds quite the same twice. Notes stay in tune. */
const VARIATION = 0.05;

export interface SpeakerOptions {
  /** The address of an audio file for each sound to replace. Until a file has loaded, or if it fails, ours plays. */
  files?: Partial<Record<SoundName, string | URL>>;
  /** When it aborts, the speaker stops listening for gestures and releases its audio. */
  signal?: AbortSignal;
}

/** Plays the table's sounds. Each is synthesised once, off the main thread, and then only replayed. */
export class Speaker {
  readonly #volume: () => number;
  readonly #recordings = new Map<SoundName, { buffer: AudioBuffer; isPaper: boolean }>();
  readonly #replacements = new Map<string, AudioBuffer>();
  #recordedWith = '';
  #output: GainNode | undefined;

  /** `volume` is asked at each sound: from 0, for silence, to 1. */
  constructor(volume: () => number, { files = {}, signal }: SpeakerOptions = {}) {
    this.#volume = volume;
    for (const [sound, url] of Object.entries(files)) {
      this.#replace(sound, url).catch(({ message }: Error) =>
        console.warn(`golf-director: ${url} does not replace the sound "${sound}": ${message}.`),
      );
    }
    // Browsers allow sound only after a gesture. A drag ends with no click, and iOS counts only its `touchend`.
    for (const gesture of ['click', 'keydown', 'mousedown', 'touchend']) {
      document.addEventListener(gesture, () => this.#wake(), {
        capture: true,
        passive: true,
        ...(signal && { signal }),
      });
    }
    signal?.addEventListener('abort', () => (this.#output?.context as AudioContext | undefined)?.close());
  }

  /** `lengths` is a stage's `timing`. */
  play(sound: SoundName, lengths: Lengths): void {
    const [output, volume] = [this.#output, this.#volume()];
    if (volume === 0 || output?.context.state !== 'running') return;
    const start = (): void => {
      const replacement = this.#replacements.get(sound);
      const { buffer, isPaper } = replacement ? { buffer: replacement } : (this.#recordings.get(sound) ?? {});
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

  async #replace(sound: string, url: string | URL): Promise<void> {
    const fail = (cause: string): never => {
      throw new Error(cause);
    };
    if (!SOUNDS.some((name) => name === sound)) fail(`the sounds are ${SOUNDS.join(', ')}`);
    // The page's owner may edit the file, and a server that sends no cache headers would leave the old one in use.
    const response = await fetch(url, { cache: 'no-cache' }).catch(() =>
      fail("it could not be fetched. Check the page's connect-src"),
    );
    if (!response.ok) fail(`the server answered ${response.status}`);
    // An offline context needs no gesture, so the file is ready for the first sound.
    const decoding = new OfflineAudioContext(1, 1, RATE).decodeAudioData(await response.arrayBuffer());
    this.#replacements.set(sound, await decoding.catch(() => fail('it is not audio that this browser plays')));
  }

  /** One at a time, so that no task is long. */
  async #recordAll(first: SoundName, lengths: Lengths, playFirst: () => void): Promise<void> {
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
