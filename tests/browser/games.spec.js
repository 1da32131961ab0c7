// Whole games on the playable page.

import { readFileSync } from 'node:fs';
import { armTraps, assertAccessible, PHONE, WWW } from '../support/browser.js';
import { stopClock, until } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { showHistory } from '../support/history.js';
import { cardsOn, pause, playOn, playUntil, savedGame, scoreRows, startGame, withSettings } from '../support/player.js';

const SIX = ['Kenji', 'Sage'];

async function assertFinalScores(page, holes) {
  expect(await page.textContent('#scorecard-title')).toMatch(/(wins?|share) the game$/);
  const rows = await scoreRows(page, '.scores');
  const totals = rows.pop();
  expect(rows.length).toBe(holes);
  expect(totals).toStrictEqual(totals.map((_, seat) => rows.reduce((sum, row) => sum + row[seat], 0)));
}

/** Checks each kind of moment once, when it first comes. */
function auditing(page, press) {
  const seen = new Set();
  return async (selector) => {
    if (!seen.has(selector.split(':')[0])) await assertAccessible(page);
    seen.add(selector.split(':')[0]);
    await press(selector);
  };
}

test('a game by mouse on a desktop, with animations', async ({ page }) => {
  await page.goto(`${WWW}?seed=1`);
  await page.click('summary');
  await assertAccessible(page);
  await startGame(page, `${WWW}?seed=1`, { holes: 1, speed: 'fast' });
  await playOn(
    page,
    auditing(page, (selector) => page.click(selector)),
  );
  await assertFinalScores(page, 1);
  await assertAccessible(page);
  await page.click('#scorecard-next');
  await until(page, () => document.getElementById('prompt').textContent === 'Turn up 2 cards');
});

test('a game by touch on a phone, with six players and house rules', async ({ newPage }) => {
  const page = await newPage(PHONE);
  const rules = ['knock_early', 'eagle_eye', 'knock_penalty', 'tied_shame'];
  // The second seat opens the first hole, so the player can knock before any CPU does.
  const seats = ['Maya', 'You', 'Priya', 'Marcus'].map((name) => ({ name, isCpu: name !== 'You' }));
  await withSettings(page, { version: 2, seats });
  await startGame(page, `${WWW}?seed=2`, { holes: 3, opponents: SIX, rules, flipMode: 'always' });
  const pressed = new Set();
  await playOn(
    page,
    auditing(page, (selector) => page.tap(selector).then(() => pressed.add(selector))),
  );
  expect(pressed.has('#knock-confirmed'), 'a knock is confirmed first').toBeTruthy();
  await assertFinalScores(page, 3);
});

test('a game by keyboard alone, with the focus always somewhere visible', async ({ page }) => {
  const tabTo = async (selector) => {
    for (let tabs = 0; !(await page.$(`${selector}:focus-visible`)); tabs++) {
      expect(tabs, `Tab never reaches ${selector}`).toBeLessThan(40);
      await page.keyboard.press('Tab');
    }
  };
  await page.goto(`${WWW}?seed=3`);
  await page.waitForSelector('#play');
  for (const [name, keys] of [
    ['holes', ['Home', 'ArrowDown']],
    ['speed', ['End']],
  ]) {
    await tabTo(`#lobby [name=${name}]`);
    for (const key of keys) await page.keyboard.press(key);
  }
  await tabTo('#play');
  await page.keyboard.press('Enter');
  await playOn(page, async (selector) => {
    await tabTo(selector);
    await page.keyboard.press('Enter');
    expect(
      await page.evaluate(() => document.activeElement !== document.body && document.activeElement.checkVisibility()),
      selector,
    ).toBeTruthy();
  });
  await assertFinalScores(page, 2);
  await page.keyboard.press('Escape');
  expect(await page.locator('dialog[open]').count()).toBe(0);
});

test('a game across reloads, at every kind of moment', async ({ page }) => {
  await startGame(page, `${WWW}?seed=4`, { flipMode: 'always' });
  const reloadedAt = new Set();
  await playOn(page, async (selector) => {
    const prompt = await page.textContent('#prompt');
    const isNew = !reloadedAt.has(prompt);
    if (isNew && prompt !== 'Turn up 1 card') {
      reloadedAt.add(prompt);
      const before = await cardsOn(page);
      await page.reload();
      await page.waitForSelector(`#prompt:text-is("${prompt}")`);
      expect(await cardsOn(page)).toStrictEqual(before);
    }
    // A discard brings the prompt for a flip, whatever card the CPUs have left on the deck.
    await page.click(/swap it/i.test(prompt) && isNew ? '#discard' : selector);
  });
  expect(reloadedAt.size, [...reloadedAt].join()).toBeGreaterThanOrEqual(5);
  await assertFinalScores(page, 2);
});

