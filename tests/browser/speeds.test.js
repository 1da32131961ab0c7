// No setting changes whether a hole on the playable page can be played, or how it ends.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { WWW } from '../support/browser.js';
import { playOn, scoreRows } from '../support/player.js';
import { device } from '../support/tabs.js';

/** The first result for each way of playing, which every speed must repeat. */
const results = new Map();

// The time goes in waiting, so these can share it.
describe('a whole hole', { concurrency: 4 }, () => {
  for (const speed of ['normal', 'fast', 'instant']) {
    for (const reducedMotion of ['no-preference', 'reduce']) {
      for (const hints of [false, true]) {
        test(`at ${speed} speed, motion: ${reducedMotion}, ${hints ? 'by the hints' : 'unaided'}`, async (t) => {
          const open = await device(t, { speed }, { viewport: { width: 400, height: 640 }, reducedMotion });
          const page = await open(`${WWW}?seed=3`);
          await page.click('#play');
          await playOn(page, async (selector) => {
            if (selector === '#scorecard-next') return false;
            if (!hints) return page.click(selector);
            await page.keyboard.press('h');
            await (await page.$('.gd-hinted'))?.click();
          });
          const scores = await scoreRows(page, '#scorecard .scores');
          assert.equal(scores.length, 2);
          if (!results.has(hints)) results.set(hints, scores);
          assert.deepEqual(scores, results.get(hints));
        });
      }
    }
  }
});
