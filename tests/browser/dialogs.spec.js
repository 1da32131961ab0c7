// On the playable page, a dialog owns the input while it is open, and the browser's Back button closes it.

import { WWW } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { cardsOn, pause, playUntil } from '../support/player.js';

/** With no CPU at the table, a seed alone decides how a game goes. */
const TWO_PEOPLE = ['Ada', 'Bo'].map((name) => ({ name, isCpu: false }));
const openDialogs = (page) => page.$$eval('dialog[open]', (all) => all.map(({ id, className }) => id || className));
const expectOpen = (page, ...names) => expect.poll(() => openDialogs(page)).toEqual(names);
const back = (page) => page.evaluate(() => history.back());

/** No entry is left over from a dialog, so one more Back goes to where the player came from. */
async function expectBackToLeave(page) {
  await page.waitForFunction(() => history.state === null);
  await page.goBack();
  expect(page.url()).toBe('about:blank');
}

test('Back closes a review, then the history, and only then leaves the page', async ({ device }) => {
  const page = await (await device())(WWW);
  await page.click('#show-history');
  await pause(page);
  await page.click('#open-record');
  await expectOpen(page, 'history', 'gd-review');
  await back(page);
  await expectOpen(page, 'history');
  await back(page);
  await expectOpen(page);
  await expectBackToLeave(page);
});

test('Back returns from the rules to the menu, and a reload or a Close leaves no dead entry', async ({ device }) => {
  const page = await (await device())(WWW);
  await page.click('#play');
  await page.click('[data-opens=menu]');
  await page.click('#menu-rules');
  await expectOpen(page, 'rules');
  await back(page);
  await expectOpen(page, 'menu');
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => history.state === null);
  await page.click('#show-scores');
  await page.waitForFunction(() => history.state !== null);
  await page.reload();
  await expectBackToLeave(page);
});

test('Back answers a question with no, and keeps the game', async ({ device }) => {
  const page = await (await device())(`${WWW}?seed=1`);
  await page.click('#play');
  await playUntil(page, '#deck');
  const before = await cardsOn(page);
  await page.goto(`${WWW}?seed=1#daily=2020-05-17`);
  await expectOpen(page, 'question');
  await back(page);
  await expectOpen(page);
  expect([page.url(), await cardsOn(page)]).toEqual([`${WWW}?seed=1`, before]);
});

test('no key plays a card behind any dialog', async ({ device }) => {
  const page = await (await device({ version: 2, seats: TWO_PEOPLE, houseRules: ['knock_early'] }))(`${WWW}?seed=1`);
  await page.click('#play');
  await playUntil(page, '#knock');
  const before = await cardsOn(page);
  for (const opener of ['#knock', '#show-scores', '#show-log', '[data-opens=menu]']) {
    await page.click(opener);
    const open = await openDialogs(page);
    for (const key of 'dp1khm') await page.keyboard.press(key);
    expect([open.length, await openDialogs(page), await cardsOn(page)], opener).toEqual([1, open, before]);
    await expect(page.locator('.gd-hinted')).toHaveCount(0);
    await page.keyboard.press('Escape');
    await pause(page);
  }
});
