import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { ROOT } from '../../scripts/lib/shell.js';
import { expect, test } from '../support/fixtures.js';
import { OwnHost } from '../support/own-host.js';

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
function listen() {
  const { Speaker, catalogue } = window.golf;
  const { timing } = catalogue();
  const speaker = new Speaker(() => 1);
  const { start } = AudioBufferSourceNode.prototype;
  let source;
  AudioBufferSourceNode.prototype.start = function (...args) {
    source = this;
    start.apply(this, args);
  };
  window.hear = (sound) => {
    source = null;
    speaker.play(sound, timing);
    if (!(source?.context instanceof AudioContext && source.buffer)) return null;
    const samples = source.buffer.getChannelData(0);
    const frames = samples.findLastIndex((sample) => sample !== 0) / source.playbackRate.value;
    return {
      ms: (1000 * frames) / source.buffer.sampleRate,
      peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    };
  };
}

test('every sound has a sane length and level, paper varies, and notes stay in tune', async ({ page }) => {
  await OwnHost.open(page);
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

test('an edited sound or words file is asked for again, though its server sends no cache headers', async ({
  page,
  onEnd,
}) => {
  const requests = { '/flip.wav': 0, '/de.json': 0 };
  const server = createServer(({ url }, response) => {
    if (url === '/') return response.writeHead(200, { 'Content-Type': 'text/html' }).end();
    if (url in requests) requests[url]++;
    const headers = { 'Content-Type': 'text/javascript', 'Last-Modified': new Date(0).toUTCString() };
    response
      .writeHead(200, headers)
      .end(url.endsWith('.js') ? readFileSync(join(ROOT, 'dist', basename(url))) : 'RIFF');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onEnd(() => server.close().closeAllConnections());
  for (const visits of [1, 2]) {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const warning = page.waitForEvent('console', (message) => message.text().includes('not audio'));
    await page.evaluate(
      async () => void new (await import('/index.js')).Speaker(() => 1, { files: { flip: 'flip.wav' } }),
    );
    await warning;
    await page.evaluate(async () => (await import('/index.js')).loadWords('de.json'));
    expect(requests).toEqual({ '/flip.wav': visits, '/de.json': visits });
  }
});
