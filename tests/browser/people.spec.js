// Several people at one device, and the moves so far.

import { assertAccessible, PHONE, WWW } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { click, pause, playOn, playUntil, scoreRows } from '../support/player.js';
import { openGame } from '../support/prepared.js';

const seats = (page) => page.locator('#seats li:not([hidden]) b').allTextContents();
const ownName = (page) => page.textContent('#own bdi');

test('people and a CPU play in the order chosen, each from the near seat and with hints of their own', async ({
  device,
}) => {
  const page = await (await device({}, PHONE))(`${WWW}?seed=1`);
  await page.click('#add-person');
  expect(await seats(page)).toStrictEqual(['Player 1', 'Maya', 'Player 2']);
  await page.keyboard.type('<b>Bo</b>\n');
  await page.getByLabel('Name, seat 1').fill('Ada');
  await page.getByLabel('Move Maya up').click();
  expect(await seats(page)).toStrictEqual(['Maya', 'Ada', '<b>Bo</b>']);
  await assertAccessible(page);
  await page.click('#play');

  const turns = [];
  await playOn(page, async (selector) => {
    if (selector === '#deck') {
      turns.push(await ownName(page));
      expect(await page.textContent('#whose-turn')).toBe(`${turns.at(-1)} to play`);
      if (turns.length === 2) {
        await page.keyboard.press('h');
        await page.waitForSelector('.gd-hinted');
        await assertAccessible(page);
        await page.reload();
        expect(await ownName(page)).toBe(turns[1]);
      }
    }
    await click(page, selector);
  });
  expect(turns.slice(0, 4)).toStrictEqual(['Ada', '<b>Bo</b>', 'Ada', '<b>Bo</b>']);
  await expect(page.locator('#scorecard tbody th')).toHaveText(['Maya', 'Ada', '<b>Bo</b>']);

  const [totals] = (await scoreRows(page)).slice(-1);
  await page.click('#scorecard-lobby');
  await pause(page);
  await page.click('#show-history');
  await page.selectOption('#history-who', '<b>Bo</b>');
  expect(await page.textContent('#history-games .total')).toBe(`${totals[2]} points`.replace('-', '−'));
});

test("the hole's moves and the cards seen are beside the table and a press away, after a reload too", async ({
  device,
}) => {
  const page = await openGame(device, {});
  await page.click('#deck');
  await page.click('#discard');
  await playUntil(page, '#deck');
  const beside = page.locator('#latest li');
  await expect(beside.filter({ hasText: /^You discard/ })).toHaveCount(1);
  await page.reload();
  await playUntil(page, '#deck');
  await page.keyboard.press('m');
  const moves = await page.locator('#log[open] #log-moves li').allTextContents();
  expect(moves.join('|')).toMatch(/^Maya .*\|You discard the \w+ of \w+\|.*You turn up.*Maya turns up/);
  await expect(beside).toHaveText(moves);
  const seen = (await page.locator('#log-seen small').allTextContents()).map((text) => Number.parseInt(text, 10));
  const unseen = Number((await page.textContent('#deck-count')).match(/\d+/)[0]);
  const faceDown = await page.locator('.seat [aria-label^="face down"]').count();
  expect(seen.reduce((sum, count) => sum + count)).toBe(52 - unseen - faceDown);
  await assertAccessible(page);
});

test("a key pressed twice does not turn up the next person's card", async ({ device }) => {
  const page = await openGame(device, { at: 'opening', people: ['Ada', 'Bo'], cpus: [] });
  await page.keyboard.press('1');
  // The presses carry their own times, so the test does not depend on the machine's speed.
  const devtools = await page.context().newCDPSession(page);
  const press = (timestamp) => devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: '2', timestamp });
  const now = Date.now() / 1000;
  await press(now);
  await page.waitForSelector('#own bdi:text-is("Bo")');
  await press(now + 0.1);
  expect(await page.locator('#own [data-look^="back"]').count()).toBe(6);
});
