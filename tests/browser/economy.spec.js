// Work that the page is spared. It is counted here, and timed in the benchmarks.

import { withTiming } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { ME, round, State } from '../support/states.js';

const start = new State();
const [kenjiHolds, kenjiDone] = round();

/** Gives a function that lists the elements matching `selector` that have had children added, or been added. */
async function watch({ page }, selector) {
  await page.evaluate((wanted) => {
    window.written = [];
    window.watcher?.disconnect();
    window.watcher = new MutationObserver((records) => {
      const touched = records.flatMap(({ target, addedNodes }) => [target, ...addedNodes]);
      window.written.push(...touched.filter((node) => node.matches?.(wanted)).map((it) => it.id || it.className));
    });
    window.watcher.observe(document.body, { subtree: true, childList: true });
  }, selector);
  return () => page.evaluate(() => window.written);
}

test('a deal reuses its cards, and neither a tooltip nor a text is written again unchanged', async ({ openRig }) => {
  const rig = await openRig('drop-in', start);
  const added = await watch(rig, '.draw-anim-card');
  const dealt = [0, 1, 2].reduce((state, seat) => state.hand(seat, '? ? ? ? ? ?'), start.with({ initial_flips: 0 }));
  await rig.play(dealt.message('round_started'));
  const { length } = await added();
  expect(length, `${length} were added for 19 flights`).toBeGreaterThan(0);
  expect(length, `${length} were added for 19 flights`).toBeLessThanOrEqual(6);
  await rig.assertSettled(dealt);

  await rig.setUp(start.turn(ME));
  const written = await watch(rig, '#your-score, .player-name, #discard-content, #status-message');
  await rig.play(start.turn(ME).draws('3♣'));
  expect(await written()).toStrictEqual(['status-message']);

  await rig.setUp(start);
  await rig.page.keyboard.press('Tab');
  await rig.page.locator(rig.at.own).first().focus();
  expect(await rig.page.textContent('.gd-tooltip')).toMatch(/^9 points/);
  const shown = await watch(rig, '.gd-tooltip');
  await rig.play(kenjiHolds, kenjiDone);
  expect([await shown(), await rig.count('.gd-tooltip')]).toStrictEqual([[], 1]);
});

test('anime.js is given no frame while a drawn card waits to turn', async ({ openRig }) => {
  const prepare = withTiming({ draw: { deckRevealPause: 1500 } });
  const rig = await openRig('drop-in', start, { prepare });
  await rig.page.evaluate(() => {
    const request = requestAnimationFrame;
    window.poses = new Map();
    window.requestAnimationFrame = (callback) => {
      const card = document.querySelector('.gd-flying');
      const isOurs = /golf-director\/|assets\//.test(new Error().stack.split('\n')[2]);
      if (card && isOurs)
        window.poses.set(performance.now(), card.style.transform + card.firstElementChild.style.transform);
      return request(callback);
    };
  });
  await rig.play(kenjiHolds);
  const poses = await rig.page.evaluate(() => [...window.poses.values()]);
  const repeats = poses.filter((pose, frame) => pose === poses[frame - 1]);
  expect(poses.length, `${repeats.length} of ${poses.length} frames moved nothing`).toBeGreaterThan(0);
  expect(repeats.length, `${repeats.length} of ${poses.length} frames moved nothing`).toBeLessThan(5);
});
