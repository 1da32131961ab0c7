// A speed changes how long a hole on the playable page takes. No setting changes how it ends.

import { WWW } from '../support/browser.js';
import { stopClock, untilShown } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { click, playOn, scoreRows } from '../support/player.js';

/** Plays a hole, and gives its scores and the time that the page's clock shows for it. */
async function playHole(device, { speed, reducedMotion, hints }) {
  const open = await device({ speed }, { viewport: { width: 400, height: 640 }, reducedMotion });
  const page = await open(`${WWW}?seed=3`);
  const now = () => page.evaluate(() => performance.now());
  await stopClock(page);
  const startedAt = await now();
  await page.click('#play');
  await playOn(page, async (selector) => {
    if (selector === '#scorecard-next') return false;
    if (hints) await page.keyboard.press('h').then(() => untilShown(page, '.gd-hinted'));
    await click(page, hints ? '.gd-hinted' : selector);
  });
  const result = { scores: await scoreRows(page), time: (await now()) - startedAt };
  await page.close();
  return result;
}

for (const hints of [false, true]) {
  test(`each speed is quicker than the last, and all end alike, ${hints ? 'by the hints @slow' : 'unaided'}`, async ({
    device,
  }) => {
    const holes = [];
    for (const reducedMotion of ['no-preference', 'reduce']) {
      for (const speed of ['normal', 'fast', 'instant'])
        holes.push(await playHole(device, { speed, reducedMotion, hints }));
      const [normal, fast, instant] = holes.slice(-3).map(({ time }) => time);
      // The player's own pauses are the same at every speed, and are nearly all of the time at instant.
      expect(fast - instant, `fast against normal, motion: ${reducedMotion}`).toBeLessThan(0.65 * (normal - instant));
      expect(instant, `instant against fast, motion: ${reducedMotion}`).toBeLessThan(0.75 * fast);
    }
    expect(holes[0].scores).toHaveLength(2);
    expect(holes.map(({ scores }) => scores)).toEqual(holes.map(() => holes[0].scores));
  });
}
