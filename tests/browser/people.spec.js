// Several people at one device, the guided hole, and the moves so far.

import { assertAccessible, PHONE, WWW } from '../support/browser.js';
import { until } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { click, drag, nextPress, pause, playOn, playUntil, scoreRows } from '../support/player.js';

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
      await page.keyboard.press('h');
      await page.waitForSelector('.gd-hinted');
      if (turns.length === 2) {
        await assertAccessible(page);
        await page.reload();
        expect(await ownName(page)).toBe(turns[1]);
      }
    }
    await page.click(selector);
  });
  expect(turns.slice(0, 4)).toStrictEqual(['Ada', '<b>Bo</b>', 'Ada', '<b>Bo</b>']);
  expect(await page.locator('#scorecard thead th').allTextContents()).toStrictEqual([
    'Hole',
    'Maya',
    'Ada',
    '<b>Bo</b>',
  ]);

  const [totals] = (await scoreRows(page, '#scorecard .scores')).slice(-1);
  await page.click('#scorecard-lobby');
  await pause(page);
  await page.click('#show-history');
  await page.selectOption('#history-who', '<b>Bo</b>');
  expect(await page.textContent('#history-games .total')).toBe(`${totals[2]} points`.replace('-', '−'));
});

test('a table keeps one person and two players, and names stay apart', async ({ device }) => {
  const page = await (await device())(WWW);
  for (const name of ['You', 'Maya']) await page.getByLabel(`Remove ${name}`).click({ force: true });
  expect(await seats(page)).toStrictEqual(['You', 'Maya']);
  for (let presses = 0; presses < 6; presses++) await page.$eval('#add-person', (button) => button.click());
  expect((await seats(page)).join()).toBe([1, 2, 3, 4, 5, 6].map((number) => `Player ${number}`).join());
  for (const [seat, name] of [
    [1, 'Ada'],
    [2, ' Ada '],
    [3, ' '],
  ]) {
    await page.getByLabel(`Name, seat ${seat}`).fill(name);
    await page.keyboard.press('Enter');
  }
  await page.reload();
  await page.waitForSelector('#seats li');
  expect((await seats(page)).slice(0, 3)).toStrictEqual(['Ada', 'Ada 2', 'Player 3']);
});

test('someone who presses only what the guide lights up finishes the hole, and meets every topic', async ({
  device,
}) => {
  const page = await (await device({}, PHONE))(WWW);
  await page.click('#learn');
  const said = new Set();
  await playOn(page, async (selector) => {
    if (selector !== '#scorecard-next') await page.waitForSelector('.gd-hinted');
    said.add(await page.textContent('#coach-words'));
    if (said.size === 1) await assertAccessible(page);
    if (selector === '#scorecard-next') return false;
    await page.click('.gd-hinted');
  });
  const topics = [
    /six cards/,
    /a king 0/,
    /are a pair/,
    /Swap the card/,
    /discard it/,
    /your last card/,
    /one last turn/,
    /counted/,
  ];
  expect(topics.filter((topic) => ![...said].some((words) => topic.test(words)))).toStrictEqual([]);
});

test('a topic that falls due during a drag is shown afterwards, and a reload neither loses nor repeats one', async ({
  device,
}) => {
  const page = await (await device({}, PHONE))(WWW);
  const words = page.locator('#coach-words');
  await page.click('#learn');
  await playUntil(page, '#deck');
  await expect(words).toContainText('a king 0');
  await page.evaluate(() => {
    addEventListener('pointerup', () =>
      Object.assign(window, { unread: document.querySelector('#coach-words').firstChild.data }),
    );
  });
  await drag(page, '.gd-hinted', '#own .card:nth-child(6)');
  const unread = await page.evaluate(() => window.unread);
  expect(unread).toMatch(/^Swap the card|^You need not keep|are a pair/);
  await playUntil(page, '#deck');
  await expect(words).toContainText(unread);
  await page.reload();
  await expect(words).toContainText(unread);
  await click(page, '#deck');
  await until(page, nextPress);
  await expect(words).not.toContainText(unread);
  await expect(words).not.toContainText('a king 0');
});

test('the guide can be skipped, for good', async ({ device }) => {
  const page = await (await device())(WWW);
  await page.click('#learn');
  await page.waitForSelector('#own .card');
  await page.click('#coach-skip');
  expect(await page.locator('#coach:visible, .gd-hinted').count()).toBe(0);
  await page.reload();
  await playUntil(page, '#deck');
  expect(await page.isVisible('#coach')).toBe(false);
});

test("the hole's moves and the cards seen are a press away, after a reload too", async ({ device }) => {
  const page = await (await device())(`${WWW}?seed=1`);
  await page.click('#play');
  await playUntil(page, '#deck');
  await page.click('#deck');
  await page.click('#discard');
  await playUntil(page, '#deck');
  await page.reload();
  await playUntil(page, '#deck');
  await page.keyboard.press('m');
  const moves = await page.locator('#log[open] #log-moves li').allTextContents();
  expect(moves.join('|')).toMatch(/^Maya .*\|You discard the \w+ of \w+\|.*You turn up.*Maya turns up/);
  const seen = (await page.locator('#log-seen small').allTextContents()).map((text) => Number.parseInt(text, 10));
  const unseen = Number((await page.textContent('#deck-count')).match(/\d+/)[0]);
  const faceDown = await page.locator('.seat [aria-label^="face down"]').count();
  expect(seen.reduce((sum, count) => sum + count)).toBe(52 - unseen - faceDown);
  await assertAccessible(page);
});

test("a key pressed twice does not turn up the next person's card", async ({ device }) => {
  const seats = ['Ada', 'Bo'].map((name) => ({ name, isCpu: false }));
  const page = await (await device({ version: 2, seats }))(WWW);
  await page.click('#play');
  await page.waitForSelector('#own .card');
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
