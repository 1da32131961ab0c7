// The playable page's lobby.

import { assertAccessible, check, PHONE, WWW } from '../support/browser.js';
import { stopClock, until } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { notices, press } from '../support/site.js';

const seats = (page) => page.locator('#seats li:not([hidden]) b');

test('a table keeps a person and two players, drops nobody when it is full, and keeps its names', async ({
  device,
}) => {
  const page = await (await device())(WWW);
  for (const name of ['You', 'Maya']) await page.getByLabel(`Remove ${name}`).click({ force: true });
  await expect(seats(page)).toHaveText(['You', 'Maya']);

  await check('A full table', async () => {
    for (let presses = 0; presses < 5; presses++) await page.$eval('#add-person', (button) => button.click());
    await expect(seats(page)).toHaveText(['Player 1', 'Maya', 'Player 2', 'Player 3', 'Player 4', 'Player 5']);
    await expect(page.locator('#seats-full')).toHaveText('The table is full. Remove a player to add another.');
    await expect(page.locator('[value=Sage]')).toBeDisabled();
    await press(page, '#lobby summary');
    await assertAccessible(page);
  });

  const growing = '\u09df'.repeat(20);
  for (const [seat, name] of [
    [1, 'Ada'],
    [3, ' Ada '],
    [4, ' '],
    [5, `\u202e${growing}abc`],
  ]) {
    await page.getByLabel(`Name, seat ${seat}`).fill(name);
    await page.keyboard.press('Enter');
  }
  await page.reload();
  await expect(seats(page)).toHaveText(['Ada', 'Maya', 'Ada 2', 'Player 3', growing.normalize(), 'Player 5']);
  await expect(notices(page)).toHaveCount(0);
});

test('a double press does not close the dialog that it opened', async ({ device }) => {
  const page = await (await device())(WWW);
  await stopClock(page);
  await page.focus('#lobby-rules');
  await Promise.all([page.keyboard.press('Space'), page.keyboard.press('Space')]);
  await expect(page.locator('#rules')).toBeVisible();
});

test('the deal plays on a phone whose lobby was scrolled', async ({ newPage }) => {
  const page = await newPage(PHONE);
  await page.goto(WWW);
  await page.click('summary');
  await page.check('[value=wolfpack]');
  expect(await page.evaluate(() => scrollY > 0)).toBeTruthy();
  await stopClock(page);
  await page.keyboard.press('Enter');
  await page.waitForSelector('#prompt:text-is("Dealing…")');
  await until(page, () => window.$one('#own .card:not(.gd-covered)') && window.$one('#own .gd-covered'));
});
