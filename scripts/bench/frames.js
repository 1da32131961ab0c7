/** How many of the playable page's frames are on time on a slow phone, and how soon it answers a press. */

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { launchChromium } from '../lib/chromium.js';
import { serve } from '../lib/serve.js';
import { ROOT } from '../lib/shell.js';
import { framesDuring, pressDelays, traceFrames } from './frame-trace.js';
import { PageGame } from './page-game.js';
import { percentile } from './statistics.js';
import { PHONE, SLOWDOWN } from './trace.js';

/** @typedef {import('./frame-trace.js').Fate} Fate */
/** @typedef {{ deal: Fate[], swap: Fate[], presses: number[] }} Sample */

/** Rounds that are watched at the usual pace. Later ones are hurried, and count only for their presses. */
const WATCHED = 2;
const HURRIED = 4;

/** The playable page lets the browser move its cards. This builds the same page with anime.js, to compare. */
async function buildWithAnime() {
  const outDir = mkdtempSync(join(tmpdir(), 'golf-director-bench-'));
  process.on('exit', () => rmSync(outDir, { recursive: true }));
  const alias = { 'golf-director': join(ROOT, 'scripts/bench/anime-package.js') };
  await build({ configFile: join(ROOT, 'www/vite.config.ts'), resolve: { alias }, build: { outDir } });
  return outDir;
}

/** @param {string} url @param {boolean} [quick] @returns {Promise<Sample>} */
async function playHole(url, quick) {
  const browser = await launchChromium();
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  const game = new PageGame(page);
  await game.open(url);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const watched = await traceFrames(browser, page, async () => {
    await game.deal();
    for (let round = 0; round < WATCHED; round++) await game.playTurn(false);
  });
  const hurried = await traceFrames(browser, page, async () => {
    for (let round = 0; round < (quick ? 1 : HURRIED) && (await game.playTurn(true)); round++);
  });
  await browser.close();
  const presses = [watched, hurried].flatMap(pressDelays);
  return { deal: framesDuring(watched, 'Deal'), swap: framesDuring(watched, 'Swap'), presses };
}

/** @param {{ quick?: boolean }} options */
export async function measure({ quick }) {
  const server = await serve({ '/anime/': await buildWithAnime(), '/browser/': join(ROOT, 'site') });
  /** @type {{ anime: Sample[], browser: Sample[] }} */
  const samples = { anime: [], browser: [] };
  /** @type {('anime' | 'browser')[]} */
  const order = ['anime', 'browser'];
  for (const seed of quick ? [1] : [1, 2]) {
    for (const motion of order) samples[motion].push(await playHole(`${server.url}/${motion}/?seed=${seed}`, quick));
    order.reverse();
  }
  server.close();

  /** @param {string} name @param {(holes: Sample[]) => string} cell */
  const row = (name, cell) => [name, cell(samples.anime), cell(samples.browser)];
  /** @param {'deal' | 'swap'} kind @param {Fate[]} counted @returns {(holes: Sample[]) => string} */
  const share = (kind, counted) => (holes) => {
    const frames = holes.flatMap((hole) => hole[kind]);
    return `${((100 * frames.filter((fate) => counted.includes(fate)).length) / frames.length).toFixed(1)}%`;
  };
  const delays = (/** @type {Sample[]} */ holes) => holes.flatMap(({ presses }) => presses);
  return [
    ['Measure', '`anime`', '`browser`'],
    row('Frames of a deal that reach the screen', share('deal', ['whole', 'partial'])),
    row('Frames of a swap that reach the screen', share('swap', ['whole', 'partial'])),
    row('Frames of a deal that are whole', share('deal', ['whole'])),
    row('Frames of a swap that are whole', share('swap', ['whole'])),
    row('From a press to its frame, median', (holes) => `${percentile(delays(holes), 0.5).toFixed(0)} ms`),
    row('From a press to its frame, p98', (holes) => `${percentile(delays(holes), 0.98).toFixed(0)} ms`),
    row('Frames counted', (holes) => `${holes.flatMap(({ deal, swap }) => [...deal, ...swap]).length}`),
    row('Presses counted', (holes) => `${delays(holes).length}`),
  ];
}
