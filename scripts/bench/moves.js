/** What a move costs in the existing client, without the drop-in and with each executor. */

import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { init } from 'golf-director';
import { launchChromium } from '../lib/chromium.js';
import { serve } from '../lib/serve.js';
import { ROOT } from '../lib/shell.js';
import { ClientGame } from './client-game.js';
import { percentile } from './statistics.js';
import { PHONE, traceCost } from './trace.js';

/** @typedef {import('./trace.js').Cost} Cost */
/** @typedef {'alone' | 'anime' | 'browser'} Side */

/** @type {Side[]} */
const SIDES = ['alone', 'anime', 'browser'];

/** A copy of the client for each side, whether or not the user's own has the drop-in. @param {string} client */
function copyClient(client) {
  const folder = mkdtempSync(join(tmpdir(), 'golf-director-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const cli = (/** @type {string[]} */ ...words) => execFileSync('node', [join(ROOT, 'dist/cli.js'), ...words]);
  for (const side of SIDES) {
    cpSync(client, join(folder, side), { recursive: true, dereference: true });
    cli('uninstall', join(folder, side));
    if (side !== 'alone') cli('install', join(folder, side), '--motion', side);
  }
  return folder;
}

/**
 * The mean cost of a move, from the first turn until someone goes out.
 * @param {string} url @param {Side} side @param {number} seed @param {number} mostMoves @returns {Promise<Cost>}
 */
async function costOfMove(url, side, seed, mostMoves) {
  const browser = await launchChromium();
  const page = await browser.newPage(PHONE);
  const game = new ClientGame(page, seed);
  await game.answerSocket();
  await page.goto(`${url}/${side}/`);
  if (side !== 'alone') await page.waitForSelector('html[data-golf-director="ready"]', { state: 'attached' });
  await game.open();
  let moves = 0;
  const { time, overrun, layouts } = await traceCost(browser, page, async () => {
    for (let goesOn = true; goesOn && moves < mostMoves; moves++) goesOn = await game.playMove();
  });
  game.free();
  await browser.close();
  return { time: time / moves, overrun: overrun / moves, layouts: layouts / moves };
}

/** The median and the range. @param {number[]} values @param {number} digits */
function spread(values, digits, unit = '') {
  const [median, least, most] = [percentile(values, 0.5), Math.min(...values), Math.max(...values)].map((value) =>
    value.toFixed(digits),
  );
  return `${median}${unit} (${least} to ${most})`;
}

/** @param {{ quick?: boolean, checkout: import('./checkout.js').Checkout }} options */
export async function measure({ quick, checkout }) {
  await init();
  const server = await serve({ '/': copyClient(checkout.client) });
  /** @type {Record<Side, Cost[]>} */
  const costs = { alone: [], anime: [], browser: [] };
  const order = [...SIDES];
  for (const seed of quick ? [1] : [1, 2, 3]) {
    for (const side of order) costs[side].push(await costOfMove(server.url, side, seed, quick ? 4 : 12));
    // No side always goes first, in case the machine's speed drifts.
    order.push(...order.splice(0, 1));
  }
  server.close();

  /** @param {string} name @param {keyof Cost} field @param {number} digits @param {string} [unit] */
  const row = (name, field, digits, unit) => {
    const of = (/** @type {Side} */ side) => costs[side].map((cost) => cost[field]);
    const beside = (/** @type {Side} */ side) => [
      spread(of(side), digits, unit),
      spread(
        of('alone').map((baseline, run) => (of(side)[run] ?? 0) / baseline),
        2,
      ),
    ];
    return [name, spread(of('alone'), digits, unit), ...beside('anime'), ...beside('browser')];
  };
  return [
    ['Cost of a move', 'Client alone', '`anime`', 'Ratio', '`browser`', 'Ratio'],
    row('Main-thread time', 'time', 0, ' ms'),
    row('Overrun', 'overrun', 0, ' ms'),
    row('Layouts', 'layouts', 1),
  ];
}
