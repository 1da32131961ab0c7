// On the playable page, a finished game is kept, and only once.

import { assertAccessible, check, WWW } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { exported, rows, showHistory } from '../support/history.js';
import { click, playUntil, savedGame } from '../support/player.js';
import { openGame, withGame } from '../support/prepared.js';
import { deaf, gridRows, notices, press, refuseToStore, stored, switchTo } from '../support/site.js';

/** IndexedDB fails to open until the test sets `localStorage.isMended`. */
const brokenDatabase = (page) =>
  page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...details) {
      // Version 1 cannot be opened once version 2 exists.
      if (localStorage.isMended) return open.apply(this, details);
      open.call(this, 'broken', 2).onsuccess = ({ target }) => target.result.close();
      return open.call(this, 'broken', 1);
    };
  });

const blockedDatabase = (page) =>
  page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
  });

/** The browser notes that it was asked to keep the data, and agrees once the test sets `window.isKept`. */
const askedToKeep = (page) =>
  page.addInitScript(() => {
    navigator.storage.persisted = async () => window.isKept === true;
    navigator.storage.persist = async () => sessionStorage.setItem('wasAsked', 'yes');
  });

test('a game is filed at its last card, once, and the browser is asked to keep it', async ({ device }) => {
  const at = (state, move) => move && state.phase === 'final_turn' && state.current_round === 2;
  const page = await openGame(device, { at, rounds: 2 }, { prepare: askedToKeep });
  await playUntil(page, '#scorecard-next');
  await expect.poll(async () => (await stored(page, 'game')).page.isFiled).toBe(true);
  await press(page, '#scorecard-next');
  await page.reload();
  await press(page, '#scorecard-lobby');
  expect(await stored(page, 'game')).toBeNull();

  await showHistory(page);
  await expect(rows(page)).toHaveCount(1);
  await press(page, '#history-games summary');
  await page.waitForSelector('#history-games .scores');
  const [{ outcomes }] = (await exported(page)).games;
  const byHole = [0, 1].map((hole) => outcomes.map(({ scores }) => scores[hole]));
  const totals = outcomes.map(({ scores }) => scores[0] + scores[1]);
  expect(await gridRows(page, '#history-games .scores')).toStrictEqual([...byHole, totals]);
  await assertAccessible(page);

  expect(await page.evaluate(() => sessionStorage.wasAsked)).toBe('yes');
  await expect(page.locator('#history-risk')).toBeVisible();
  await page.evaluate(() => Object.assign(window, { isKept: true }) && undefined);
  await page.keyboard.press('Escape');
  await showHistory(page);
  await expect(page.locator('#history-risk')).toBeHidden();
});

test('games that the history refuses wait, are listed and exported, and are filed when they can be', async ({
  device,
}) => {
  const page = await openGame(device, { at: 'gameOver' }, { prepare: brokenDatabase });
  await expect(notices(page)).toHaveText([/not in the history yet.*VersionError/]);
  await press(page, '#scorecard-next');
  await expect.poll(async () => (await stored(page, 'unfiled'))?.games.length).toBe(1);
  await switchTo(page, { at: 'gameOver', seed: 2 });
  await press(page, '#scorecard-lobby');

  await showHistory(page);
  await expect(rows(page)).toHaveCount(2);
  const { games } = await exported(page);
  expect(games.map(({ id, record }) => `${id} ${record.entries[0].type}`)).toEqual([
    'prepared1 deal',
    'prepared2 deal',
  ]);
  await expect(page.locator('#history-status')).toHaveText(/^Exported 2 games\. Any earlier games are missing/);

  await page.evaluate(() => localStorage.setItem('isMended', 'yes'));
  await page.keyboard.press('Escape');
  await showHistory(page);
  await expect(rows(page)).toHaveCount(2);
  await expect(notices(page)).toHaveCount(0);
  expect(await stored(page, 'unfiled')).toBeNull();
});

test('a game that waits is exported and erased with those that are filed', async ({ device }) => {
  const page = await openGame(device, { at: 'gameOver' });
  await expect.poll(async () => (await stored(page, 'game')).page.isFiled).toBe(true);
  await page.addInitScript(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await switchTo(page, { at: 'gameOver', seed: 2 });
  await press(page, '#scorecard-lobby');
  await showHistory(page);
  expect((await exported(page)).games.map(({ id }) => id)).toEqual(['prepared1', 'prepared2']);
  await expect(page.locator('#history-status')).toHaveText('Exported 2 games.');
  await press(page, '#history-erase');
  await press(page, '#question-yes');
  await expect(page.locator('#history-empty')).toBeVisible();
  expect(await stored(page, 'unfiled')).toBeNull();
});

test('with nowhere else to keep a finished game, a new one asks first, and a later visit files it', async ({
  device,
}) => {
  const open = await device();
  const page = await open(WWW, (tab) => Promise.all([withGame({ at: 'gameOver' })(tab), blockedDatabase(tab)]));
  await expect(notices(page)).toHaveText([/not in the history.*SecurityError/]);
  await refuseToStore(page, 'unfiled');
  await press(page, '#scorecard-next');
  await expect(page.locator('#question[open]')).toContainText('could not be put into the history, and will be lost');
  await page.close();

  const later = await open(`${WWW}?seed=2`);
  await showHistory(later);
  await expect(rows(later)).toHaveCount(1);
});

test('a game that is in the history is not offered as unfinished', async ({ device }) => {
  const open = await device();
  const page = await open(WWW, withGame({ at: 'lastTurn' }));

  await check('Storage refused its last moves', async () => {
    await page.waitForSelector('#own .card');
    await refuseToStore(page, 'game');
    await playUntil(page);
    expect((await savedGame(page)).state.phase).toBe('final_turn');
    await page.reload();
    await expect(page.locator('#play')).toHaveText('Play');
    await expect(page.locator('#play')).toBeVisible();
  });

  await check('A tab that slept through its end plays on', async () => {
    await switchTo(page, { at: 'lastTurn', page: { id: 'another' } });
    const sleeper = await open(WWW, deaf);
    await playUntil(sleeper, '#deck');
    await playUntil(page);
    await press(page, '#scorecard-lobby');
    await click(sleeper, '#deck');
    await expect(notices(sleeper)).toHaveText(['This game has gone on in another tab, and is over.']);
    for (const tab of [page, sleeper]) await expect(tab.locator('#resume')).toBeHidden();
    expect(await stored(page, 'game')).toBeNull();
  });
});
