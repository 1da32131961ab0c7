// Games on the playable page, by each means of playing, and through reloads and traps.

import { armTraps, assertAccessible, PHONE, WWW } from '../support/browser.js';
import { untilShown } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { cardsOn, click, pause, playOn, savedGame, startGame } from '../support/player.js';
import { openGame } from '../support/prepared.js';
import { press, toLobby } from '../support/site.js';

const withTraps = { prepare: (page) => page.addInitScript(armTraps) };
const trap = (page, call) => page.evaluate((name) => window.trap(name), call);
const assertOver = (page) => expect(page.locator('#scorecard-title')).toHaveText(/(wins?|share) the game$/);

async function assertTrapped(errors) {
  await expect.poll(() => errors.length).toBeGreaterThan(0);
  expect(errors.splice(0)).toEqual([expect.stringContaining('RuntimeError')]);
}

test('a game by mouse on a desktop, with animations', async ({ page }) => {
  await startGame(page, `${WWW}?seed=1`, { holes: 1, speed: 'fast' });
  const unaudited = new Set(['#deck', '#discard', '#scorecard-next']);
  await playOn(page, async (selector) => {
    if (unaudited.delete(selector)) await assertAccessible(page);
    await click(page, selector);
  });
  await assertOver(page);
  await assertAccessible(page);
  await page.click('#scorecard-next');
  await untilShown(page, '#own .card');
  await expect.poll(async () => (await savedGame(page)).state.phase).toBe('initial_flip');
});

test('a game by touch on a phone, with six players and a knock', async ({ device }) => {
  const rules = { knock_early: true, eagle_eye: true, use_jokers: true, knock_penalty: true, tied_shame: true };
  const at = (state, move) => move && state.phase === 'playing' && faceDown(state.players[0]) <= 2;
  const faceDown = ({ cards }) => cards.filter(({ face_up }) => !face_up).length;
  const cpus = ['Maya', 'Priya', 'Marcus', 'Kenji', 'Sage'];
  const page = await openGame(device, { at, seed: 2, cpus, ...rules }, PHONE);
  const pressed = [];
  await playOn(page, async (selector) => {
    if (selector === '#knock-confirmed') await assertAccessible(page);
    await page.tap(selector);
    pressed.push(selector);
  });
  expect(pressed).toStrictEqual(['#knock', '#knock-confirmed', '#scorecard-next']);
  await assertOver(page);
});

test('a game by keyboard alone, with the focus always somewhere visible', async ({ device }) => {
  const page = await openGame(device, { at: 'lastTurn', rounds: 2 });
  const enter = async (selector) => {
    for (let tabs = 0; !(await page.$(`${selector}:focus-visible`)); tabs++) {
      expect(tabs, `Tab never reaches ${selector}`).toBeLessThan(40);
      await page.keyboard.press('Tab');
    }
    await pause(page);
    await page.keyboard.press('Enter');
    await expect(page.locator(':focus').last(), selector).toBeVisible();
  };
  await playOn(page, (selector) =>
    page.textContent('#hole').then((hole) => !(/2 of/.test(hole) && selector === '#deck') && enter(selector)),
  );
  for (const selector of ['[data-opens=menu]', '#leave', '#play', '#question-yes']) await enter(selector);
  await expect(page.locator('#hole')).toHaveText(/1 of 1/);
});

test('a reload brings back the same table, at every kind of moment', async ({ device }) => {
  const page = await openGame(device, { at: 'opening', flip_mode: 'always' });
  const hidden = '#own [aria-label^="face down"]';
  const prompts = new Set();
  for (const presses of [[hidden, hidden], ['#deck'], ['#discard'], [hidden]]) {
    await playOn(page, () => false);
    const [prompt, cards] = [await page.textContent('#prompt'), await cardsOn(page)];
    prompts.add(prompt);
    await page.reload();
    await expect(page.locator('#prompt')).toHaveText(prompt);
    expect(await cardsOn(page)).toStrictEqual(cards);
    for (const selector of presses) await press(page, selector);
  }
  expect(prompts.size, [...prompts].join()).toBe(4);
});

test('the saved record marks the moves that followed a hint', async ({ device }) => {
  const page = await openGame(device, { at: 'lastTurn' });
  const moves = async () => (await savedGame(page)).page.record.entries.filter(({ type }) => type === 'move');
  const before = (await moves()).length;
  await playOn(page, async (selector) => {
    if (selector === '#scorecard-next') return false;
    await page.keyboard.press('h');
    await page.click('.gd-hinted');
  });
  await expect.poll(async () => (await savedGame(page)).state.phase).toBe('round_over');
  const after = await moves();
  expect(after.length).toBeGreaterThan(before);
  expect(after.map(({ hinted = false }) => hinted)).toEqual(after.map(({ seat }, at) => at >= before && seat === 0));
});

test('after a trap, the game goes on from its last save, with its record', async ({ device, errors }) => {
  const page = await openGame(device, { at: 'opening' }, withTraps);
  for (const call of ['wasmdirector_next', 'wasmtable_step', 'wasmdirector_record']) {
    await trap(page, call);
    await playOn(page, (selector) => errors.length === 0 && click(page, selector));
    await assertTrapped(errors);
  }
  await page.reload();
  await page.waitForSelector('#own .card');
  await trap(page, 'wasmtable_scores');
  await playOn(page);
  await assertTrapped(errors);
  await assertOver(page);
  expect((await savedGame(page)).page.record.entries[0].type).toBe('deal');
});

test('after a trap before its first save, a game is dealt again, and not the one before it', async ({
  device,
  errors,
}) => {
  const page = await openGame(device, {}, withTraps);
  for (const [index, call] of ['director_next', 'director_record', 'table_send', 'table_save'].entries()) {
    const holes = index + 2;
    // A page recovers only three times.
    if (index === 3) await page.reload();
    await toLobby(page);
    await page.selectOption('#lobby [name=holes]', `${holes}`);
    await press(page, '#play');
    await trap(page, `wasm${call}`);
    await press(page, '#question-yes');
    await assertTrapped(errors);
    await expect.poll(async () => (await savedGame(page)).options.rounds).toBe(holes);
    await expect(page.locator('#hole')).toHaveText(`Hole 1 of ${holes}`);
  }
});

test('a trap in the save on leaving the table leaves the player in the lobby', async ({ device, errors }) => {
  const page = await openGame(device, { at: 'opening' }, withTraps);
  await playOn(page, () => false);
  await page.evaluate(() => {
    window.$one('#own .card').click();
    window.trap('wasmtable_save');
    document.getElementById('leave').click();
  });
  await pause(page);
  await assertTrapped(errors);
  await expect(page.locator('#resume')).toBeVisible();
});
