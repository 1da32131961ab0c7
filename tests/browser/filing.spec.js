// On the playable page, a finished game is kept, and counted once, for the right person.

import { assertAccessible, WWW } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { fileOf, SAMPLE, showHistory } from '../support/history.js';
import { pause, playUntil } from '../support/player.js';

const ANN = {
  version: 2,
  seats: [
    { name: 'Ann', isCpu: false },
    { name: 'Maya', isCpu: true },
  ],
};
/** One hole against Sage, in which Ada scored 9. */
const CHALLENGE = `${WWW}#challenge=AgAAAAUAAQIAAAABAAkDAEEAZABhAgAI`;

const stored = (page, name) => page.evaluate((key) => JSON.parse(localStorage[key] ?? 'null'), `golf-director.${name}`);
const rows = (page) => page.locator('#history-games > li');

async function press(page, selector) {
  await pause(page);
  await page.click(selector);
}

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

test('a game is filed at its last card, and only once', async ({ device }) => {
  const open = await device();
  const page = await open(`${WWW}?seed=1`);
  await page.click('#play');
  await playUntil(page, '#scorecard-next');
  await expect.poll(async () => (await stored(page, 'game')).page.isFiled).toBe(true);
  await press(page, '#scorecard-next');
  await press(page, '#scorecard-lobby');
  await showHistory(page);
  await expect(rows(page)).toHaveCount(1);
  expect(await stored(page, 'game')).toBeNull();
});

for (const button of ['#scorecard-lobby', '#scorecard-next']) {
  test(`a game that the history refused outlasts ${button}, and is filed when it can be`, async ({ device }) => {
    const page = await (await device())(`${WWW}?seed=1`, brokenDatabase);
    await page.click('#play');
    await playUntil(page);
    await expect(page.locator('.notice')).toContainText('not in the history yet');
    await press(page, button);
    await expect.poll(async () => (await stored(page, 'unfiled'))?.games.length).toBe(1);
    if (button === '#scorecard-next') {
      await press(page, '[data-opens=menu]');
      await press(page, '#leave');
    }

    await page.evaluate(() => localStorage.setItem('isMended', 'yes'));
    await showHistory(page);
    await expect(rows(page)).toHaveCount(1);
    await expect(page.locator('.notice')).toHaveCount(0);
    expect(await stored(page, 'unfiled')).toBeNull();
  });
}

test('with nowhere else to keep a finished game, a new one asks first, and a later visit files it', async ({
  device,
}) => {
  const open = await device();
  const page = await open(`${WWW}?seed=1`, brokenDatabase);
  await page.click('#play');
  await playUntil(page);
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key.endsWith('unfiled')) throw new DOMException('full', 'QuotaExceededError');
      setItem.call(this, key, text);
    };
  });
  await press(page, '#scorecard-next');
  await expect(page.locator('#question[open]')).toContainText('could not be put into the history, and will be lost');
  await page.close();

  const later = await open(`${WWW}?seed=2`);
  await showHistory(later);
  await expect(rows(later)).toHaveCount(1);
});

test('a challenge is played by name, counts once, and keeps its comparison', async ({ device }) => {
  const page = await (await device(ANN))(WWW);
  const verdicts = [];
  for (const ending of [/You play as Ann\.$/, /only your first try counts\.$/]) {
    await page.goto(CHALLENGE);
    await expect(page.locator('#question[open] #question-text')).toHaveText(ending);
    await press(page, '#question-yes');
    await playUntil(page);
    verdicts.push(await page.textContent('#scorecard .verdict'));
    await press(page, '#scorecard-lobby');
  }
  await showHistory(page);
  await expect(page.locator('#history-who option')).toHaveText(['Ann']);
  await expect(rows(page)).toContainText([/not counted/, /^(?!.*not counted)/]);
  await expect(page.locator('#history dd').first()).toHaveText('1');
  await expect(page.locator('#history dt').last()).toHaveText('Points lost per hole');
  await rows(page).last().locator('summary').click();
  await expect(page.locator('#history .verdict')).toHaveText(verdicts[0]);
  await assertAccessible(page);
});

