// The playable page's history and statistics.

import { readFileSync } from 'node:fs';
import { init, review as reviewOf } from 'golf-director';
import { assertAccessible, WWW } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { fileOf, SAMPLE, showHistory } from '../support/history.js';
import { pause, playUntil, scoreRows } from '../support/player.js';

/** Game `n`: two holes of 4 and 7, won if `n` divides by 4. Points lost fall from 6 to 2. */
function game(n) {
  const [sample] = JSON.parse(SAMPLE).games;
  const isWinner = n % 4 === 0;
  const [own, cpu] = sample.outcomes;
  return {
    ...sample,
    id: `game-${n}`,
    finishedAt: new Date(Date.UTC(2030, 0, 1, 12 + n)).toISOString(),
    outcomes: [
      { ...own, scores: [4, 7], isWinner, pointsLost: n < 500 ? 6 : 2 },
      { ...cpu, scores: [isWinner ? 20 : 0, 0], isWinner: !isWinner },
    ],
  };
}

async function openHistory(device) {
  const page = await (await device())(WWW);
  await showHistory(page);
  return page;
}

async function importing(page, text) {
  await page.setInputFiles('#history-file', fileOf(text));
  return page.textContent('#history-status:not(:empty)');
}

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#history-export')]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

test('a finished game is filed once, with its scores, however often it is reloaded', async ({ device }) => {
  const page = await (await device({ holes: 2 }))(`${WWW}?seed=1`);
  await page.click('#play');
  await playUntil(page);
  const scores = await scoreRows(page, '#scorecard .scores');
  await page.reload();
  await page.click('#scorecard-lobby');
  await pause(page);
  await page.click('#show-history');
  await page.click('#history-games summary');
  await page.waitForSelector('#history-games .scores');
  expect(await scoreRows(page, '#history-games .scores')).toStrictEqual(scores);
  expect(await page.locator('#history-games > li').count()).toBe(1);
  await assertAccessible(page);
});

test('1,000 games are imported, summed up, plotted, listed, exported and erased', async ({ device }) => {
  const page = await openHistory(device);
  const file = { version: 1, games: Array.from({ length: 1000 }, (_, n) => game(n)) };
  expect(await importing(page, JSON.stringify(file))).toBe('Imported 1000 games.');
  await page.reload();
  await page.click('#show-history');
  await page.waitForSelector('#history[open]');
  expect(await page.locator('#history dd').allTextContents()).toStrictEqual(['1000', '250', '5.5', '4.0']);
  expect(await page.getAttribute('.drawing', 'aria-label')).toBe('Over 1000 games, the mean goes from 6.0 to 2.0.');
  expect((await page.getAttribute('.dots', 'd')).match(/M/g).length).toBe(1000);
  expect(await page.textContent('#history-games > li')).toMatch(/1[12] Feb 2030/);
  await page.click('#history-more');
  expect(await page.locator('#history-games > li').count()).toBe(40);
  await assertAccessible(page);
  expect(await exported(page)).toStrictEqual(file);

  for (const [answer, rows] of [
    ['#question-no', 40],
    ['#question-yes', 0],
  ]) {
    await pause(page);
    await page.click('#history-erase');
    await pause(page);
    await page.click(answer);
    await page.waitForSelector(rows ? '#history[open]' : '#history-empty:visible');
    expect(await page.locator('#history-games > li').count()).toBe(rows);
  }
});

test('a format 1 file opens whole, as people save it, and adds nothing twice', async ({ device }) => {
  const page = await openHistory(device);
  const edited = `\uFEFF${JSON.stringify(JSON.parse(SAMPLE), null, 2).replaceAll('\n', '\r\n')}`;
  expect(await importing(page, edited)).toBe('Imported 1 game.');
  expect(await importing(page, SAMPLE)).toBe('Imported 0 games; 1 here already.');
  expect(await exported(page)).toStrictEqual(JSON.parse(SAMPLE));
});

test('a name counts the same with its accents as separate characters', async ({ device }) => {
  const [page, file, name] = [await openHistory(device), JSON.parse(SAMPLE), 'Zoé Éléonore Bérard'];
  file.games[0].terms.seats[0].name = name.normalize('NFD');
  expect(await importing(page, JSON.stringify(file))).toBe('Imported 1 game.');
  expect((await exported(page)).games[0].terms.seats[0].name).toBe(name);
});

test('a bad file is refused with its cause, and none of it is taken', async ({ device }) => {
  const page = await openHistory(device);
  const textOf = (changes) => JSON.stringify({ version: 1, games: [game(0), { ...game(1), ...changes }] });
  for (const [text, cause] of [
    [SAMPLE.slice(0, 200), 'damaged or cut short'],
    ['[]', 'damaged (no format version)'],
    ['{"version":2}', 'from a newer version'],
    [textOf({ finishedAt: 'today' }), 'damaged (games.1.finishedAt)'],
    [textOf({ outcomes: [] }), 'damaged (games.1)'],
  ]) {
    expect(await importing(page, text)).toBe(`mine.json cannot be imported: it is ${cause}. Nothing has changed.`);
  }
  expect(await importing(page, textOf({}))).toBe('Imported 2 games.');
});

test('without IndexedDB a game is played to its end, and the player is told', async ({ device }) => {
  const refuse = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
  };
  const page = await (await device())(WWW, (tab) => tab.addInitScript(refuse));
  await page.click('#play');
  await playUntil(page);
  expect(await page.textContent('#scorecard .notice')).toMatch(/not in the history.*SecurityError/);
});

test('each person has a review of the hole, of the game and from the history, and their points lost', async ({
  device,
}) => {
  const seats = ['Ada', 'Bo'].map((name) => ({ name, isCpu: false }));
  const page = await (await device({ version: 2, seats }))(`${WWW}?seed=1`);
  const review = async (place, name) => {
    await pause(page);
    await page.click(`${place} :text-is("Review: ${name}")`);
    await page.waitForSelector('.gd-review[open] .summary');
    await page.keyboard.press('Escape');
    await page.waitForSelector('.gd-review[open]', { state: 'detached' });
  };
  await page.click('#play');
  await playUntil(page, '#scorecard-next');
  await page.reload();
  await review('#scorecard', 'Ada');
  await playUntil(page);
  await review('#scorecard', 'Bo');
  await page.click('#scorecard-lobby');
  await pause(page);
  await page.click('#show-history');
  await page.click('#history-games summary');
  await review('#history', 'Bo');

  await page.waitForSelector('#history-figures div:last-child dd:not(:text("–"))');
  const [{ record, outcomes }] = (await exported(page)).games;
  await init();
  for (const { id: player, pointsLost } of outcomes) {
    expect(pointsLost).toBeGreaterThan(0);
    expect(Math.abs(pointsLost - reviewOf(record, { player }).totals.pointsLost)).toBeLessThan(0.01);
  }
});
