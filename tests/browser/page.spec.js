// The parts that the playable page builds for itself, and what it stores.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/shell.js';
import { assertAccessible, PHONE, WWW } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { pause, playOn, savedGame, scoreRows, startGame } from '../support/player.js';
import { openGame } from '../support/prepared.js';
import { KENJI, ME, State } from '../support/states.js';

const holding = new State()
  .with({ active_rules: ['Super Kings'] })
  .turn(ME)
  .draws('9♣');
const saved = (name) => readFileSync(join(ROOT, 'tests/fixtures/saves', name), 'utf8');

async function withStorage(page, entries) {
  await page.goto(WWW);
  await page.waitForSelector('#play');
  await page.evaluate((items) => Object.assign(localStorage, items) && undefined, entries);
  await page.reload();
  await page.waitForSelector('#lobby:visible, #game-screen:visible');
}

test('the dealer chip follows the deal and covers no card', async ({ openRig }) => {
  const rig = await openRig('www', holding, PHONE);
  for (const [dealer, hand] of [
    [ME, 'Your hand'],
    [KENJI, "Kenji's hand"],
  ]) {
    await rig.play(holding.with({ dealer_id: dealer }));
    const chip = await rig.page.locator('.dealer-chip:visible').boundingBox();
    const seat = rig.page.getByRole('group', { name: hand });
    await expect(seat.getByRole('img', { name: 'Dealer' })).toBeVisible();
    expect(chip.y + chip.height).toBeLessThanOrEqual((await seat.locator('.card').first().boundingBox()).y);
  }
});

test('volume and mute are remembered, and the dialogs are accessible', async ({ device }) => {
  const page = await openGame(device, { wolfpack: true });
  await page.click('[data-opens=menu]');
  await page.fill('[name=volume]', '30');
  await page.check('[name=muted]');
  await page.reload();
  await page.click('[data-opens=menu]');
  expect([await page.inputValue('[name=volume]'), await page.isChecked('[name=muted]')]).toStrictEqual(['30', true]);
  await assertAccessible(page);
  await page.click('#menu [data-opens=rules]');
  expect(await page.textContent('#rules-in-force')).toMatch(/Wolfpack\. Two columns of jacks/);
  await assertAccessible(page);
});

test('format 1 settings and a format 1 game open whole', async ({ page }) => {
  await withStorage(page, {
    'golf-director.settings': saved('settings-1.json'),
    'golf-director.game': saved('game-1.json'),
  });
  await page.waitForSelector('#hole:text-is("Hole 2 of 3")');
  const form = await page.$eval('#lobby', (lobby) => [...new FormData(lobby).values()].join());
  expect(await page.locator('#seats li:not([hidden]) b').allTextContents()).toStrictEqual(['You', 'Sage', 'Diego']);
  expect(form).toBe('Diego,Sage,expert,3,2,instant,1,endgame,use_jokers,knock_penalty');
  await playOn(page);
  const [first, second, third, totals] = await scoreRows(page);
  expect(totals).toEqual(first.map((score, seat) => score + second[seat] + third[seat]));
});

test('unreadable data is kept aside', async ({ page }) => {
  for (const [game, settings, notices] of [
    [saved('game-1.json').slice(0, 300), '{"version":1,"holes":400}', [/they are damaged \(holes\)/, /it is damaged/]],
    ['{"version":99}', '{"version":3}', [/they are from a newer version/, /it comes from a newer version/]],
  ]) {
    const stored = { 'golf-director.game': game, 'golf-director.settings': settings };
    const earlier = Object.keys(stored).map((key) => [`${key}.kept-1`, 'earlier']);
    await withStorage(page, { ...stored, ...Object.fromEntries(earlier) });
    await expect(page.locator('.notice')).toHaveText(notices);
    await startGame(page, WWW);
    await savedGame(page);
    for (const [key, text] of Object.entries(stored)) {
      const kept = await page.evaluate((prefix) => [1, 2].map((copy) => localStorage[`${prefix}.kept-${copy}`]), key);
      expect(kept).toStrictEqual(['earlier', text]);
    }
    await page.evaluate(() => localStorage.clear());
  }
});

const fillStorage = () => {
  Storage.prototype.setItem = () => {
    throw new DOMException('full', 'QuotaExceededError');
  };
};
const blockStorage = () =>
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('blocked', 'SecurityError');
    },
  });

for (const sabotage of [fillStorage, blockStorage]) {
  test(`after ${sabotage.name}, one notice and a whole game`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await startGame(page, `${WWW}?seed=1`, { holes: 1 });
    await playOn(page);
    expect((await page.locator('.notice span').allTextContents()).join('|')).toMatch(
      /^This browser is not letting the game save[^|]*$/,
    );
  });
}

test('a damaged save that cannot be copied aside is not overwritten', async ({ page }) => {
  await withStorage(page, {});
  await page.evaluate(() => localStorage.setItem('golf-director.game', 'scribble'));
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.includes('kept')) throw new DOMException('full', 'QuotaExceededError');
      setItem.call(this, key, value);
    };
  });
  await startGame(page, WWW);
  await pause(page);
  expect(await page.evaluate(() => localStorage.getItem('golf-director.game'))).toBe('scribble');
});
