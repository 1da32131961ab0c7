// A speed changes how long a hole on the playable page takes. No setting changes how it ends.

import { stopClock, untilShown } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { click, playOn, scoreRows } from '../support/player.js';
import { openGame } from '../support/prepared.js';

const isNearTheEnd = ({ players, has_drawn_card }, move) =>
  move && !has_drawn_card && players.some(({ cards }) => cards.filter(({ face_up }) => !face_up).length < 2);

/** Plays a hole's last turns by the hints, and gives its scores and the time that the page's clock shows for them. */
async function finishHole(device, speed, reducedMotion) {
  const options = { viewport: { width: 360, height: 640 }, reducedMotion, settings: { speed } };
  const page = await openGame(device, { at: isNearTheEnd, seed: 3 }, options);
  const now = () => page.evaluate(() => performance.now());
  await stopClock(page);
  const startedAt = await now();
  await playOn(page, async (selector) => {
    if (selector === '#scorecard-next') return false;
    await page.keyboard.press('h');
    await untilShown(page, '.gd-hinted');
    await click(page, '.gd-hinted');
  });
  const result = { scores: await scoreRows(page), time: (await now()) - startedAt };
  await page.close();
  return result;
}

test('each speed is quicker than the last, and all end alike', async ({ device }) => {
  const holes = [];
  for (const reducedMotion of ['no-preference', 'reduce']) {
    for (const speed of ['normal', 'fast', 'instant']) holes.push(await finishHole(device, speed, reducedMotion));
    const [normal, fast, instant] = holes.slice(-3).map(({ time }) => time);
    // The player's own pauses are the same at every speed, and are nearly all of the time at instant.
    expect(fast - instant, `fast against normal, motion: ${reducedMotion}`).toBeLessThan(0.65 * (normal - instant));
    expect(instant, `instant against fast, motion: ${reducedMotion}`).toBeLessThan(0.75 * fast);
  }
  expect(holes[0].scores).toHaveLength(2);
  expect(holes.map(({ scores }) => scores)).toEqual(holes.map(() => holes[0].scores));
});
