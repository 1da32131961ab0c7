// One gesture is one move, by the person who made it.

import { PHONE } from '../support/browser.js';
import { elapse, resumeClock, stopClock, until } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { cardsOn, click, drag, nextPress, pause } from '../support/player.js';
import { openGame } from '../support/prepared.js';
import { HOSTS } from '../support/rig.js';
import { countSounds } from '../support/sounds.js';
import { ME, State } from '../support/states.js';

const TWO_PEOPLE = { at: 'opening', people: ['Ada', 'Bo'], cpus: [] };
/** The gap in a slow double tap. */
const SLOW = 380;
const own = (position) => `#own .card:nth-child(${position})`;

async function start(device, game, options) {
  const page = await openGame(device, game, options);
  await until(page, nextPress);
  await stopClock(page);
  await pause(page);
  return page;
}

/** The second tap strays a little, as a finger does. */
async function tapTwice(page, selector, gap) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await elapse(page, gap);
  await page.touchscreen.tap(x + width / 2 + 6, y + height / 2 - 6);
  await pause(page);
}

test('in pass and play at instant speed, a double tap does not move for the next person', async ({ device }) => {
  const page = await start(device, TWO_PEOPLE, PHONE);
  await click(page, own(1));
  await tapTwice(page, own(2), SLOW);
  await expect(page.locator('#own bdi')).toHaveText('Bo');
  await expect(page.locator('#own [data-look^="back"]')).toHaveCount(6);
  await click(page, own(2));
  await expect(page.locator('#own [data-look^="back"]')).toHaveCount(5);
});

test("a slow double tap at a game's end presses nothing on the result", async ({ device }) => {
  const page = await start(device, { at: 'holeOver' }, PHONE);
  await page.evaluate(() => {
    window.pressed = [];
    document.addEventListener('click', (event) => window.pressed.push(event.composedPath()[0].id));
  });
  await tapTwice(page, '#scorecard-next', SLOW);
  expect(await page.evaluate(() => window.pressed)).toEqual(['scorecard-next']);
  await expect(page.locator('dialog[open] h2')).toHaveText(/the game$/);
});

for (const host of Object.keys(HOSTS)) {
  test(`${host}: a press or a key counts once, however fast the reply, and again after a pause`, async ({
    openRig,
  }) => {
    const mine = new State().turn(ME);
    const rig = await openRig(host, mine);
    for (const press of [() => rig.click(rig.at.pile), () => rig.page.keyboard.press('p')]) {
      await rig.setUp(mine);
      await press();
      await rig.deliver(mine.takes('2♠'));
      await rig.elapse(SLOW);
      await press();
      expect(await rig.read('sent')).toEqual([{ type: 'draw', source: 'discard' }]);
      await pause(rig.page);
      await press();
      expect((await rig.read('sent')).at(-1)).toEqual({ type: 'cancel_draw' });
    }
  });
}

test('arrows, typing and presses on two cards may come at any speed', async ({ device }) => {
  const page = await start(device, { at: 'opening' });
  await page.focus(own(1));
  for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(page.locator(own(3))).toBeFocused();
  for (const position of [1, 2]) await click(page, own(position));
  await until(page, () => window.$all('#own [data-look^="back"]').length === 4);
  for (const button of ['[data-opens=menu]', '#leave']) await click(page, button);
  await page.getByLabel('Name, seat 1').selectText();
  await page.keyboard.type('Anna');
  await expect(page.getByLabel('Name, seat 1')).toHaveValue('Anna');
});

test('a lone opening card stays up across reloads, and counts as the first of the two', async ({ device }) => {
  const page = await start(device, TWO_PEOPLE);
  await click(page, own(5));
  await expect(page.locator('#own [data-look^="back"]')).toHaveCount(5);
  const before = await cardsOn(page);
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await expect.poll(() => cardsOn(page)).toEqual(before);
  }
  await click(page, own(1));
  await expect(page.locator('#own bdi')).toHaveText('Bo');
  await page.reload();
  await expect(page.locator('#own [data-look^="back"]')).toHaveCount(6);
  await expect(page.locator('#opponents .card:not([data-look^="back"])')).toHaveCount(2);
});

test("the prompt names whose turn it is, in a game that is resumed and at a hole's start", async ({ device }) => {
  for (const at of ['opening', 'draw', 'holding', 'holeOver']) {
    const page = await start(device, { ...TWO_PEOPLE, at, rounds: 2 });
    if (at === 'holeOver') {
      await click(page, '#scorecard-next');
      await until(page, () => window.$one('#hole').textContent === 'Hole 2 of 2' && !!window.$one('#prompt.yours'));
    }
    expect(await page.textContent('#prompt'), at).toContain(await page.textContent('#own bdi'));
  }
});

test('a player who only drags hears the game', async ({ device }) => {
  const page = await start(
    device,
    {},
    { ...PHONE, settings: { speed: 'fast' }, prepare: (tab) => tab.addInitScript(countSounds) },
  );
  await resumeClock(page);
  await drag(page, '#deck', own(3));
  await expect.poll(() => page.evaluate(() => window.soundsHeard)).toBeGreaterThan(0);
});
