// The playable page answers a press first, and wastes none of the player's time.

import { PHONE } from '../support/browser.js';
import { elapse, stopClock, until } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { click, pause, playUntil } from '../support/player.js';
import { openGame } from '../support/prepared.js';

async function toFirstDraw(device, speed = 'normal', prepare = undefined) {
  const game = { cpus: ['Maya', 'Priya', 'Marcus'], rounds: 2 };
  const page = await openGame(device, game, { ...PHONE, settings: { speed }, prepare });
  await stopClock(page);
  return page;
}

/** Draws and swaps, calls `meanwhile`, and gives how long the player then waits for their next turn. */
async function waitAfterTurn(page, meanwhile) {
  for (const selector of ['#deck', '#own .card:nth-child(1)']) {
    await click(page, selector);
    await elapse(page, 1200);
  }
  const began = await page.evaluate(() => performance.now());
  await meanwhile?.();
  return (await until(page, () => window.$one('#prompt.yours') && performance.now())) - began;
}

test("a tap on the felt hurries the CPUs up to the player's turn, and no further", async ({ device }) => {
  const page = await toFirstDraw(device);
  expect(await waitAfterTurn(page, () => click(page, '#prompt'))).toBeLessThan(2000);
  await pause(page);
  await click(page, '#prompt');
  await pause(page);
  expect(await waitAfterTurn(page)).toBeGreaterThan(4000);
});

test('the speed is changed from the table, at once and by each of two quick taps, and is remembered', async ({
  device,
}) => {
  const page = await toFirstDraw(device);
  const wait = await waitAfterTurn(page, async () => {
    for (const label of ['Speed 1×', 'Speed 2×']) {
      await expect(page.locator('#change-speed')).toHaveText(label);
      await click(page, '#change-speed');
      await elapse(page, 100);
    }
  });
  expect(wait).toBeLessThan(1500);
  await page.reload();
  await expect(page.locator('#change-speed')).toHaveText('Instant');
});

test("each seat shows its running total, which takes in a hole's score only after the tally", async ({ device }) => {
  const page = await openGame(device, { at: 'lastTurn', rounds: 2 }, { settings: { speed: 'fast' } });
  const totals = () => page.locator('#own .running-total, #opponents .running-total').allTextContents();
  await page.evaluate(() => {
    window.duringTally = new Set();
    new MutationObserver(() => {
      if (!window.$one('.gd-label')) return;
      for (const { textContent } of window.$all('.running-total')) window.duringTally.add(textContent);
    }).observe(window.$one('golf-table').shadowRoot, { subtree: true, childList: true });
  });
  await playUntil(page, '#scorecard-next');
  expect(await page.evaluate(() => [...window.duringTally])).toEqual(['Total 0']);
  const scores = await page.locator('#own .showing, #opponents .showing').allTextContents();
  expect(await totals()).toEqual(scores.map((score) => `Total ${score}`));
});

/** Runs in the page. Notes each search and save, and whether a frame has been drawn since the last press. */
function watchWork() {
  window.work = [];
  let isAnswered = true;
  const pressed = () => {
    isAnswered = false;
    requestAnimationFrame(() => {
      isAnswered = true;
    });
  };
  addEventListener('click', pressed, true);
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...details) => {
    const instance = await instantiate(...details);
    const watched = ([name, value]) => {
      const [, kind] = name.match(/^wasm(?:table|director)_(think|advise|save)$/) ?? [];
      const call = (...numbers) => {
        window.work.push(`${kind} ${isAnswered ? 'after' : 'before'} the frame`);
        return value(...numbers);
      };
      return [name, kind ? call : value];
    };
    return {
      instance: { exports: Object.fromEntries(Object.entries(instance.exports).map(watched)) },
      module: details[0],
    };
  };
}

test("a CPU's search, a hint and a save come after the frame that answers a press", async ({ device }) => {
  const page = await toFirstDraw(device, 'instant', (it) => it.addInitScript(watchWork));
  await click(page, '#hint');
  await page.waitForSelector('.gd-hinted');
  await waitAfterTurn(page);
  expect(await page.evaluate(() => [...new Set(window.work)].sort())).toEqual(
    ['advise', 'save', 'think'].map((kind) => `${kind} after the frame`),
  );
});

test('a dragged card follows the finger with no layout', async ({ device }) => {
  const page = await toFirstDraw(device, 'instant');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const layouts = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'LayoutCount').value;
  const touch = async (type, x, y) => {
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
    await page.evaluate(() => new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)));
  };
  const [deck, hand] = [await page.locator('#deck').boundingBox(), await page.locator('#own .hand').boundingBox()];
  await touch('touchStart', deck.x + 20, deck.y + 20);
  for (const down of [50, 60]) await touch('touchMove', deck.x + 20, deck.y + down);
  await pause(page);
  const before = await layouts();
  for (let x = hand.x - 10; x < hand.x + hand.width - 10; x += 15) await touch('touchMove', x, hand.y + 20);
  expect(await page.locator('.drop-target').count()).toBe(1);
  expect(await layouts()).toBe(before);
});
