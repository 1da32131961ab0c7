// Work that the page is spared. It is counted here, and timed in the benchmarks.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { DESKTOP, withTiming } from '../support/browser.js';
import { HOSTS, Rig } from '../support/rig.js';
import { ME, round, State } from '../support/states.js';

const start = new State();
const [kenjiHolds, kenjiDone] = round();

/** Gives a function that lists the elements matching `selector` that have had children added, or been added. */
async function watch({ page }, selector) {
  await page.evaluate((wanted) => {
    window.written = [];
    new MutationObserver((records) => {
      const touched = records.flatMap(({ target, addedNodes }) => [target, ...addedNodes]);
      window.written.push(...touched.filter((node) => node.matches?.(wanted)).map((it) => it.id || it.className));
    }).observe(document.body, { subtree: true, childList: true });
  }, selector);
  return () => page.evaluate(() => window.written);
}

for (const host of Object.keys(HOSTS)) {
  describe(host, () => {
    test('no frame is asked for while a drawn card waits to turn', async (t) => {
      const prepare = withTiming({ draw: { deckRevealPause: 1500 } });
      const rig = await Rig.open(t, host, start, { ...DESKTOP, prepare });
      await rig.page.evaluate(() => {
        const request = requestAnimationFrame;
        window.poses = [];
        window.requestAnimationFrame = (callback) => {
          const card = document.querySelector('.gd-flying');
          const isOurs = /golf-director\/|assets\//.test(new Error().stack.split('\n')[2]);
          if (card && isOurs) window.poses.push(card.style.transform + card.firstElementChild.style.transform);
          return request(callback);
        };
      });
      await rig.play(kenjiHolds);
      const poses = await rig.page.evaluate(() => window.poses);
      const repeats = poses.filter((pose, frame) => pose === poses[frame - 1]);
      assert.ok(poses.length > 0 && repeats.length < 5, `${repeats.length} of ${poses.length} frames moved nothing`);
    });

    test('a deal flies a few cards again and again, and leaves none behind', async (t) => {
      const rig = await Rig.open(t, host, start);
      const added = await watch(rig, '.draw-anim-card');
      const dealt = [0, 1, 2].reduce(
        (state, seat) => state.hand(seat, '? ? ? ? ? ?'),
        start.with({ initial_flips: 0 }),
      );
      await rig.play(dealt.message('round_started'));
      const { length } = await added();
      assert.ok(length > 0 && length <= 6, `${length} were added for 19 flights`);
      await rig.assertSettled(dealt);
    });

    test("a focused card's tooltip is left alone while others move", async (t) => {
      const rig = await Rig.open(t, host, start);
      await rig.page.keyboard.press('Tab');
      await rig.page.locator(rig.at.own).first().focus();
      assert.match(await rig.page.textContent('.gd-tooltip'), /^9 points/);
      const shown = await watch(rig, '.gd-tooltip');
      await rig.play(kenjiHolds, kenjiDone);
      assert.deepEqual([await shown(), await rig.count('.gd-tooltip')], [[], 1]);
    });
  });
}

test("the client's texts are written only when they change", async (t) => {
  const rig = await Rig.open(t, 'drop-in', start.turn(ME));
  const written = await watch(rig, '#your-score, .player-name, #discard-content, #status-message');
  await rig.play(start.turn(ME).draws('3♣'));
  assert.deepEqual(await written(), ['status-message']);
});
