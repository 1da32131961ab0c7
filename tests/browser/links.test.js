// Challenge links and the daily deal.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, DESKTOP, WWW } from '../support/browser.js';
import { pause, playOn, playUntil, scoreRows } from '../support/player.js';
import { device } from '../support/tabs.js';

const TERMS = {
  seed: 5,
  seats: [
    { name: 'You', isCpu: false },
    { name: 'Sage', isCpu: true },
  ],
  strength: 'casual',
  holes: 1,
  decks: 1,
  openingFlips: 2,
  flipMode: 'never',
  houseRules: [],
};
const linkWith = (changes) => {
  const text = JSON.stringify({ version: 1, terms: TERMS, from: 'Ada', scores: [9], ...changes });
  return `${WWW}#challenge=${Buffer.from(text).toString('base64url')}`;
};

/** Plays to the end, and gives each hole's deal as it was saved. `swapsAll` plays another way. */
async function dealsOf(page, swapsAll = false) {
  const deals = new Map();
  await playOn(page, async (selector) => {
    const hole = Number((await page.textContent('#hole')).split(' ')[1]);
    if (!deals.has(hole)) {
      const saved = await page.waitForFunction((wanted) => {
        const { state, options, players } = JSON.parse(localStorage['golf-director.game']);
        return (
          state.hole === wanted && { options, players, hands: state.seats.map(({ cards }) => cards), deck: state.deck }
        );
      }, hole);
      deals.set(hole, await saved.jsonValue());
    }
    await page.click(swapsAll && selector === '#discard' ? '#own [aria-label^="face down"]' : selector);
  });
  return [...deals.values()];
}

test('a challenge gives the same deals, opponents and rules, and a comparison at the end', async (t) => {
  const settings = { holes: 2, opponents: ['Kenji'], strength: 'expert', decks: 2, houseRules: ['ten_penny'] };
  const sender = await (await device(t, settings))(WWW);
  await sender.click('#play');
  const sent = await dealsOf(sender);
  const [theirs] = (await scoreRows(sender, '#scorecard .scores')).at(-1);
  await sender.click('text=Challenge a friend');
  await sender.fill('#share-name', '<img src=x> Zoë');
  await assertAccessible(sender);
  const link = (await sender.inputValue('#share-text')).split('\n').at(-1);

  const friend = await (await device(t))(link);
  assert.equal(await friend.textContent('#question-title'), '\u2068<img src=x> Zoë\u2069 challenges you');
  assert.match(await friend.textContent('#question-text'), /2 holes against Kenji \(expert\), with Ten Penny\.$/);
  await friend.click('#question-yes');
  assert.deepEqual(await dealsOf(friend, true), sent);
  await friend.reload();
  await friend.waitForSelector('.comparison');
  const [mine, shown] = (await scoreRows(friend, '.comparison')).at(-1);
  assert.equal(shown, theirs);
  const verdict =
    mine === theirs ? 'tie with' : `${mine < theirs ? 'beat' : 'lose to'} .* by ${Math.abs(mine - theirs)} `;
  assert.match(await friend.textContent('.verdict'), new RegExp(`^You ${verdict}`));
  assert.equal(await friend.locator('img[src=x]').count(), 0);
  await assertAccessible(friend);
});

test('a broken link says why, and starts nothing', async (t) => {
  const page = await (await device(t))(WWW);
  for (const [link, cause] of [
    [linkWith({}).slice(0, -12), /damaged/],
    [`${WWW}#challenge=`, /damaged or cut short/],
    [`${WWW}#challenge=%%%`, /damaged/],
    [`${WWW}#challenge=${'A'.repeat(5000)}`, /far too long/],
    [linkWith({ version: 2 }), /from a newer version/],
    [linkWith({ terms: { ...TERMS, holes: 99 } }), /damaged \(terms\.holes\)/],
    [linkWith({ scores: [1, 2] }), /damaged \(scores\)/],
    [linkWith({ from: 'x'.repeat(21) }), /damaged \(from\)/],
    [`${WWW}#daily=2031-02-30`, /no such date/],
  ]) {
    await page.goto(link);
    assert.match(await page.textContent('.notice'), new RegExp(`^This link cannot be opened: it is .*${cause.source}`));
    assert.equal(await page.locator('dialog[open], #game-screen:visible').count(), 0);
    await page.$eval('.notice button', (dismiss) => dismiss.click());
  }
  await page.goto(linkWith({}));
  assert.match(await page.textContent('#question[open]'), /Ada challenges you\s*Beat 9 points/);
});

test("the daily deal goes by the player's date alone, and its result is a few lines of text", async (t) => {
  const at = async (timezoneId, time, settings) => {
    const open = await device(t, settings, {
      ...DESKTOP,
      timezoneId,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const page = await open(WWW, (tab) => tab.clock.setSystemTime(time));
    await page.click('#daily');
    await page.waitForSelector('#own .card');
    const { seed, options, players } = await page.evaluate(() => JSON.parse(localStorage['golf-director.game']));
    return { page, game: { seed, options, players } };
  };
  const tokyo = await at('Asia/Tokyo', '2031-05-16T15:30Z', { holes: 9, decks: 3 });
  const denver = await at('America/Denver', '2031-05-18T05:30Z');
  assert.deepEqual(tokyo.game, denver.game);
  assert.equal(tokyo.game.seed, 1351308132, 'a day that has been played keeps its deal');
  assert.notEqual((await at('Asia/Tokyo', '2031-05-17T15:30Z')).game.seed, tokyo.game.seed);

  const { page } = denver;
  await playUntil(page);
  const scores = (await scoreRows(page, '#scorecard .scores')).map(([own]) => `${own}`.replace('-', '−'));
  await page.click('#scorecard-lobby');
  await page.waitForSelector(`#daily-note:text("${scores[3]} point")`);
  await pause(page);
  await page.click('#daily');
  await page.click('#share-copy');
  await page.waitForSelector('#share-status:text("Copied")');
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  assert.equal(lines[0], 'Six-Card Golf, 17 May 2031');
  assert.match(lines[1], new RegExp(`^[🟩🟨⬜]{3} ${scores.slice(0, 3).join(' · ')}$`, 'u'));
  assert.match(lines[2], new RegExp(`^${scores[3]} points?, (1st|2nd|3rd) of 3$`));
  assert.deepEqual(lines.slice(3), [`${WWW}#daily=2031-05-17`]);
});
