import { expect, test } from '../support/fixtures.js';
import { State } from '../support/states.js';

const LONGEST = {
  deal: 200,
  flip: 200,
  slide: 200,
  slap: 200,
  'draw-deck': 200,
  'draw-discard': 200,
  'your-turn': 200,
  pair: 300,
  knock: 300,
  shuffle: 450,
  alert: 500,
  'hole-end': 700,
  win: 900,
  reject: 300,
};

/** Gives the page `hear(sound)`, which plays through a `Speaker` and measures what reaches the output, if anything does. */
async function listen() {
  const { Speaker } = await import('/golf-director/index.js');
  const speaker = new Speaker(() => 1);
  const { start } = AudioBufferSourceNode.prototype;
  let source;
  AudioBufferSourceNode.prototype.start = function (...args) {
    source = this;
    start.apply(this, args);
  };
  window.hear = (sound) => {
    source = null;
    speaker.play(sound, window.golfDirector.stage.timing);
    if (!(source?.context instanceof AudioContext && source.buffer)) return null;
    const samples = source.buffer.getChannelData(0);
    const frames = samples.findLastIndex((sample) => sample !== 0) / source.playbackRate.value;
    return {
      ms: (1000 * frames) / source.buffer.sampleRate,
      peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    };
  };
}

test('every sound has a sane length and level, paper varies, and notes stay in tune', async ({ openRig }) => {
  const { page } = await openRig('drop-in', new State());
  await page.evaluate(listen);
  await page.keyboard.press('x');
  const hear = async (sound) => (await page.waitForFunction((name) => window.hear(name), sound)).jsonValue();
  for (const [sound, limit] of Object.entries(LONGEST)) {
    const { ms, peak } = await hear(sound);
    expect(ms, `${sound}: ${ms} ms, peak ${peak}`).toBeGreaterThan(40);
    expect(ms, `${sound}: ${ms} ms, peak ${peak}`).toBeLessThan(limit);
    expect(peak, `${sound}: ${ms} ms, peak ${peak}`).toBeGreaterThan(0.03);
    expect(peak, `${sound}: ${ms} ms, peak ${peak}`).toBeLessThan(0.95);
  }
  const lengths = async (sound) => {
    const heard = [];
    for (let time = 0; time < 12; time++) heard.push((await hear(sound)).ms);
    return heard;
  };
  const slides = await lengths('slide');
  expect(new Set(slides).size, `${slides}`).toBeGreaterThan(1);
  expect(
    slides.filter((ms) => !(Math.abs(ms / 160 - 1) < 0.06)),
    `${slides}`,
  ).toEqual([]);
  expect(new Set(await lengths('your-turn')).size).toBe(1);
});
