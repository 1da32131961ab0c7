/** How many of the playable page's frames are on time on a slow phone, and how soon it answers a press. */

import { join } from 'node:path';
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
const WATCHED = 1;
const HURRIED = 5;
/** Enough for a p98 that is more than the slowest press. */
const PRESSES = 200;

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
  const server = await serve({ '/': join(ROOT, 'site') });
  /** @type {Sample[]} */
  const holes = [];
  const delays = () => holes.flatMap(({ presses }) => presses);
  while (delays().length < (quick ? 1 : PRESSES))
    holes.push(await playHole(`${server.url}/?seed=${holes.length + 1}`, quick));
  server.close();

  /** @param {'deal' | 'swap'} kind @param {Fate[]} counted */
  const share = (kind, counted) => {
    const frames = holes.flatMap((hole) => hole[kind]);
    return `${((100 * frames.filter((fate) => counted.includes(fate)).length) / frames.length).toFixed(1)}%`;
  };
  return [
    ['Measure', 'The playable page'],
    ['Frames of a deal that reach the screen', share('deal', ['whole', 'partial'])],
    ['Frames of a swap that reach the screen', share('swap', ['whole', 'partial'])],
    ['Frames of a deal that are whole', share('deal', ['whole'])],
    ['Frames of a swap that are whole', share('swap', ['whole'])],
    ['From a press to its frame, median', `${percentile(delays(), 0.5).toFixed(0)} ms`],
    ['From a press to its frame, p98', `${percentile(delays(), 0.98).toFixed(0)} ms`],
    ['Frames counted', `${holes.flatMap(({ deal, swap }) => [...deal, ...swap]).length}`],
    ['Presses counted', `${delays().length}`],
  ];
}
