/** Every sound, synthesised. Paper is filtered noise; cues are short notes. */

import type { DurationName, Sound } from '../generated/types.js';

/** The table's sounds, and `reject`, which the existing client plays for a press that it refuses. */
export type SoundName = Sound | 'reject';
export type Lengths = Record<Extract<DurationName, `sound${string}`>, number>;

interface Voice {
  /** Milliseconds. */
  at: number;
  length: number;
  level: number;
  /** A note's pitch, or where the noise's filter starts, in hertz. */
  hertz: number;
  /** Where the filter ends. Without it, the voice is a note. */
  sweep?: number;
  /** The share of the length that it takes to swell. */
  attack?: number;
}

const [C5, E5, G5, A5, C6, G4, E3, C3] = [523.25, 659.25, 783.99, 880, 1046.5, 392, 164.81, 130.81];
export const RATE = 44_100;

/** Those that come first in a hole come first. */
export const SOUNDS: SoundName[] = [
  'shuffle',
  'deal',
  'flip',
  'draw-deck',
  'draw-discard',
  'slide',
  'slap',
  'your-turn',
  'pair',
  'knock',
  'alert',
  'hole-end',
  'win',
  'reject',
];

function voices(sound: SoundName, { soundShort: short, soundMedium: medium, soundLong: long }: Lengths): Voice[] {
  const paper = (at: number, length: number, level: number, hertz: number, sweep: number, attack = 0.06): Voice => ({
    at,
    length,
    level,
    hertz,
    sweep,
    attack,
  });
  const tune = (level: number, last: number, ...notes: number[]): Voice[] =>
    notes.map((hertz, index) => ({
      at: index * medium * 0.6,
      length: index === notes.length - 1 ? last : medium,
      level,
      hertz,
    }));
  const rap = (at: number): Voice[] => [{ at, length: short, level: 0.5, hertz: 130 }, paper(at, short, 1, 700, 250)];

  switch (sound) {
    case 'shuffle':
      return Array.from({ length: 12 }, (_, flick) =>
        paper((flick * long) / 14, long / 6, 0.4, 2400 + flick * 130, 1800),
      );
    case 'deal':
      return [paper(0, short, 0.4, 4200, 2200)];
    case 'flip':
      return [paper(0, short, 0.3, 1800, 4200, 0.5), paper(short * 0.9, short * 0.7, 0.6, 2600, 1300)];
    case 'slide':
      return [paper(0, medium, 0.35, 1300, 3000, 0.4)];
    case 'slap':
      return [paper(0, short, 1, 1300, 450), { at: 0, length: short * 0.7, level: 0.14, hertz: 150 }];
    case 'draw-deck':
      return [paper(0, medium, 0.4, 2000, 4800, 0.55)];
    case 'draw-discard':
      return [paper(0, short * 1.3, 0.55, 3400, 1700, 0.2)];
    case 'pair':
      return tune(0.18, medium, A5, A5 * 1.5);
    case 'knock':
      return [...rap(0), ...rap(medium * 0.8)];
    case 'alert':
      return tune(0.22, medium * 1.5, C5, E5, G5);
    case 'your-turn':
      return tune(0.12, medium, E5);
    case 'hole-end':
      return tune(0.18, long, G5, E5, C5);
    case 'win':
      return tune(0.22, long, G4, C5, E5, G5, C6);
    case 'reject':
      return tune(0.25, medium, E3, C3);
  }
}

let noise: AudioBuffer | undefined;

function hiss(context: BaseAudioContext): AudioBufferSourceNode {
  if (!noise) {
    noise = context.createBuffer(1, RATE / 5, RATE);
    noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  }
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}

export async function record(sound: SoundName, lengths: Lengths): Promise<{ buffer: AudioBuffer; isPaper: boolean }> {
  const parts = voices(sound, lengths);
  const context = new OfflineAudioContext(
    1,
    1 + (Math.max(...parts.map((it) => it.at + it.length)) * RATE) / 1000,
    RATE,
  );
  for (const { at, length, level, hertz, sweep, attack = 0.04 } of parts) {
    const [start, end] = [at / 1000, (at + length) / 1000];
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + (end - start) * attack);
    envelope.gain.exponentialRampToValueAtTime(level / 50, end);
    envelope.connect(context.destination);

    const source = sweep ? hiss(context) : new OscillatorNode(context, { type: 'triangle', frequency: hertz });
    if (sweep) {
      const filter = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.9 });
      filter.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(sweep, end);
      source.connect(filter).connect(envelope);
    } else source.connect(envelope);
    source.start(start);
    source.stop(end);
  }
  return { buffer: await context.startRendering(), isPaper: parts.some(({ sweep }) => sweep) };
}
