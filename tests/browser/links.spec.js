// Challenge links and the daily deal: which cards they give, who plays them, and which try it is.

import { assertAccessible, check, WWW } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { exported, fileOf, rows, SAMPLE, showHistory } from '../support/history.js';
import { savedGame } from '../support/player.js';
import { openGame, preparedGame } from '../support/prepared.js';
import { gridRows, notices, press, stored, switchTo, toLobby } from '../support/site.js';

const DATE = '2031-05-17';
const DAILY = {
  seed: 1351308132,
  cpus: ['Sage', 'Marcus'],
  rounds: 3,
  page: { occasion: { kind: 'daily', date: DATE } },
};
const ANN = {
  version: 2,
  seats: [
    { name: 'Ann', isCpu: false },
    { name: 'Maya', isCpu: true },
  ],
};

const at = (time) => (page) => page.clock.setFixedTime(time);
const scoresOf = ({ state }) => state.seats[0].scores;
const total = (scores) => scores.reduce((sum, score) => sum + score);
const written = (points) => `${points}`.replace('-', '−');
const sharedLines = async (page) => (await page.inputValue('#share[open] #share-text')).split('\n');

test('a challenge gives the same deals, opponents and rules, is compared at the end, and counts once', async ({
  device,
}) => {
  const game = { at: 'gameOver', seed: 9, cpus: ['Kenji'], rounds: 2, decks: 2, ten_penny: true };
  const sender = await openGame(device, game);
  const sent = await savedGame(sender);
  await press(sender, 'text=Challenge a friend');
  await sender.fill('#share-name', '<img src=x> Zoë');
  await assertAccessible(sender);

  const link = (await sharedLines(sender)).at(-1);
  const page = await (await device(ANN))(link);
  await expect(page.locator('#question-title')).toHaveText('\u2068<img src=x> Zoë\u2069 challenges you');
  await expect(page.locator('#question-text')).toHaveText(
    /2 holes against Kenji .*with Ten Penny\. You play as Ann\.$/,
  );
  await page.click('#question-yes');
  const dealt = ({ seed, state, players }) => [seed, state.seats.map(({ cards }) => cards), state.deck, players[1]];
  const begun = await savedGame(page);
  expect(dealt(begun)).toStrictEqual(dealt(JSON.parse(preparedGame({ ...game, at: 'opening' }))));
  expect(begun.options).toMatchObject({ rounds: 2, decks: 2, ten_penny: true });
  expect(begun.page.occasion).toStrictEqual({ kind: 'challenge', from: '<img src=x> Zoë', scores: scoresOf(sent) });

  const [first, second] = scoresOf(sent);
  const occasion = { ...begun.page.occasion, scores: [first, second + 3] };
  const verdict = 'You beat \u2068<img src=x> Zoë\u2069 by 3 points.';
  await switchTo(page, { ...game, people: ['Ann'], page: { occasion } });
  await expect(page.locator('.verdict')).toHaveText(verdict);
  expect((await gridRows(page, '.comparison')).at(-1)).toStrictEqual([first + second, first + second + 3]);
  expect(await page.locator('img[src=x]').count()).toBe(0);
  await assertAccessible(page);
  await press(page, '#scorecard-lobby');

  await check('A second try says that it is one', async () => {
    await page.goto(link);
    await expect(page.locator('#question[open] #question-text')).toHaveText(/only your first try counts\.$/);
    await switchTo(page, { ...game, people: ['Ann'], page: { id: 'again', occasion } });
    await press(page, 'text=Challenge a friend');
    expect((await sharedLines(page))[1]).toBe('This was my 2nd try at these deals.');
    await page.keyboard.press('Escape');
    await press(page, '#scorecard-lobby');
    await showHistory(page);
    await expect(rows(page)).toContainText([/not counted/, /^(?!.*not counted)/]);
    await expect(page.locator('#history dd').first()).toHaveText('1');
    await press(page, '#history-games li:last-child summary');
    await expect(page.locator('#history .verdict')).toHaveText(verdict);
  });
});

test('a broken link says why and starts nothing, and a good one starts its game in front', async ({ device }) => {
  const page = await (await device())(`${WWW}#challenge=AgAA`);
  await expect(notices(page)).toHaveText([/^This link cannot be opened: it is damaged or cut short/]);
  await page.goto(`${WWW}#daily=9999-01-01`);
  await expect(notices(page)).toHaveText([/not out yet/]);
  expect(await page.locator('dialog[open], #game-screen:visible').count()).toBe(0);

  await showHistory(page);
  await page.goto(`${WWW}#daily=2021-05-17`);
  await press(page, '#question-yes');
  await page.waitForSelector('#own .card');
  await expect(page.locator('dialog[open], .notice')).toHaveCount(0);
});

