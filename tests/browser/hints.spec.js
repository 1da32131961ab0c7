// A hint's other moves.

import { PHONE } from '../support/browser.js';
import { elapse } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { pause } from '../support/player.js';
import { openGame } from '../support/prepared.js';

const LONGER_THAN_A_HINT = 9000;

test('a tap opens the other moves with what each costs, and they stay until they are closed', async ({ device }) => {
  const page = await openGame(device, { at: 'holding' }, PHONE);
  const table = page.locator('.gd-sheet table');
  await page.keyboard.press('h');
  await page.locator('.gd-strip[data-kind=hint] .gd-more').tap();
  await elapse(page, LONGER_THAN_A_HINT);
  await expect(table).toBeInViewport({ ratio: 1 });

  const costs = (await table.locator('td').allTextContents()).map(Number);
  expect([costs.length, costs[0], costs.at(-1) > 1]).toEqual([7, 0, true]);
  expect(costs).toEqual(costs.toSorted((a, b) => a - b));
  await page.keyboard.press('Escape');
  await expect(table).toBeHidden();
});

test('an opening is compared with the one other kind of opening, by keyboard too', async ({ device }) => {
  const page = await openGame(device, { at: 'opening' });
  await page.keyboard.press('h');
  await page.waitForSelector('.gd-strip[data-kind=hint]');
  await pause(page);
  await page.keyboard.press('c');
  await expect(page.locator('.gd-sheet td')).toHaveCount(2);
});
