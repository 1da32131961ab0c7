// A whole hole, with animations, in each host and in each engine besides Chromium's.

import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../../scripts/lib/serve.js';
import { ROOT } from '../../scripts/lib/shell.js';
import { examples } from '../support/docs.js';
import { expect, test } from '../support/fixtures.js';
import { installedClient } from '../support/install.js';
import { nextPress } from '../support/player.js';
import { ENGINES } from '../support/webdriver.js';

/** Runs in the page. */
function watch() {
  window.seen = { errors: [], poses: new Set() };
  console.error = (...details) => window.seen.errors.push(details.join(' '));
  addEventListener('error', ({ message }) => window.seen.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.seen.errors.push(`${reason}`));
  requestAnimationFrame(function note() {
    requestAnimationFrame(note);
    for (const card of window.$all('.draw-anim-card')) window.seen.poses.add(getComputedStyle(card).transform);
  });
}

const until = (browser, condition) => expect.poll(() => browser.run(condition), { timeout: 60_000 }).toBeTruthy();

async function playHole(browser) {
  for (let press; !['end', '#scorecard-next'].includes(press); press = await browser.run(nextPress)) {
    // The client rebuilds its hand at each render, which may come between finding a card and pressing it.
    if (press) await browser.click(press).catch((error) => expect(error.message).toMatch(/^stale element/));
    await sleep(200);
  }
  const [logged, poses] = await browser.run(() => [window.seen.errors, window.seen.poses.size]);
  expect(logged).toStrictEqual([]);
  expect(poses, 'the poses that cards were drawn in').toBeGreaterThan(50);
}

async function open(onEnd, start, folder, query = '') {
  const server = await serve({ '/': folder });
  onEnd(() => server.close());
  const browser = await start(onEnd);
  await browser.goto(`${server.url}/${query}`);
  await browser.run(watch);
  return browser;
}

for (const [engine, { start, skip }] of Object.entries(ENGINES)) {
  test.describe(`in ${engine} @slow`, () => {
    test.skip(!!skip, skip || '');
    test.slow();

    test('a hole on the playable page', async ({ onEnd }) => {
      const browser = await open(onEnd, start, join(ROOT, 'site'), '?seed=1');
      await until(browser, () => document.getElementById('play').offsetParent !== null);
      for (const selector of ['[value=Priya]', '[value=Marcus]', '#lobby [name=speed] [value=fast]', '#play'])
        await browser.click(selector);
      await playHole(browser);
      expect(await browser.run(() => window.$one('#scorecard-title').textContent)).toMatch(/hole 1$/);
    });

    test("a hole in the drop-in, by the docs' offline recipe", async ({ onEnd }) => {
      const folder = installedClient('--speed=fast');
      onEnd(() => rmSync(folder, { recursive: true }));
      const index = join(folder, 'index.html');
      writeFileSync(join(folder, 'offline.js'), examples().find(({ info }) => info === 'js offline.js').code);
      const tag = '<script type="module" src="offline.js"></script>';
      writeFileSync(index, readFileSync(index, 'utf8').replace('</body>', `${tag}$&`));

      const browser = await open(onEnd, start, folder);
      await until(
        browser,
        () => document.getElementById('create-room-btn').offsetParent && window.golfDirector?.version,
      );
      await browser.click('#create-room-btn');
      await until(browser, () => window.game.playerId);
      await browser.run(() => window.game.send({ type: 'add_cpu' }));
      await until(browser, () => window.game.currentPlayers.length === 2);
      await browser.click('#start-game-btn');
      await playHole(browser);
      const outcome = () => [
        document.documentElement.dataset.golfDirector,
        document.querySelectorAll('.ss-scores').length,
      ];
      expect(await browser.run(outcome)).toStrictEqual(['ready', 2]);
    });
  });
}
