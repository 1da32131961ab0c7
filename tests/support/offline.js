/** Whole games in either host, against the offline table, played through roles and names alone. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CSP } from '../../scripts/lib/serve.js';
import { CLIENT, clientFolder, withTiming } from './browser.js';

const HTML = readFileSync(join(clientFolder, 'index.html'), 'utf8');

/** Serves the client with these attributes on the drop-in's tag. */
export const withTag = (attributes) => (page) =>
  page.route(`${CLIENT}*`, (route) =>
    route.request().resourceType() === 'document'
      ? route.fulfill({
          body: HTML.replace(/(?=src="golf-director\/)/, `${attributes} `),
          contentType: 'text/html',
          headers: { 'Content-Security-Policy': CSP },
        })
      : route.fallback(),
  );

/** Plans still play, in a fifth of their time. */
export function hurry(page) {
  const shorten = (group, keys) => [group, Object.fromEntries(keys.split(' ').map((key) => [key, 20]))];
  const groups = [
    shorten('dealing', 'shufflePause cardFlyTime cardStagger roundPause discardFlipDelay'),
    shorten('draw', 'deckLift deckMove deckRevealPause deckFlip discardLift discardMove'),
    shorten('cpuThinking', 'beforeDraw sofia maya priya marcus discardConsider beforeSwap beforeDiscard'),
    shorten('card', 'flip move settle reducedMotion'),
    shorten('celebration', 'pairDuration'),
    shorten('initialFlips', 'cardStagger windowEnd'),
    shorten('reveal', 'initialPause playerPause highlightDuration'),
  ];
  const timing = { ...Object.fromEntries(groups), swap: { arc: 60 }, tally: { limit: 600 }, pace: { doubleClick: 0 } };
  timing.reveal.lastPlayPause = 200;
  return withTiming(timing)(page);
}

export async function openClient(page, attributes = '') {
  await withTag(attributes)(page);
  await page.goto(CLIENT);
  await page.waitForSelector('html[data-golf-director="ready"]', { state: 'attached' });
}

export function startInClient(page, seed, options = {}, cpus = 1) {
  return page.evaluate(
    async ([seed, options, cpus]) => {
      const { init, Table, TableSocket } = await import('./golf-director/index.js');
      await init();
      window.table = new Table({ seed });
      const connection = {
        table: window.table,
        pace: () => ({ speed: 'instant' }),
        ready: () => window.golfDirector.stage.idle(),
      };
      window.WebSocket = class extends TableSocket {
        constructor() {
          super(connection);
        }
      };
      window.game.ws = null;
      window.game.createRoom();
      while (!window.game.playerId) await new Promise((resolve) => setTimeout(resolve));
      for (const message of [...Array(cpus).fill({ type: 'add_cpu' }), { type: 'start_game', ...options }])
        window.game.send(message);
    },
    [seed, options, cpus],
  );
}

/** Runs in the page: 'over', the point that a simple player would press next, or null while there is nothing. */
export function nextPoint() {
  if (document.querySelector('#scoresheet-modal, #scorecard[open]')) return 'over';
  const running = window.cardAnimations?.activeAnimations;
  if (!running || [...running.keys()].some((key) => key.startsWith('golf-director'))) return null;
  const offered = (name) => document.querySelector(`[aria-disabled="false"][aria-label^="${name}"]`);
  const box = (offered('face down') ?? offered('Deck'))?.getBoundingClientRect();
  return box && [box.left + box.width / 4, box.top + box.height * 0.85];
}

/** `before` may do anything before a press, and gives false if the press is no longer wanted. */
export async function playHole(page, before = () => true) {
  for (let presses = 0; presses < 300; presses++) {
    const point = await (await page.waitForFunction(nextPoint, null, { polling: 30 })).jsonValue();
    if (point === 'over') return presses;
    if ((await before(point)) !== false) await page.mouse.click(...point);
  }
  throw new Error('The hole did not end.');
}
