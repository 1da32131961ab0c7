// The table at each size that it is designed for, with two, four and six players.
// Set GOLF_SCREENSHOTS to a folder to get a picture of each.

import { check } from '../support/browser.js';
import { elapse, stopClock, untilShown } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { photograph, tableFaults } from '../support/layout.js';
import { openGame } from '../support/prepared.js';

const SIZES = [
  [360, 640],
  [640, 360],
  [390, 844],
  [820, 1180],
  [1440, 900],
];
const CPUS = ['Marcus', 'Maya', 'Priya', 'Kenji', 'Sage'];

async function atEachSize(page, title, more) {
  for (const [width, height] of SIZES) {
    await check(`${title}, at ${width}×${height}`, async () => {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await elapse(page, 50);
      await more?.({ width, height });
      expect.soft(await page.evaluate(tableFaults)).toEqual([]);
      await photograph(page, `${width} ${title}`);
    });
  }
}

const cardBoxes = (page) => page.$$eval('#table .card', (all) => all.map((it) => it.getBoundingClientRect().toJSON()));

for (const players of [2, 4, 6]) {
  test(`with ${players} players, no text is small or on a card, and a hint moves no card`, async ({ device }) => {
    const at = (state, move) => move && state.has_drawn_card && state.phase === 'final_turn' && state.current_round > 1;
    const page = await openGame(device, { at, cpus: CPUS.slice(0, players - 1), people: ['Ada'], rounds: 9 });
    await stopClock(page);
    await atEachSize(page, `${players} players`);
    await atEachSize(page, `${players} players, with a hint`, async () => {
      await page.keyboard.press('Escape');
      const before = await cardBoxes(page);
      await elapse(page, 550);
      await page.click('#hint');
      await untilShown(page, '.gd-strip[data-kind=hint]');
      expect(await cardBoxes(page)).toEqual(before);
    });
  });
}

test('after hole 18 with six people, each has a row that begins with that hole and the total', async ({ device }) => {
  const people = ['Maximiliana Wolfgang', 'Player 2', 'Player 3', 'Player 4', 'Player 5', 'Player 6'];
  const page = await openGame(device, { at: 'lastHoleOver', people, cpus: [], rounds: 18 });
  await page.waitForSelector('#scorecard');
  await expect(page.locator('#scorecard thead th')).toContainText(['Player', 'Hole 18', 'Total', '17', '16']);
  await expect(page.locator('#scorecard button:visible')).toHaveText(['Close', 'Review', 'Final scores']);
  const assertInSight = async () => {
    for (const cell of await page.locator('#scorecard td.total').all())
      await expect(cell).toBeInViewport({ ratio: 0.95 });
    const isCut = (names) => names.map((name) => name.scrollWidth > name.clientWidth);
    expect((await page.$$eval('#scorecard tbody bdi', isCut)).slice(1)).not.toContain(true);
  };
  await atEachSize(page, 'scoresheet', assertInSight);
  await page.click('#scorecard-next');
  await untilShown(page, '.podium');
  await atEachSize(page, 'result', assertInSight);
});