test('a game by following the hints', async ({ page }) => {
  await startGame(page, `${WWW}?seed=5`, { holes: 1 });
  await playOn(page, async (selector) => {
    if (selector === '#scorecard-next') return page.click(selector);
    await page.keyboard.press('h');
    expect(await page.textContent('.gd-hint')).toMatch(/^\w.+\. \w+/);
    await page.click('.gd-hinted');
  });
  await assertFinalScores(page, 1);
  await page.click('#scorecard-lobby');
  await showHistory(page);
  await pause(page);
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#history-export')]);
  const [{ record }] = JSON.parse(readFileSync(await download.path(), 'utf8')).games;
  const moves = record.entries.filter(({ type }) => type === 'move');
  expect(moves.map(({ hinted = false }) => hinted)).toEqual(moves.map(({ seat }) => seat === 0));
});

for (const call of ['wasmdirector_next', 'wasmtable_step', 'wasmtable_scores']) {
  test(`after a trap in ${call}, the game goes on from its save`, async ({ page, errors }) => {
    await page.addInitScript(armTraps);
    await startGame(page, `${WWW}?seed=6`, { holes: 1 });
    await savedGame(page);
    await page.keyboard.press('1');
    await page.evaluate((name) => window.trap(name), call);
    await page.keyboard.press('2');
    await playOn(page);
    expect(errors.pop()).toMatch(/RuntimeError/);
    await assertFinalScores(page, 1);
  });
}

for (const call of ['wasmdirector_next', 'wasmdirector_record', 'wasmtable_send', 'wasmtable_save']) {
  test(`after a trap in ${call} before its first save, a game is dealt again`, async ({ page, errors }) => {
    await page.addInitScript(armTraps);
    await startGame(page, `${WWW}?seed=6`, { holes: 2 });
    await playUntil(page, '#deck');
    for (const button of ['[data-opens=menu]', '#leave']) await page.click(button);
    await page.selectOption('#lobby [name=holes]', '1');
    await page.click('#play');
    await page.evaluate((name) => window.trap(name), call);
    await page.click('#question-yes');
    await playOn(page);
    expect(errors.pop()).toMatch(/RuntimeError/);
    await assertFinalScores(page, 1);
  });
}

test('a trap in the save on leaving the table leaves the player in the lobby', async ({ page, errors }) => {
  await page.addInitScript(armTraps);
  await startGame(page, `${WWW}?seed=6`, { holes: 1 });
  await savedGame(page);
  await page.evaluate(() => {
    document.querySelector('#own .card').click();
    window.trap('wasmtable_save');
    document.getElementById('leave').click();
  });
  await pause(page);
  expect(errors.pop()).toMatch(/RuntimeError/);
  expect(await page.isVisible('#resume')).toBe(true);
});

test('a trap during a save leaves the last save, with its record', async ({ page, errors }) => {
  await page.addInitScript(armTraps);
  await startGame(page, `${WWW}?seed=6`, { holes: 1 });
  await playUntil(page, '#deck');
  await savedGame(page);
  await page.evaluate(() => window.trap('wasmdirector_record'));
  await playOn(page);
  expect(errors.pop()).toMatch(/RuntimeError/);
  expect((await savedGame(page)).page.record.entries[0].type).toBe('deal');
});

test('the deal plays on a phone whose lobby was scrolled', async ({ newPage }) => {
  const page = await newPage(PHONE);
  await page.goto(WWW);
  await page.click('summary');
  await page.check('[value=wolfpack]');
  expect(await page.evaluate(() => scrollY > 0)).toBeTruthy();
  await stopClock(page);
  await page.keyboard.press('Enter');
  await page.waitForSelector('#prompt:text-is("Dealing…")');
  await until(
    page,
    () => document.querySelector('#own .card:not(.gd-covered)') && document.querySelector('#own .gd-covered'),
  );
});

test('a seed repeats a deal', async ({ page }) => {
  const deal = (seed) => startGame(page, `${WWW}?seed=${seed}`).then(() => cardsOn(page));
  const first = await deal('links');
  expect(await deal('links')).toStrictEqual(first);
  expect(await deal('8')).not.toStrictEqual(first);
});

test('six players fit every screen, with nothing scrolled, cut off or overlapping', async ({ page }) => {
  await startGame(page, `${WWW}?seed=1`, { opponents: SIX });
  await playOn(page, (selector) =>
    selector === '#deck' ? page.click(selector).then(() => false) : page.click(selector),
  );
  for (const [width, height] of [
    [360, 640],
    [390, 844],
    [640, 360],
    [768, 1024],
    [1024, 600],
    [1280, 800],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    const faults = await page.evaluate(() => {
      const parts = [...document.querySelectorAll('.bar, .seat, .pile, #prompt, #table .button:not([hidden])')];
      const boxes = parts.map((part) => part.getBoundingClientRect());
      const slack = 8;
      const overlap = (a, b) =>
        Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > slack;
      const isOutside = (box) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
      const wrong = parts.filter(
        (_, i) => isOutside(boxes[i]) || boxes.some((other, j) => j > i && overlap(boxes[i], other)),
      );
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [
        ...wrong.map((part) => part.ariaLabel ?? part.id),
        ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ['scrolls'] : []),
      ];
    });
    expect(faults, `${width}×${height}`).toStrictEqual([]);
  }
});
