// On the playable page, no notice outlives what made it true.

import { WWW } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { showHistory } from '../support/history.js';
import { click, pause, playUntil } from '../support/player.js';

const notices = (page) => page.locator('.notice span');

async function begin(open) {
  const page = await open(`${WWW}?seed=1`);
  await page.click('#play');
  await playUntil(page, '#deck');
  return page;
}

/** Gives a tab that has given way, and the one that plays on. */
async function twoTabs(open) {
  const [older, newer] = [await begin(open), await open(WWW)];
  await playUntil(newer, '#deck');
  await click(newer, '#deck');
  await expect(notices(older)).toHaveText([/gone on in another tab/]);
  return [older, newer];
}

test('"another tab" goes when the game is taken back', async ({ device }) => {
  const [older] = await twoTabs(await device());
  await older.click('#resume');
  await expect(notices(older)).toHaveCount(0);
});

test('"another tab" goes when there is no game left to resume', async ({ device }) => {
  const [older, newer] = await twoTabs(await device());
  await playUntil(newer);
  await expect(older.locator('#resume')).toBeHidden();
  await expect(notices(older)).toHaveCount(0);
});

test('"check the network" goes when the network is back', async ({ device, errors }) => {
  const page = await (await device())(WWW);
  await showHistory(page);
  await page.context().setOffline(true);
  await page.click('#open-record');
  await expect(notices(page)).toHaveText([/Check the network/]);
  await page.context().setOffline(false);
  await expect(notices(page)).toHaveCount(0);
  expect(errors.splice(0).join()).toMatch(/ERR_INTERNET_DISCONNECTED/);
});

test('"not letting the game save" goes when a save is taken', async ({ device }) => {
  const page = await begin(await device());
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.makeRoom = () => Object.assign(Storage.prototype, { setItem });
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await click(page, '#deck');
  await expect(notices(page)).toHaveText([/not letting the game save/]);
  await page.evaluate(() => void window.makeRoom());
  await playUntil(page, '#deck');
  await expect(notices(page)).toHaveCount(0);
});

test('"nothing will be saved over it" goes with the data that it was about', async ({ device }) => {
  const open = await device();
  const [page, other] = [await open(WWW), await open(WWW)];
  await other.evaluate(() => localStorage.setItem('golf-director.game', '{"version":99}'));
  await expect(notices(page)).toHaveText([/nothing will be saved over it/]);
  await other.evaluate(() => localStorage.removeItem('golf-director.game'));
  await expect(notices(page)).toHaveCount(0);
});

test("a link's refusal goes with the next link, or the next game", async ({ device }) => {
  const page = await (await device())(`${WWW}#challenge=AgAA`);
  await expect(notices(page)).toHaveText([/cut short/]);
  await page.goto(`${WWW}#daily=9999-01-01`);
  await expect(notices(page)).toHaveText([/not out yet/]);
  await pause(page);
  await page.click('#play');
  await expect(notices(page)).toHaveCount(0);
});