for (const button of ['#daily', '#learn']) {
  test(`${button} is played under the player's own name`, async ({ device }) => {
    const page = await (await device(ANN))(WWW);
    await page.click(button);
    await expect.poll(async () => (await stored(page, 'game'))?.players[0].name).toBe('Ann');
  });
}

for (const isGranted of [true, false]) {
  test(`the browser is asked to keep the history, and ${isGranted ? 'agrees' : 'the risk is told'}`, async ({
    device,
  }) => {
    const answering = (tab) =>
      tab.addInitScript((answer) => {
        navigator.storage.persisted = async () => answer && window.wasAsked === true;
        navigator.storage.persist = async () => {
          window.wasAsked = true;
          return answer;
        };
      }, isGranted);
    const page = await (await device())(`${WWW}?seed=1`, answering);
    await page.click('#play');
    await playUntil(page);
    await press(page, '#scorecard-lobby');
    await showHistory(page);
    expect(await page.evaluate(() => window.wasAsked)).toBe(true);
    await expect(page.locator('#history-risk')).toBeVisible({ visible: !isGranted });
  });
}

test('an import shows its progress, and nothing can be erased meanwhile', async ({ device }) => {
  const page = await (await device())(WWW);
  await showHistory(page);
  await page.setInputFiles('#history-file', fileOf(SAMPLE));
  await expect(rows(page)).toHaveCount(1);
  // The file's second piece arrives when the test lets it.
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    const held = new Promise((resolve) => Object.assign(window, { letGo: resolve }));
    let pieces = 0;
    Blob.prototype.arrayBuffer = async function () {
      if (++pieces === 2) await held;
      return arrayBuffer.call(this);
    };
  });
  const [game] = JSON.parse(SAMPLE).games;
  const games = Array.from({ length: 50 }, (_, number) => ({ ...game, id: `${number}` }));
  await page.setInputFiles('#history-file', fileOf(JSON.stringify({ version: 1, games })));
  await expect(page.locator('#history-work')).toHaveText('Checking the file…');
  await expect.poll(() => page.$eval('#history-progress', ({ value }) => value > 0 && value < 1)).toBe(true);
  await page.click('#history-erase', { force: true });
  await expect(page.locator('#question')).toBeHidden();
  await page.evaluate(() => window.letGo());
  await expect(page.locator('#history-status')).toHaveText('Imported 50 games.');
  await expect(page.locator('#history-progress')).toBeHidden();
});

test('"Open a record" names a history as one, and refuses a Windows code page', async ({ device }) => {
  const page = await (await device())(WWW);
  await showHistory(page);
  await press(page, '#open-record');
  const record = JSON.stringify(JSON.parse(SAMPLE).games[0].record).replaceAll('"You"', '"Zoë"');
  for (const [content, cause] of [
    [SAMPLE, /It is a history of many games.*Import/],
    [Buffer.from(record, 'latin1'), /It is not UTF-8 text/],
  ]) {
    await page.setInputFiles('.gd-review input[type=file]', fileOf(content));
    await expect(page.locator('.gd-review .problem')).toHaveText(cause);
  }
});

test('a name that grows when it is normalised is kept, and still opens', async ({ device }) => {
  const name = '\u09df'.repeat(20);
  const page = await (await device({ version: 2, seats: [{ name, isCpu: false }, ANN.seats[1]] }))(WWW);
  const field = page.locator('#seats input').first();
  await expect(field).toHaveValue(name.normalize());
  await field.fill(`\u202e${name}abc`);
  await field.press('Enter');
  await page.reload();
  await expect(field).toHaveValue(name.normalize());
  await expect(page.locator('.notice')).toHaveCount(0);
});
