// On the playable page, a game is never lost without a word: not to another tab, nor to a stray press. No notice
// outlives what made it true.

import { check, WWW } from '../support/browser.js';
import { stopClock, untilShown } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { cardsOn, click, pause, playOn, playUntil, savedGame } from '../support/player.js';
import { openGame, preparedGame, withGame } from '../support/prepared.js';
import { deaf, notices, press, refuseToStore, switchTo, toLobby } from '../support/site.js';

const openDialogs = (page) => page.$$eval('dialog[open]', (dialogs) => dialogs.map(({ id }) => id));
const isHolding = async (page) => (await savedGame(page)).state.held !== null;

async function draw(page) {
  await playUntil(page, '#deck');
  await click(page, '#deck');
}

test('an older tab gives way to the one that has played on, and can take the game back', async ({ device }) => {
  const open = await device();
  const [older, newer] = [await open(WWW, withGame({ at: 'lastTurn' })), await open(WWW)];
  await draw(newer);
  await expect(notices(older)).toHaveText([/gone on in another tab\. Resume/]);
  await older.click('#resume');
  await expect(notices(older)).toHaveCount(0);
  await expect.poll(() => cardsOn(older)).toStrictEqual(await cardsOn(newer));

  await playUntil(older, '#scorecard-next');
  await expect(notices(newer)).toHaveText([/gone on in another tab/]);
  await expect(newer.locator('#resume')).toBeHidden();
});

test('"another tab" goes when there is no game left to resume', async ({ device }) => {
  const open = await device();
  const older = await open(WWW, withGame());
  const other = await open(`${WWW}?seed=2`);
  const save = (game) => other.evaluate((text) => localStorage.setItem('golf-director.game', text), preparedGame(game));
  await save({ seed: 2 });
  await expect(notices(older)).toHaveText([/A new game has begun in another tab\. Resume/]);
  await save({ seed: 2, at: 'gameOver' });
  await expect(notices(older)).toHaveCount(0);
});

test("a tab that missed the news puts back neither its game nor the other tab's settings", async ({ device }) => {
  const open = await device();
  const older = await open(WWW, (tab) => Promise.all([withGame({ rounds: 2 })(tab), deaf(tab)]));
  const newer = await open(`${WWW}?seed=1`);
  await newer.selectOption('[name=decks]', '3');
  await switchTo(newer, { rounds: 2, at: (state, move) => move && state.current_round === 2 });
  await older.waitForFunction(() => JSON.parse(localStorage['golf-director.game']).state.hole === 2);
  await draw(older);
  await expect(notices(older)).toHaveText([/gone on in another tab/]);
  expect((await savedGame(older)).state.hole).toBe(2);

  await older.selectOption('[name=holes]', '7');
  await expect(newer.locator('[name=holes]')).toHaveValue('7');
  await expect(newer.locator('[name=decks]')).toHaveValue('3');
});

test("a tab whose game is over spares another tab's game, whichever way it leaves", async ({ device }) => {
  const open = await device();
  const other = await open(`${WWW}?seed=9`, deaf);
  for (const [id, button, prepare] of [
    ['a', '#scorecard-lobby'],
    ['b', '#scorecard-lobby', deaf],
    ['c', '#scorecard-next', deaf],
  ]) {
    const game = withGame({ at: 'gameOver', page: { id, isFiled: true } });
    const finished = await open(WWW, (tab) => Promise.all([game(tab), prepare?.(tab)]));
    await finished.waitForSelector(button);
    await other.evaluate((text) => localStorage.setItem('golf-director.game', text), preparedGame({ seed: 9 }));
    await finished.waitForFunction(() => JSON.parse(localStorage['golf-director.game']).seed === 9);
    await press(finished, button);
    await finished.waitForSelector('#resume:visible, #question[open]');
    expect((await savedGame(finished)).seed).toBe(9);
    await finished.close();
  }
});

test('trouble with the save is told for as long as it lasts', async ({ device }) => {
  const open = await device();
  const page = await open(WWW, withGame());
  const other = await open(`${WWW}?seed=2`, deaf);

  await check('Storage is full', async () => {
    await refuseToStore(page, 'game');
    await draw(page);
    await expect(notices(page)).toHaveText([/not letting the game save/]);
    await page.evaluate(() => window.makeRoom());
    await playUntil(page, '#deck');
    await expect(notices(page)).toHaveCount(0);
  });

  await check("Another tab has written a newer version's save", async () => {
    await other.evaluate(() => localStorage.setItem('golf-director.game', '{"version":99}'));
    await expect(notices(page)).toHaveText([/newer version.*nothing will be saved over it/]);
    await draw(page);
    await playUntil(page, '#deck');
    expect(await savedGame(page)).toStrictEqual({ version: 99 });
    await other.evaluate(() => localStorage.removeItem('golf-director.game'));
    await expect(notices(page)).toHaveCount(0);
  });
});

test('every way to a new game asks first', async ({ device }) => {
  const page = await openGame(device, { at: 'holding', rounds: 2 });
  await toLobby(page);
  const ways = [
    () => page.click('#play'),
    () => page.press('[value=Sage]', 'Enter'),
    () => page.click('#daily'),
    () => page.click('#learn'),
    () => page.goto(`${WWW}#daily=2021-05-17`),
  ];
  for (const way of ways) {
    await pause(page);
    await way();
    await expect(page.locator('#question[open]')).toHaveText(/at hole 1 of 2, will be lost/);
    await pause(page);
    await page.keyboard.press('Enter');
  }
  await press(page, '#resume');
  await page.waitForSelector('#own .card');
  expect([(await savedGame(page)).page.id, await isHolding(page)]).toStrictEqual(['prepared1', true]);
});

test('a double press on "Final scores" leaves the result standing, by key and by tap', async ({ device }) => {
  const page = await (await device({}, { viewport: { width: 844, height: 390 } }))(WWW);
  for (const pressTwice of [
    () => Promise.all([page.keyboard.press('Enter'), page.keyboard.press('Enter')]),
    async () => {
      const { x, y, width, height } = await page.locator('#scorecard-next').boundingBox();
      await page.mouse.dblclick(x + width - 4, y + height / 2);
    },
  ]) {
    await switchTo(page, { at: 'lastHoleOver' });
    await page.waitForSelector('#scorecard-next');
    await stopClock(page);
    await pressTwice();
    await pause(page);
    await expect(page.locator('#scorecard[open] #scorecard-title')).toHaveText(/the game$/);
  }
});

test('Menu during the tally stays in front, and the scorecard waits behind it', async ({ device }) => {
  const page = await openGame(device, { at: 'lastTurn' }, { settings: { speed: 'normal' } });
  await draw(page);
  await stopClock(page);
  await playOn(page, (selector) => click(page, selector).then(() => false));
  await untilShown(page, '.gd-label');
  await page.click('[data-opens=menu]');
  await untilShown(page, '#scorecard[open]');
  await expect(page.locator('#menu :focus')).toHaveCount(1);
  await page.keyboard.press('Escape');
  expect(await openDialogs(page)).toStrictEqual(['scorecard']);
});
