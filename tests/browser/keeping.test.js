// On the playable page, a game is never lost without a word: not to another tab, nor to a stray press.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, WWW } from '../support/browser.js';
import { cardsOn, pause, playOn, playUntil } from '../support/player.js';
import { device } from '../support/tabs.js';

const saved = (page) => page.evaluate(() => JSON.parse(localStorage['golf-director.game'] ?? 'null'));
const savedHole = (page, hole) =>
  page.waitForFunction((wanted) => JSON.parse(localStorage['golf-director.game']).state.hole === wanted, hole);
const openDialogs = (page) => page.$$eval('dialog[open]', (dialogs) => dialogs.map(({ id }) => id));

/** As a tab that the browser has frozen: it is told nothing of what the others do. */
const deaf = (page) =>
  page.addInitScript(() => {
    for (const type of ['storage', 'visibilitychange']) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  });

async function begin(open, prepare) {
  const page = await open(`${WWW}?seed=1`, prepare);
  await page.click('#play');
  await playUntil(page, '#deck');
  return page;
}

async function toHole2(page) {
  await playUntil(page, '#scorecard-next');
  await pause(page);
  await page.click('#scorecard-next');
  await savedHole(page, 2);
}

test('an older tab gives way to the one that has played on, and can take the game back', async (t) => {
  const open = await device(t, { holes: 2 });
  const older = await begin(open);
  await toHole2(await open(WWW));
  assert.match(await older.textContent('.notice'), /gone on in another tab/);
  await older.click('#resume');
  await older.waitForSelector('#hole:text-is("Hole 2 of 2")');
});

test('a tab that missed the news cannot put the save back', async (t) => {
  const open = await device(t, { holes: 2 });
  const older = await begin(open, deaf);
  const newer = await open(WWW);
  await toHole2(newer);
  await older.click('#deck');
  assert.match(await older.textContent('.notice'), /gone on in another tab/);
  assert.equal((await saved(newer)).state.hole, 2);
});

for (const [button, prepare] of [['#scorecard-lobby', deaf], ['#scorecard-lobby'], ['#scorecard-next', deaf]]) {
  test(`${button} in a finished ${prepare ? 'frozen ' : ''}tab spares another tab's game`, async (t) => {
    const open = await device(t);
    const finished = await begin(open, prepare);
    await playUntil(finished);
    const other = await open(`${WWW}?seed=9`);
    await other.click('#play');
    await other.waitForFunction(() => JSON.parse(localStorage['golf-director.game']).seed === 9);
    await finished.waitForFunction(() => JSON.parse(localStorage['golf-director.game']).seed === 9);
    await pause(finished);
    await finished.click(button);
    await finished.waitForSelector('#resume:visible, #question[open]');
    assert.equal((await saved(finished)).seed, 9);
  });
}

test('settings changed in two tabs are both kept', async (t) => {
  const open = await device(t);
  const [first, second] = [await open(WWW, deaf), await open(WWW)];
  await second.selectOption('[name=decks]', '3');
  await first.waitForFunction(() => JSON.parse(localStorage['golf-director.settings']).decks === 3);
  await first.selectOption('[name=holes]', '7');
  await second.waitForFunction(() => document.querySelector('[name=holes]').value === '7');
  assert.equal(await second.inputValue('[name=decks]'), '3');
});

test("a newer version's save, written by another tab, is left alone", async (t) => {
  const open = await device(t);
  const [page, other] = [await begin(open), await open(`${WWW}?seed=2`, deaf)];
  await other.evaluate(() => localStorage.setItem('golf-director.game', '{"version":99}'));
  assert.match(await page.textContent('.notice'), /newer version.*nothing will be saved over it/);
  await playUntil(page);
  assert.deepEqual(await saved(page), { version: 99 });
});