test("the daily deal goes by the player's own date, under a name that is still being typed", async ({ device }) => {
  const open = await device({ holes: 9, decks: 3 }, { timezoneId: 'Asia/Tokyo' });
  const page = await open(WWW, at('2031-05-16T15:30Z'));
  await page.getByLabel('Name, seat 1').fill('Ann');
  // As in Safari, the press leaves the focus in the field.
  await page.$eval('#daily', (button) => button.click());
  const { seed, options, players } = await savedGame(page);
  expect([seed, options.rounds, options.decks]).toStrictEqual([DAILY.seed, 3, 1]);
  expect(players.map(({ name }) => name)).toStrictEqual(['Ann', ...DAILY.cpus]);

  await toLobby(page);
  await press(page, '#learn');
  await press(page, '#question-yes');
  await expect.poll(async () => (await savedGame(page)).page.occasion.kind).toBe('lesson');
  expect((await savedGame(page)).players[0].name).toBe('Ann');
  expect(await stored(page, 'given-up'), 'no card had been turned up').toMatchObject({ tries: [] });
});

test("a daily result is a few lines of text, follows its player's new name, and lasts until midnight", async ({
  device,
}) => {
  const options = { timezoneId: 'America/Denver', permissions: ['clipboard-read', 'clipboard-write'] };
  const page = await openGame(device, { ...DAILY, at: 'gameOver' }, { ...options, prepare: at('2031-05-18T05:59Z') });
  const scores = scoresOf(await savedGame(page));
  const points = `${written(total(scores))} points?`;
  await press(page, '#scorecard-lobby');
  await page.getByLabel('Name, seat 1').fill('Ann');
  await press(page, '#daily');
  await expect(page.locator('#daily-note')).toHaveText(new RegExp(`^${points} today$`));
  await press(page, '#share-copy');
  await page.waitForSelector('#share-status:text("Copied")');
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    'Six-Card Golf, 17 May 2031',
    expect.stringMatching(new RegExp(`^[🟩🟨⬜]{3} ${scores.map(written).join(' · ')}$`, 'u')),
    expect.stringMatching(new RegExp(`^${points}, (1st|2nd|3rd) of 3$`)),
    `${WWW}#daily=${DATE}`,
  ]);
  await page.keyboard.press('Escape');

  await showHistory(page);
  await expect(page.locator('#history-who option')).toHaveText(['Ann']);
  await page.goto(`${WWW}#daily=${DATE}`);
  await expect(page.locator('#question[open] #question-text')).toHaveText(/as Ann\..*only your first try counts\.$/);

  await page.clock.setFixedTime('2031-05-18T06:00Z');
  await expect(page.locator('#daily-note')).toHaveText('The same for everyone');
});

test('a daily deal that was given up in its last hole was the first try', async ({ device }) => {
  const lastHole = (state, move) => move && state.current_round === 3;
  const page = await openGame(device, { ...DAILY, at: lastHole }, { prepare: at(`${DATE}T12:00`) });
  await page.goto(`${WWW}#daily=${DATE}`);
  await expect(page.locator('#question[open] #question-text')).toHaveText(/only your first try counts\. Your game in/);
  await press(page, '#question-yes');
  await expect.poll(async () => (await savedGame(page)).page.givenUp).toBe(1);

  await switchTo(page, { ...DAILY, at: 'gameOver', page: { ...DAILY.page, givenUp: 1 } });
  await press(page, '#scorecard-lobby');
  await expect(page.locator('#daily-note')).toHaveText(/, try 2$/);
  await press(page, '#daily');
  expect((await sharedLines(page))[3]).toBe('This was my 2nd try at these deals.');
  await page.keyboard.press('Escape');
  await showHistory(page);
  await expect(rows(page)).toContainText([/not counted/]);
  expect((await exported(page)).games[0].givenUp).toBe(1);
});

test('"You" is one person in any language, across a reload and in what a release filed', async ({ device }) => {
  const inGerman = async (page) => {
    await at(`${DATE}T12:00`)(page);
    await page.route('**/de.json', (route) => route.fulfill({ json: { 'www.name.you': 'Du' } }));
    await page.route(WWW, async (route) => {
      const html = await (await route.fetch()).text();
      await route.fulfill({ contentType: 'text/html', body: html.replace('<html', '<html data-words="de.json"') });
    });
  };
  const page = await openGame(device, { ...DAILY, at: 'gameOver', people: ['Du'] }, { prepare: inGerman });
  await press(page, '#scorecard-lobby');
  await expect(page.locator('#daily-note')).toHaveText(/today$/);
  await showHistory(page);
  await page.setInputFiles('#history-file', fileOf(SAMPLE.replaceAll('"You"', '"Du"')));
  await expect(rows(page)).toHaveCount(2);
  await expect(page.locator('#history-who option')).toHaveText(['Du']);
  expect((await exported(page)).games.map(({ terms }) => terms.seats[0].name)).toStrictEqual(['You', 'You']);

  await page.keyboard.press('Escape');
  await press(page, '#play');
  const { players, page: own } = await savedGame(page);
  expect([players[0].name, own.names[0]], 'as shown, and as stored').toStrictEqual(['Du', 'You']);
});
