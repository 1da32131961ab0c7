// On the playable page, a dialog owns the input while it is open, and the browser's Back button closes it.

import { WWW } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { cardsOn, pause } from '../support/player.js';
import { openGame } from '../support/prepared.js';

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

test('Back closes a sheet, and returns from the rules to the menu, and a reload or a Close leaves no dead entry', async ({
  device,
}) => {
  const page = await openGame(device, {});
  await page.click('#show-log');
  await page.waitForFunction(() => history.state !== null);
  await back(page);
  await expectOpen(page);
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
  const page = await openGame(device, {});
  const before = await cardsOn(page);
  await page.goto(`${WWW}#daily=2020-05-17`);
  await expectOpen(page, 'question');
  await back(page);
  await expectOpen(page);
  expect([page.url(), await cardsOn(page)]).toEqual([WWW, before]);
});

test('no key plays a card behind a sheet or a dialog, and a tap beside a sheet closes it', async ({ device }) => {
  const mayKnock = ({ players, current_player_id, has_drawn_card }, move) =>
    move &&
    !has_drawn_card &&
    players.find(({ id }) => id === current_player_id)?.cards.filter((it) => !it.face_up).length === 2;
  const page = await openGame(device, { at: mayKnock, people: ['Ada', 'Bo'], cpus: [], knock_early: true });
  const before = await cardsOn(page);
  for (const opener of ['#knock', '#show-scores', '#show-log', '[data-opens=menu]']) {
    await page.click(opener);
    const open = await openDialogs(page);
    for (const key of 'dp1khm') await page.keyboard.press(key);
    await pause(page);
    expect([open.length, await openDialogs(page), await cardsOn(page)], opener).toEqual([1, open, before]);
    await expect(page.locator('.gd-hinted')).toHaveCount(0);
    await page.keyboard.press('Escape');
    await expectOpen(page);
  }
  await page.click('#show-scores');
  await page.mouse.click(20, 400);
  await expectOpen(page);
  await expect(page.locator('#show-scores')).toBeFocused();
});
