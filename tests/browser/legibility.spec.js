// The playable page can be read and reached, however the browser is set.

import { assertAccessible, PHONE } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { pause, playOn } from '../support/player.js';
import { openGame } from '../support/prepared.js';

const SIX = { cpus: ['Maya', 'Priya', 'Marcus', 'Kenji', 'Sage'] };
const devtools = async (page, method, details) => (await page.context().newCDPSession(page)).send(method, details);

/** Runs in the page: whatever scrolling up and down cannot bring into view. */
function outOfReach() {
  const root = window.$one('dialog[open]') ?? window.$one('#felt')?.parentElement.parentElement ?? document.body;
  const parts = [...root.querySelectorAll('button, select, input, h1, h2, #prompt, .seat')];
  const isLost = (part) => {
    part.scrollIntoView({ block: 'start', behavior: 'instant' });
    const { left, right, top } = part.getBoundingClientRect();
    return left < -1 || right > innerWidth + 1 || top < -1 || top > innerHeight - 12;
  };
  const lost = parts.filter((part) => part.checkVisibility() && isLost(part));
  const scrollers = [document.documentElement, root, ...root.querySelectorAll('#felt')];
  const isTooWide = scrollers.some(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
  return [...lost.map((part) => part.id || part.textContent), ...(isTooWide ? ['scrolls sideways'] : [])];
}

for (const [width, height, text] of [
  [360, 640, 24],
  [360, 640, 32],
  [320, 256, 16],
]) {
  test(`with ${text} px text at ${width}×${height}, all can be reached without scrolling sideways`, async ({
    device,
  }) => {
    const prepare = (tab) => devtools(tab, 'Page.setFontSizes', { fontSizes: { standard: text } });
    const page = await openGame(device, { ...SIX, at: 'lastTurn' }, { viewport: { width, height }, prepare });
    expect(await page.$eval('#table', (table) => getComputedStyle(table).fontSize)).toBe(`${text}px`);
    await playOn(page, async (selector) => {
      expect(await page.evaluate(outOfReach), selector).toStrictEqual([]);
      await page.click(selector);
    });
    expect(await page.evaluate(outOfReach), 'the result').toStrictEqual([]);
    await page.click('#scorecard-lobby');
    await pause(page);
    await page.click('#lobby summary');
    expect(await page.evaluate(outOfReach), 'the lobby').toStrictEqual([]);
    for (const opener of ['#show-history', '#lobby-rules']) {
      await pause(page);
      await page.click(opener);
      await page.waitForSelector('dialog[open]');
      expect(await page.evaluate(outOfReach), opener).toStrictEqual([]);
      await page.keyboard.press('Escape');
    }
  });
}

test("at 640×280 the piles' labels stand apart", async ({ device }) => {
  const page = await openGame(device, {}, { viewport: { width: 640, height: 280 } });
  const labels = await page.$$eval('.pile > span', (spans) =>
    spans.map((span) => {
      const range = new Range();
      range.selectNodeContents(span);
      return range.getBoundingClientRect().toJSON();
    }),
  );
  expect(labels[1].left - labels[0].right).toBeGreaterThan(6);
  expect(labels[2].left - labels[1].right).toBeGreaterThan(6);
});

test("a hole's result is read out", async ({ device }) => {
  const page = await openGame(device, { at: 'lastHoleOver', rounds: 3 });
  await page.waitForSelector('#scorecard');
  const { nodes } = await devtools(page, 'Accessibility.getFullAXTree');
  const { description } = nodes.find(({ role }) => role?.value === 'dialog');
  expect(description?.value ?? '').toMatch(/^This hole: You −?\d+, Maya −?\d+\. Totals: You −?\d+, Maya −?\d+\.$/);
});

for (const colorScheme of ['dark', 'light']) {
  test(`in ${colorScheme} forced colours, cards keep their paper and the best score shows`, async ({ device }) => {
    const page = await openGame(device, { at: 'holeOver' }, { forcedColors: 'active', colorScheme });
    await page.waitForSelector('#scorecard');
    const style = (selector, name) => page.$eval(selector, (part, key) => getComputedStyle(part)[key], name);
    expect(await style('#own .face', 'backgroundColor')).toBe('rgb(255, 253, 247)');
    expect(await style('#scorecard mark', 'backgroundColor')).toBe(await style('#scorecard td', 'color'));
    expect(await style('#scorecard mark', 'color')).toBe(await style('#scorecard', 'backgroundColor'));
  });
}

test("a browser's own dark mode leaves the cards and the scores alone", async ({ device }) => {
  const page = await openGame(device, { at: 'holeOver' }, { colorScheme: 'dark' });
  const before = await page.locator('#scorecard-body').screenshot();
  await devtools(page, 'Emulation.setAutoDarkModeOverride', { enabled: true });
  expect(before.equals(await page.locator('#scorecard-body').screenshot())).toBeTruthy();
});

test('large cards have their real pips, small ones a single large one, and suits may have four colours', async ({
  device,
}) => {
  const page = await openGame(device, { ...SIX, at: 'holeOver' });
  await page.waitForSelector('#scorecard');
  await page.keyboard.press('Escape');
  /** For each number card, its rank and the pips on show. */
  const counts = () =>
    page.$$eval('#own .card', (cards) =>
      cards
        .filter(({ dataset }) => /^\d/.test(dataset.look))
        .map((card) => {
          const shown = [...card.querySelectorAll('path:not(.index)')].filter(
            (path) => path.getBoundingClientRect().width > 0,
          );
          const pips = shown.flatMap((path) => path.getAttribute('d').match(/M/g)).length;
          return [Number.parseInt(card.dataset.look, 10), pips];
        }),
    );
  const large = await counts();
  expect(large.length, 'with one by each index').toBeGreaterThan(0);
  expect(
    large.filter(([rank, pips]) => !(pips === rank + 2)),
    'with one by each index',
  ).toEqual([]);
  await page.setViewportSize(PHONE.viewport);
  expect((await counts()).filter(([, pips]) => !(pips === 2))).toEqual([]);

  const inks = () =>
    page.$$eval('#table .face:not(.back)', (all) => new Set(all.map((face) => getComputedStyle(face).color)).size);
  expect(await inks()).toBe(2);
  await page.click('[data-opens=menu]');
  await page.check('[name=fourColours]');
  expect(await inks()).toBe(4);
});

test('the rules say what is in force, and name plates show the score that counts', async ({ device }) => {
  const houseRules = [
    'use_jokers',
    'lucky_swing',
    'eagle_eye',
    'super_kings',
    'ten_penny',
    'one_eyed_jacks',
    'knock_bonus',
  ];
  const rules = Object.fromEntries(houseRules.map((key) => [key, true]));
  const page = await openGame(device, { at: 'holeOver', initial_flips: 1, ...rules });
  await page.click('[data-opens=menu]');
  await page.click('#menu [data-opens=rules]');
  expect(await page.textContent('#rules ol')).toMatch(/Turn up one card to begin/);
  const row = (cell) => page.locator(`.values ${cell}`).allTextContents();
  expect(await row('th')).toStrictEqual(['2, K', 'J♥, J♠', 'A, 10', 'Joker', '3 to 9', 'J♦, J♣, Q']);
  expect(await row('td')).toStrictEqual(['−2', '0', '1', '2', 'as shown', '10']);
  await assertAccessible(page);
  await page.keyboard.press('Escape');
  await page.click('#menu .primary');

  const texts = (selector) => page.locator(selector).allTextContents();
  expect((await texts('.results small')).join()).toMatch(/Knock Bonus −5/);
  expect([...(await texts('#own .showing')), ...(await texts('#opponents .showing'))]).toStrictEqual(
    await texts('#scorecard td.last'),
  );
});
