// What a release of the playable page stored or shared opens whole.

import { WWW } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { exported } from '../support/history.js';
import { cardsOn, playOn, savedGame } from '../support/player.js';
import { fixture, fixtureText, restoreDatabase } from '../support/saves.js';
import { gridRows } from '../support/site.js';

const HISTORY = fixture('history-1-occasions.json');

/** Opens the page in a browser that holds these files under their keys, and perhaps a database. */
async function openWith(page, files, database) {
  await page.goto(`${WWW}icon.svg`);
  for (const [key, file] of Object.entries(files))
    await page.evaluate((item) => localStorage.setItem(...item), [`golf-director.${key}`, fixtureText(file)]);
  if (database) await page.evaluate(restoreDatabase, fixture(database));
  await page.goto(WWW);
}

test('settings 2', async ({ page }) => {
  await openWith(page, { settings: 'settings-2.json' });
  await expect(page.locator('#seats li:not([hidden]) b')).toHaveText(['Maya', 'Ada', 'Kenji', 'Bo']);
  await page.selectOption('#lobby [name=holes]', '5');
  const { version, ...settings } = fixture('settings-2.json');
  const stored = await page.evaluate(() => JSON.parse(localStorage['golf-director.settings']));
  expect(stored, 'what is stored after one change').toMatchObject({ ...settings, holes: 5 });
});

test("a saved game's page field: its id, its challenge and its record", async ({ page }) => {
  await openWith(page, { settings: 'settings-2.json', game: 'game-1-page.json' });
  await expect(page.locator('#hole')).toHaveText('Hole 2 of 2');
  expect(await cardsOn(page)).toEqual(
    expect.arrayContaining(['2 of diamonds, top left', 'Discard pile, 3 of spades', 'Deck, 88 cards']),
  );
  await playOn(page);
  await expect(page.locator('.comparison')).toContainText('Zoë');
  expect((await gridRows(page, '.comparison')).map(([, theirs]) => theirs)).toEqual([35, 26, 61]);
  const [before, after] = [fixture('game-1-page.json').page, (await savedGame(page)).page];
  expect(after).toMatchObject({ id: before.id, occasion: before.occasion });
  expect(after.record.entries.slice(0, before.record.entries.length)).toEqual(before.record.entries);
});

test('history database 1, with the daily deal that it holds', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-20T12:00');
  await openWith(page, {}, 'history-database-1.json');
  const [{ scores }] = HISTORY.games.find(({ occasion }) => occasion.kind === 'daily').outcomes;
  await expect(page.locator('#daily-note')).toContainText(`${scores.reduce((sum, score) => sum + score)} points`);
  await page.click('#show-history');
  await expect(page.locator('#history-games > li')).not.toHaveCount(0);
  expect((await exported(page)).games).toMatchObject(HISTORY.games);
});

test('history file 1, with a game of each kind', async ({ page }) => {
  await page.goto(WWW);
  await page.click('#show-history');
  await page.setInputFiles('#history-file', 'tests/fixtures/saves/history-1-occasions.json');
  await expect(page.locator('#history-status')).toContainText('Imported 4 games.');
  expect((await exported(page)).games).toMatchObject(HISTORY.games);
});

test('challenge link 1, and a daily deal for each day of the week, give the games that they gave', async ({
  device,
}) => {
  const page = await (await device({}, { viewport: { width: 360, height: 640 } }))(WWW);
  for (const [link, game] of Object.entries(fixture('links-1.json'))) {
    await page.goto(`${WWW}icon.svg`);
    await page.evaluate(() => localStorage.removeItem('golf-director.game'));
    await page.goto(WWW + link);
    if (link.startsWith('#challenge')) await expect(page.locator('#question')).toContainText(/Zoë.*61 points/s);
    await page.click('#question-yes');
    const { seed, options, players, state } = await savedGame(page);
    const cards = [...state.seats.flatMap((seat) => seat.cards), ...state.pile, ...state.deck];
    const faces = cards.map(({ rank, suit, deck_id }) => rank + suit[0] + deck_id).join(' ');
    expect({ seed, options, players, cards: faces }, link).toMatchObject(game);
  }
});

test('?seed= with a word', async ({ device }) => {
  const page = await (await device())(`${WWW}?seed=anyword`);
  await page.click('#play');
  expect((await savedGame(page)).seed).toBe(3453119222);
});
