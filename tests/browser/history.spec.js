// The playable page's history and statistics.

import { review as reviewOf } from 'golf-director';
import { assertAccessible, check, WWW } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { exported, fileOf, rows, SAMPLE, showHistory } from '../support/history.js';
import { openGame } from '../support/prepared.js';
import { notices, press } from '../support/site.js';

const [GAME] = JSON.parse(SAMPLE).games;
const textOf = (games) => JSON.stringify({ version: 1, games });

/** Game `n`: two holes of 4 and 7, won if `n` divides by 4. Points lost fall from 6 to 2. */
function game(n) {
  const isWinner = n % 4 === 0;
  const [own, cpu] = GAME.outcomes;
  return {
    ...GAME,
    id: `game-${n}`,
    finishedAt: new Date(Date.UTC(2030, 0, 1, 12 + n)).toISOString(),
    outcomes: [
      { ...own, scores: [4, 7], isWinner, pointsLost: n < 500 ? 6 : 2 },
      { ...cpu, scores: [isWinner ? 20 : 0, 0], isWinner: !isWinner },
    ],
    record: { n },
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

test('1,000 games are imported, summed up, plotted, listed, exported and erased', async ({ device }) => {
  const page = await openHistory(device);
  const games = Array.from({ length: 1000 }, (_, n) => game(n));
  expect(await importing(page, textOf(games))).toBe('Imported 1000 games.');
  await page.reload();
  await showHistory(page);
  expect(await page.locator('#history dd').allTextContents()).toStrictEqual(['1000', '250', '5.5', '4.0']);
  expect(await page.getAttribute('.drawing', 'aria-label')).toBe('Over 1000 games, the mean goes from 6.0 to 2.0.');
  expect((await page.getAttribute('.dots', 'd')).match(/M/g).length).toBe(1000);
  await expect(rows(page).first()).toHaveText(/1[12] Feb 2030/);
  await assertAccessible(page);
  await press(page, '#history-more');
  expect((await exported(page)).games).toStrictEqual(games);

  for (const [answer, left] of [
    ['#question-no', 40],
    ['#question-yes', 0],
  ]) {
    await press(page, '#history-erase');
    await press(page, answer);
    await page.waitForSelector(left ? '#history[open]' : '#history-empty:visible');
    expect(await rows(page).count()).toBe(left);
  }
});

test('a file is taken whole or not at all, and nothing is added twice', async ({ device, errors }) => {
  const page = await openHistory(device);
  expect(await importing(page, textOf([game(0), { ...game(1), outcomes: [] }]))).toBe(
    'mine.json cannot be imported: it is damaged (games.1). Nothing has changed.',
  );
  expect(await importing(page, SAMPLE)).toBe('Imported 1 game.');
  expect(await importing(page, SAMPLE)).toBe('Imported 0 games; 1 here already.');
  expect(await exported(page)).toStrictEqual(JSON.parse(SAMPLE));

  await check('An import shows its progress, and nothing can be erased meanwhile', async () => {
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
    await page.setInputFiles('#history-file', fileOf(textOf([{ ...game(0), record: 'x'.repeat(200_000) }])));
    await expect(page.locator('#history-work')).toHaveText('Checking the file…');
    await expect.poll(() => page.$eval('#history-progress', ({ value }) => value > 0 && value < 1)).toBe(true);
    await page.click('#history-erase', { force: true });
    await expect(page.locator('#question')).toBeHidden();
    await page.evaluate(() => window.letGo());
    await expect(page.locator('#history-status')).toHaveText('Imported 1 game.');
    await expect(page.locator('#history-progress')).toBeHidden();
  });

  await check('"Check the network" goes when the network is back', async () => {
    await page.context().setOffline(true);
    await press(page, '#open-record');
    await expect(notices(page)).toHaveText([/Check the network/]);
    await page.context().setOffline(false);
    await expect(notices(page)).toHaveCount(0);
    expect(errors.splice(0)).toEqual([expect.stringContaining('ERR_INTERNET_DISCONNECTED')]);
  });
});

test('each person has a review and their points lost, and a record opens from a file', async ({ device }) => {
  const page = await openGame(device, { at: 'gameOver', people: ['Ada', 'Bo'], cpus: [], seed: 3 });
  await press(page, '#scorecard-lobby');
  await showHistory(page);
  await page.waitForSelector('#history-figures div:last-child dd:not(:text("–"))');
  const [{ record, outcomes }] = (await exported(page)).games;
  for (const { id: player, pointsLost } of outcomes) {
    expect(pointsLost).toBeCloseTo(reviewOf(record, { player }).totals.pointsLost);
  }
  await press(page, '#history-games summary');
  for (const [seat, name] of ['Ada', 'Bo'].entries()) {
    await press(page, `#history :text-is("Review: ${name}")`);
    const [{ summary }] = reviewOf(record, { player: outcomes[seat].id }).holes;
    await expect(page.locator('.gd-review[open] .summary')).toContainText(summary);
    await page.keyboard.press('Escape');
  }

  await press(page, '#open-record');
  for (const [content, cause] of [
    [SAMPLE, /It is a history of many games.*Import/],
    [Buffer.from(JSON.stringify(record).replaceAll('"Ada"', '"Zoë"'), 'latin1'), /not UTF-8 text/],
  ]) {
    await page.setInputFiles('.gd-review[open] input[type=file]', fileOf(content));
    await expect(page.locator('.gd-review[open] .problem')).toHaveText(cause);
  }
});
