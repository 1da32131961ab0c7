// On the playable page, a game is never lost without a word: not to another tab, nor to a stray press.

import { DESKTOP, WWW } from '../support/browser.js';
import { stopClock, untilShown } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { cardsOn, keepingAll, pause, playOn, playUntil, savedGame } from '../support/player.js';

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
  await savedGame(page);
  return page;
}

async function toHole2(page) {
  await playUntil(page, '#scorecard-next');
  await pause(page);
  await page.click('#scorecard-next');
  await savedHole(page, 2);
}

test('an older tab gives way to the one that has played on, and can take the game back', async ({ device }) => {
  const open = await device({ holes: 2 });
  const older = await begin(open);
  await toHole2(await open(WWW));
  expect(await older.textContent('.notice')).toMatch(/gone on in another tab/);
  await older.click('#resume');
  await older.waitForSelector('#hole:text-is("Hole 2 of 2")');
});

test('a tab that missed the news cannot put the save back', async ({ device }) => {
  const open = await device({ holes: 2 });
  const older = await begin(open, deaf);
  const newer = await open(WWW);
  await toHole2(newer);
  await older.click('#deck');
  expect(await older.textContent('.notice')).toMatch(/gone on in another tab/);
  expect((await savedGame(newer)).state.hole).toBe(2);
});

for (const [button, prepare] of [['#scorecard-lobby', deaf], ['#scorecard-lobby'], ['#scorecard-next', deaf]]) {
  test(`${button} in a finished ${prepare ? 'frozen ' : ''}tab spares another tab's game`, async ({ device }) => {
    const open = await device();
    const finished = await begin(open, prepare);
    await playUntil(finished);
    const other = await open(`${WWW}?seed=9`);
    await other.click('#play');
    await other.waitForFunction(() => JSON.parse(localStorage['golf-director.game']).seed === 9);
    await finished.waitForFunction(() => JSON.parse(localStorage['golf-director.game']).seed === 9);
    await pause(finished);
    await finished.click(button);
    await finished.waitForSelector('#resume:visible, #question[open]');
    expect((await savedGame(finished)).seed).toBe(9);
  });
}

test('settings changed in two tabs are both kept', async ({ device }) => {
  const open = await device();
  const [first, second] = [await open(WWW, deaf), await open(WWW)];
  await second.selectOption('[name=decks]', '3');
  await first.waitForFunction(() => JSON.parse(localStorage['golf-director.settings']).decks === 3);
  await first.selectOption('[name=holes]', '7');
  await second.waitForFunction(() => document.querySelector('[name=holes]').value === '7');
  expect(await second.inputValue('[name=decks]')).toBe('3');
});

test("a newer version's save, written by another tab, is left alone", async ({ device }) => {
  const open = await device();
  const [page, other] = [await begin(open), await open(`${WWW}?seed=2`, deaf)];
  await other.evaluate(() => localStorage.setItem('golf-director.game', '{"version":99}'));
  expect(await page.textContent('.notice')).toMatch(/newer version.*nothing will be saved over it/);
  await playUntil(page);
  expect(await savedGame(page)).toStrictEqual({ version: 99 });
});

test('every way to a new game asks first', async ({ device }) => {
  const page = await begin(await device({ holes: 2 }));
  const before = await cardsOn(page);
  await page.click('[data-opens=menu]');
  await page.click('#leave');
  const ways = [
    () => page.click('#play'),
    () => page.press('[value=Sage]', 'Enter'),
    () => page.click('#daily'),
    () => page.click('#learn'),
    () => page.goto(`${WWW}?seed=1#daily=2021-05-17`),
  ];
  for (const way of ways) {
    await way();
    expect(await page.textContent('#question[open]')).toMatch(/at hole 1 of 2, will be lost/);
    await pause(page);
    await page.keyboard.press('Enter');
    await pause(page);
  }
  await page.click('#resume');
  await playUntil(page, '#deck');
  expect(await cardsOn(page)).toStrictEqual(before);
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
      expect(isOnButton, 'the second half came down on one of the next buttons').toBeTruthy();
    },
  ],
]) {
  test(`${means} twice on "Final scores" leaves the result standing`, async ({ device }) => {
    const page = await begin(await device({}, options));
    await playUntil(page, '#scorecard-next');
    await stopClock(page);
    await pause(page);
    await pressTwice(page);
    await pause(page);
    expect(await page.textContent('#scorecard[open] h2')).toMatch(/the game$/);
  });
}

test('a double press does not undo itself', async ({ device }) => {
  const page = await (await device())(WWW);
  await stopClock(page);
  await page.dblclick('[value=Sage]');
  await page.dblclick('#add-person');
  await page.dblclick('#lobby summary');
  expect(await page.isChecked('[value=Sage]')).toBe(true);
  expect(await page.locator('#seats li:visible').count()).toBe(4);
  expect(await page.isVisible('#rule-choices')).toBe(true);
  await page.focus('#lobby-rules');
  await Promise.all([page.keyboard.press('Space'), page.keyboard.press('Space')]);
  expect(await openDialogs(page)).toStrictEqual(['rules']);
});

test('Menu during the tally opens one dialog, and the scorecard waits behind it', async ({ device }) => {
  const page = await begin(await device());
  // Only the end of the hole needs to take time.
  await playOn(page, async (next) => {
    const selector = keepingAll(next);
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
  await stopClock(page);
  await untilShown(page, '.gd-label');
  await page.click('[data-opens=menu]');
  expect(await openDialogs(page)).toStrictEqual(['menu']);
  await page.keyboard.press('Escape');
  await untilShown(page, '#scorecard[open]');
  expect(await openDialogs(page)).toStrictEqual(['scorecard']);
});

test('a seed too large for 32 bits does not wrap round to a small one', async ({ device }) => {
  const open = await device();
  const seedOf = async (text) => {
    const page = await open(`${WWW}?seed=${text}`);
    await page.evaluate(() => localStorage.removeItem('golf-director.game'));
    await page.click('#play');
    const { seed } = await savedGame(page);
    await page.close();
    return seed;
  };
  expect(await seedOf('4294967295')).toBe(4294967295);
  expect(await seedOf('4294967303')).not.toBe(7);
});
