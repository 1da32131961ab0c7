// The parts that the playable page builds for itself, and what it stores.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/lib/shell.js';
import { assertAccessible, newPage, PHONE, WWW } from '../support/browser.js';
import { playOn, startGame } from '../support/player.js';
import { Rig } from '../support/rig.js';
import { KENJI, ME, State } from '../support/states.js';

const holding = new State()
  .with({ active_rules: ['Super Kings'] })
  .turn(ME)
  .draws('9♣');
const saved = (name) => readFileSync(join(ROOT, 'tests/fixtures/saves', name), 'utf8');

async function withStorage(t, entries) {
  const page = await newPage(t);
  await page.goto(WWW);
  await page.waitForSelector('#play');
  await page.evaluate((items) => Object.assign(localStorage, items) && undefined, entries);
  await page.reload();
  await page.waitForSelector('#lobby:visible, #game-screen:visible');
  return page;
}

test('the dealer chip follows the deal and covers no card', async (t) => {
  const rig = await Rig.open(t, 'www', holding, PHONE);
  for (const [dealer, hand] of [
    [ME, 'Your hand'],
    [KENJI, "Kenji's hand"],
  ]) {
    await rig.play(holding.with({ dealer_id: dealer }));
    const chip = await rig.page.locator('.dealer-chip:visible').boundingBox();
    const card = await rig.page.getByRole('group', { name: hand }).locator('.card').first().boundingBox();
    assert.ok(chip.y + chip.height <= card.y && Math.abs(chip.x - card.x) < 15 && card.y - chip.y < 35);
  }
});

test('volume and mute are remembered, and the dialogs are accessible', async (t) => {
  const page = await newPage(t);
  await startGame(page, WWW, { rules: ['wolfpack'] });
  await page.click('[data-opens=menu]');
  await page.fill('[name=volume]', '30');
  await page.check('[name=muted]');
  await page.reload();
  await page.click('[data-opens=menu]');
  assert.deepEqual([await page.inputValue('[name=volume]'), await page.isChecked('[name=muted]')], ['30', true]);
  await assertAccessible(page);
  await page.click('#menu [data-opens=rules]');
  assert.match(await page.textContent('#rules-in-force'), /Wolfpack\. Two columns of jacks/);
  await assertAccessible(page);
});

test('format 1 settings and a format 1 game open whole', async (t) => {
  const page = await withStorage(t, {
    'golf-director.settings': saved('settings-1.json'),
    'golf-director.game': saved('game-1.json'),
  });
  await page.waitForSelector('#hole:text-is("Hole 2 of 3")');
  const form = await page.$eval('#lobby', (lobby) => [...new FormData(lobby).values()].join());
  assert.deepEqual(await page.locator('#seats li:not([hidden]) b').allTextContents(), ['You', 'Sage', 'Diego']);
  assert.equal(form, 'Diego,Sage,expert,3,2,instant,1,endgame,use_jokers,knock_penalty');
  await playOn(page, (selector) => page.click(selector));
  assert.equal(await page.locator('.scores tbody tr').count(), 3);
});

for (const [name, text, notice] of [
  ['game', saved('game-1.json').slice(0, 300), /saved game cannot be opened: it is damaged/],
  ['game', '{"version":99}', /saved game cannot be opened: it comes from a newer version/],
  ['settings', '{"version":1,"holes":400}', /settings cannot be opened: they are damaged \(holes\)/],
  ['settings', '{"version":3}', /settings cannot be opened: they are from a newer version/],
]) {
  test(`unreadable data is kept aside: ${notice.source}`, async (t) => {
    const key = `golf-director.${name}`;
    const page = await withStorage(t, { [key]: text, [`${key}.kept-1`]: 'earlier' });
    assert.match(await page.textContent('.notice'), notice);
    await startGame(page, WWW);
    assert.deepEqual(
      await page.evaluate((prefix) => [1, 2].map((copy) => localStorage[`${prefix}.kept-${copy}`]), key),
      ['earlier', text],
    );
  });
}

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
  test(`after ${sabotage.name}, one notice and a whole game`, async (t) => {
    const page = await newPage(t);
    await page.addInitScript(sabotage);
    await startGame(page, `${WWW}?seed=1`, { holes: 1 });
    await playOn(page, (selector) => page.click(selector));
    assert.match(
      (await page.locator('.notice span').allTextContents()).join('|'),
      /^This browser is not letting the game save[^|]*$/,
    );
  });
}

test('a damaged save that cannot be copied aside is not overwritten', async (t) => {
  const page = await withStorage(t, {});
  await page.evaluate(() => localStorage.setItem('golf-director.game', 'scribble'));
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.includes('kept')) throw new DOMException('full', 'QuotaExceededError');
      setItem.call(this, key, value);
    };
  });
  await startGame(page, WWW);
  await page.waitForSelector('#own .card');
  assert.equal(await page.evaluate(() => localStorage.getItem('golf-director.game')), 'scribble');
});