test('every way to a new game asks first', async (t) => {
  const page = await begin(await device(t, { holes: 2 }));
  const before = await cardsOn(page);
  await page.click('[data-opens=menu]');
  await page.click('#leave');
  const ways = [
    () => page.click('#play'),
    () => page.press('[value=Sage]', 'Enter'),
    () => page.click('#daily'),
    () => page.click('#learn'),
    () => page.goto(`${WWW}?seed=1#daily=2031-05-17`),
  ];
  for (const way of ways) {
    await way();
    assert.match(await page.textContent('#question[open]'), /at hole 1 of 2, will be lost/);
    await pause(page);
    await page.keyboard.press('Enter');
    await pause(page);
  }
  await page.click('#resume');
  await playUntil(page, '#deck');
  assert.deepEqual(await cardsOn(page), before);
});

for (const [means, options, pressTwice] of [
  ['Enter', DESKTOP, (page) => Promise.all([page.keyboard.press('Enter'), page.keyboard.press('Enter')])],
  [
    'a tap',
    { viewport: { width: 844, height: 390 }, hasTouch: true },
    async (page) => {
      const { x, y, width, height } = await page.locator('#scorecard-next').boundingBox();
      const point = [x + width - 4, y + height / 2];
      await page.mouse.dblclick(...point);
      const isOnButton = await page.evaluate((at) => document.elementFromPoint(...at).matches('button'), point);
      assert.ok(isOnButton, 'the second half came down on one of the next buttons');
    },
  ],
]) {
  test(`${means} twice on "Final scores" leaves the result standing`, async (t) => {
    const page = await begin(await device(t, {}, options));
    await playUntil(page, '#scorecard-next');
    await pause(page);
    await pressTwice(page);
    await pause(page);
    assert.match(await page.textContent('#scorecard[open] h2'), /the game$/);
  });
}

test('a double press does not undo itself', async (t) => {
  const page = await (await device(t))(WWW);
  await page.dblclick('[value=Sage]');
  await page.dblclick('#add-person');
  await page.dblclick('#lobby summary');
  assert.equal(await page.isChecked('[value=Sage]'), true);
  assert.equal(await page.locator('#seats li:visible').count(), 4);
  assert.equal(await page.isVisible('#rule-choices'), true);
  await page.focus('#lobby-rules');
  await Promise.all([page.keyboard.press('Space'), page.keyboard.press('Space')]);
  assert.deepEqual(await openDialogs(page), ['rules']);
});

test('Menu during the tally opens one dialog, and the scorecard waits behind it', async (t) => {
  const page = await begin(await device(t));
  // Only the end of the hole needs to take time.
  await playOn(page, async (selector) => {
    const isLastCard = (await page.locator('#own [aria-label^="face down"]').count()) === 1;
    const isLast = selector.startsWith('#own') && (isLastCard || (await page.isVisible('#final-turn-badge')));
    if (isLast) {
      await page.click('[data-opens=menu]');
      await page.selectOption('#menu [name=speed]', 'normal');
      await page.keyboard.press('Escape');
    }
    await page.click(selector);
    return !isLast;
  });
  await page.waitForSelector('.gd-label', { state: 'attached' });
  await page.click('[data-opens=menu]');
  assert.deepEqual(await openDialogs(page), ['menu']);
  await page.keyboard.press('Escape');
  await page.waitForSelector('#scorecard[open]');
  assert.deepEqual(await openDialogs(page), ['scorecard']);
});

test('a seed too large for 32 bits does not wrap round to a small one', async (t) => {
  const open = await device(t);
  const seedOf = async (text) => {
    const page = await open(`${WWW}?seed=${text}`);
    await page.evaluate(() => localStorage.removeItem('golf-director.game'));
    await page.click('#play');
    await page.waitForSelector('#own .card');
    const { seed } = await saved(page);
    await page.close();
    return seed;
  };
  assert.equal(await seedOf('4294967295'), 4294967295);
  assert.notEqual(await seedOf('4294967303'), 7);
});
