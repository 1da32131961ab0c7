// Challenge links and the daily deal.

import { assertAccessible, WWW } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { keepingAll, pause, playOn, playUntil, savedGame, scoreRows } from '../support/player.js';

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
  await savedGame(page);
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
    await page.click(swapsAll ? keepingAll(selector) : selector);
  });
  return [...deals.values()];
}

test('a challenge gives the same deals, opponents and rules, and a comparison at the end', async ({ device }) => {
  const settings = { holes: 2, opponents: ['Kenji'], strength: 'expert', decks: 2, houseRules: ['ten_penny'] };
  const sender = await (await device(settings))(WWW);
  await sender.click('#play');
  const sent = await dealsOf(sender);
  const [theirs] = (await scoreRows(sender, '#scorecard .scores')).at(-1);
  await sender.click('text=Challenge a friend');
  await sender.fill('#share-name', '<img src=x> Zoë');
  await assertAccessible(sender);
  const link = (await sender.inputValue('#share-text')).split('\n').at(-1);

  const friend = await (await device())(link);
  await expect(friend.locator('#question-title')).toHaveText('\u2068<img src=x> Zoë\u2069 challenges you');
  expect(await friend.textContent('#question-text')).toMatch(/2 holes against Kenji \(expert\), with Ten Penny\.$/);
  await friend.click('#question-yes');
  expect(await dealsOf(friend, true)).toStrictEqual(sent);
  await friend.reload();
  await friend.waitForSelector('.comparison');
  const [mine, shown] = (await scoreRows(friend, '.comparison')).at(-1);
  expect(shown).toBe(theirs);
  const verdict =
    mine === theirs ? 'tie with' : `${mine < theirs ? 'beat' : 'lose to'} .* by ${Math.abs(mine - theirs)} `;
  expect(await friend.textContent('.verdict')).toMatch(new RegExp(`^You ${verdict}`));
  expect(await friend.locator('img[src=x]').count()).toBe(0);
  await assertAccessible(friend);
});

test('a broken link says why, and starts nothing', async ({ device }) => {
  const page = await (await device())(WWW);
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
    expect(await page.textContent('.notice')).toMatch(
      new RegExp(`^This link cannot be opened: it is .*${cause.source}`),
    );
    expect(await page.locator('dialog[open], #game-screen:visible').count()).toBe(0);
    await page.$eval('.notice button', (dismiss) => dismiss.click());
  }
  await page.goto(linkWith({}));
  expect(await page.textContent('#question[open]')).toMatch(/Ada challenges you\s*Beat 9 points/);
});

test("the daily deal goes by the player's date alone, and its result is a few lines of text", async ({ device }) => {
  const at = async (timezoneId, time, settings) => {
    const open = await device(settings, {
      timezoneId,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const page = await open(WWW, (tab) => tab.clock.setSystemTime(time));
    await page.click('#daily');
    const { seed, options, players } = await savedGame(page);
    return { page, game: { seed, options, players } };
  };
  const tokyo = await at('Asia/Tokyo', '2031-05-16T15:30Z', { holes: 9, decks: 3 });
  const denver = await at('America/Denver', '2031-05-18T05:30Z');
  expect(tokyo.game).toStrictEqual(denver.game);
  expect(tokyo.game.seed, 'a day that has been played keeps its deal').toBe(1351308132);
  expect((await at('Asia/Tokyo', '2031-05-17T15:30Z')).game.seed).not.toBe(tokyo.game.seed);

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
  expect(lines[0]).toBe('Six-Card Golf, 17 May 2031');
  expect(lines[1]).toMatch(new RegExp(`^[🟩🟨⬜]{3} ${scores.slice(0, 3).join(' · ')}$`, 'u'));
  expect(lines[2]).toMatch(new RegExp(`^${scores[3]} points?, (1st|2nd|3rd) of 3$`));
  expect(lines.slice(3)).toStrictEqual([`${WWW}#daily=2031-05-17`]);
});
