// Whole games on the playable page.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { armTraps, assertAccessible, DESKTOP, newPage, PHONE, WWW } from '../support/browser.js';
import { playOn, startGame } from '../support/player.js';

const SIX = ['Kenji', 'Sage'];
const table = (page) => page.$$eval('#table .card[aria-label]', (cards) => cards.map((card) => card.ariaLabel));

async function assertFinalScores(page, holes) {
  assert.match(await page.textContent('#scorecard-title'), /(wins?|share) the game$/);
  const rows = await page.$$eval('.scores tr:has(td)', (list) =>
    list.map((row) => [...row.querySelectorAll('td')].map((cell) => Number(cell.textContent.replace('−', '-')))),
  );
  const totals = rows.pop();
  assert.equal(rows.length, holes);
  assert.deepEqual(
    totals,
    totals.map((_, seat) => rows.reduce((sum, row) => sum + row[seat], 0)),
  );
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

test('a game by mouse on a desktop, with animations', async (t) => {
  const page = await newPage(t, DESKTOP);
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
  await page.waitForSelector('#prompt:text-is("Turn up 2 cards")');
});

test('a game by touch on a phone, with six players and house rules', async (t) => {
  const page = await newPage(t, PHONE);
  const rules = ['knock_early', 'eagle_eye', 'knock_penalty', 'tied_shame'];
  await startGame(page, `${WWW}?seed=2`, { holes: 3, opponents: SIX, rules, flipMode: 'always' });
  const pressed = new Set();
  await playOn(
    page,
    auditing(page, (selector) => page.tap(selector).then(() => pressed.add(selector))),
  );
  assert.ok(pressed.has('#knock-confirmed'), 'a knock is confirmed first');
  await assertFinalScores(page, 3);
});

test('a game by keyboard alone, with the focus always somewhere visible', async (t) => {
  const page = await newPage(t);
  const tabTo = async (selector) => {
    for (let tabs = 0; !(await page.$(`${selector}:focus-visible`)); tabs++) {
      assert.ok(tabs < 40, `Tab never reaches ${selector}`);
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
    assert.ok(
      await page.evaluate(() => document.activeElement !== document.body && document.activeElement.checkVisibility()),
      selector,
    );
  });
  await assertFinalScores(page, 2);
  await page.keyboard.press('Escape');
  assert.equal(await page.locator('dialog[open]').count(), 0);
});

test('a game across reloads, at every kind of moment', async (t) => {
  const page = await newPage(t);
  await startGame(page, `${WWW}?seed=4`, { flipMode: 'always' });
  const reloadedAt = new Set();
  await playOn(page, async (selector) => {
    const prompt = await page.textContent('#prompt');
    if (!reloadedAt.has(prompt) && prompt !== 'Turn up 1 card') {
      reloadedAt.add(prompt);
      const before = await table(page);
      await page.reload();
      await page.waitForSelector(`#prompt:text-is("${prompt}")`);
      assert.deepEqual(await table(page), before);
    }
    await page.click(selector);
  });
  assert.ok(reloadedAt.size >= 5, [...reloadedAt].join());
  await assertFinalScores(page, 2);
});

test('a game by following the hints', async (t) => {
  const page = await newPage(t);
  await startGame(page, `${WWW}?seed=5`, { holes: 1 });
  await playOn(page, async (selector) => {
    if (selector === '#scorecard-next') return page.click(selector);
    await page.keyboard.press('h');
    assert.match(await page.textContent('.gd-hint'), /^\w.+\. \w+/);
    await page.click('.gd-hinted');
  });
  await assertFinalScores(page, 1);
});

for (const call of ['wasmdirector_next', 'wasmtable_step']) {
  test(`after a trap in ${call}, the game goes on from its save`, async (t) => {
    const page = await newPage(t);
    await page.addInitScript(armTraps);
    await startGame(page, `${WWW}?seed=6`, { holes: 1 });
    await page.keyboard.press('1');
    await page.evaluate((name) => window.trap(name), call);
    await page.keyboard.press('2');
    await playOn(page, (selector) => page.click(selector));
    assert.match(page.errors.pop(), /RuntimeError/);
    await assertFinalScores(page, 1);
  });
}

test('the deal plays on a phone whose lobby was scrolled', async (t) => {
  const page = await newPage(t, PHONE);
  await page.goto(WWW);
  await page.click('summary');
  await page.check('[value=wolfpack]');
  assert.ok(await page.evaluate(() => scrollY > 0));
  await page.keyboard.press('Enter');
  await page.waitForSelector('#prompt:text-is("Dealing…")');
  await page.waitForFunction(
    () => document.querySelector('#own .card:not(.gd-covered)') && document.querySelector('#own .gd-covered'),
  );
});

test('a seed repeats a deal', async (t) => {
  const page = await newPage(t);
  const deal = (seed) =>
    startGame(page, `${WWW}?seed=${seed}`)
      .then(() => page.waitForSelector('#own .card'))
      .then(() => table(page));
  const first = await deal('links');
  assert.deepEqual(await deal('links'), first);
  assert.notDeepEqual(await deal('8'), first);
});

test('six players fit every screen, with nothing scrolled, cut off or overlapping', async (t) => {
  const page = await newPage(t);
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
    assert.deepEqual(faults, [], `${width}×${height}`);
  }
});
