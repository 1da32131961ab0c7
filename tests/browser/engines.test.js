// A whole hole, with animations, in each host and in each engine besides Chromium's.

import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../../scripts/lib/serve.js';
import { ROOT } from '../../scripts/lib/shell.js';
import { examples } from '../support/docs.js';
import { installedClient } from '../support/install.js';
import { nextPress } from '../support/player.js';
import { ENGINES } from '../support/webdriver.js';

/** Runs in the page. */
function watch() {
  window.seen = { errors: [], poses: new Set() };
  console.error = (...details) => window.seen.errors.push(details.join(' '));
  addEventListener('error', ({ message }) => window.seen.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.seen.errors.push(`${reason}`));
  const note = () => {
    for (const card of document.querySelectorAll('.draw-anim-card')) window.seen.poses.add(card.style.transform);
  };
  new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
}

/** Runs in the existing client: what a simple player would press next. */
function nextPressInClient() {
  if (document.getElementById('scoresheet-modal')) return 'end';
  const { board } = window.golfDirector.stage;
  if (!board?.decision || board.dealing || document.querySelector('.gd-covered, .gd-pending')) return null;
  const hidden = [...document.querySelectorAll('#player-cards > .card')].findIndex((card) =>
    card.matches('.card-back'),
  );
  return board.decision.kind === 'draw' ? '#deck' : `#player-cards > .card:nth-child(${hidden + 1})`;
}

async function until(t, browser, condition) {
  while (!(await browser.run(condition))) await sleep(100, null, { signal: t.signal });
}

async function playHole(t, browser, next, last) {
  for (let press; press !== last; press = await browser.run(next)) {
    // The client rebuilds its hand at each render, which may come between finding a card and pressing it.
    if (press) await browser.click(press).catch((error) => assert.match(error.message, /^stale element/));
    await sleep(200, null, { signal: t.signal });
  }
  const [errors, poses] = await browser.run(() => [window.seen.errors, window.seen.poses.size]);
  assert.deepEqual(errors, []);
  assert.ok(poses > 50, `cards were drawn in ${poses} poses`);
}

async function open(t, start, folder, query = '') {
  const server = await serve({ '/': folder });
  t.after(() => server.close());
  const browser = await start(t);
  await browser.goto(`${server.url}/${query}`);
  await browser.run(watch);
  return browser;
}

for (const [engine, { start, skip }] of Object.entries(ENGINES)) {
  const options = { skip, timeout: 300_000 };

  test(`a hole on the playable page in ${engine}`, options, async (t) => {
    const browser = await open(t, start, join(ROOT, 'site'), '?seed=1');
    await until(t, browser, () => document.getElementById('play').offsetParent !== null);
    for (const selector of ['[value=Priya]', '[value=Marcus]', '#lobby [name=speed] [value=fast]', '#play'])
      await browser.click(selector);
    await playHole(t, browser, nextPress, '#scorecard-next');
    assert.match(await browser.run(() => document.getElementById('scorecard-title').textContent), /hole 1$/);
  });

  test(`a hole in the drop-in in ${engine}, by the docs' offline recipe`, options, async (t) => {
    const folder = installedClient('--speed=fast');
    t.after(() => rmSync(folder, { recursive: true }));
    const index = join(folder, 'index.html');
    writeFileSync(join(folder, 'offline.js'), examples().find(({ info }) => info === 'js offline.js').code);
    const tag = '<script type="module" src="offline.js"></script>';
    writeFileSync(index, readFileSync(index, 'utf8').replace('</body>', `${tag}$&`));

    const browser = await open(t, start, folder);
    const isReady = () => document.getElementById('create-room-btn').offsetParent && window.golfDirector?.version;
    await until(t, browser, isReady);
    await browser.click('#create-room-btn');
    await until(t, browser, () => window.game.playerId);
    await browser.run(() => window.game.send({ type: 'add_cpu' }));
    await until(t, browser, () => window.game.currentPlayers.length === 2);
    await browser.click('#start-game-btn');
    await playHole(t, browser, nextPressInClient, 'end');
    const outcome = () => [
      document.documentElement.dataset.golfDirector,
      document.querySelectorAll('.ss-scores').length,
    ];
    assert.deepEqual(await browser.run(outcome), ['ready', 2]);
  });
}
