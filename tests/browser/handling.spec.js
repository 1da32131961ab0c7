// Cards on the playable page handle like real ones: they are dragged, land askew, are shuffled and are felt.

import { DESKTOP, PHONE, WWW } from '../support/browser.js';
import { stopClock, until } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { nextPress, pause } from '../support/player.js';
import { openGame } from '../support/prepared.js';

const look = (page, selector) => page.getAttribute(selector, 'data-look');

async function centre(page, selector) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A finger or a mouse. `to` moves it in two steps, since the first only begins the drag. */
async function pointer(page, isTouch) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const move = (point) => (isTouch ? touch('touchMove', point) : page.mouse.move(point.x, point.y));
  const frame = () => page.evaluate(() => new Promise(requestAnimationFrame));
  return {
    down: (point) => (isTouch ? touch('touchStart', point) : move(point).then(() => page.mouse.down())),
    async to(point) {
      for (const x of [point.x + 5, point.x]) await move({ ...point, x }).then(frame);
    },
    up: () => (isTouch ? touch('touchEnd') : page.mouse.up()),
  };
}

const assertNear = (a, b) => expect(Math.hypot(a.x - b.x, a.y - b.y), JSON.stringify([a, b])).toBeLessThan(3);

for (const [means, options] of Object.entries({ mouse: DESKTOP, finger: PHONE })) {
  test(`a card follows the ${means} from the deck, and flies on from where it is let go`, async ({ device }) => {
    const page = await openGame(device, {}, { ...options, settings: { speed: 'fast' } });
    const [hand, slot] = [await pointer(page, means === 'finger'), '#own .card:nth-child(1)'];
    const middle = await centre(page, slot);
    const drop = { x: middle.x + 14, y: middle.y - 18 };
    await hand.down(await centre(page, '#deck'));
    await hand.to(drop);
    assertNear(await centre(page, '#held'), drop);
    const drawn = await look(page, '#held');

    await page.evaluate((face) => {
      new MutationObserver(() => {
        const overlay = window.$one(`.draw-anim-front[data-look="${face}"]`)?.closest('.draw-anim-card');
        const { x, y, width, height } = overlay?.getBoundingClientRect() ?? {};
        if (overlay) window.takeOff ??= { x: x + width / 2, y: y + height / 2 };
      }).observe(window.$one('golf-table').shadowRoot, { subtree: true, childList: true });
    }, drawn);
    await hand.up();
    await page.waitForSelector(`${slot}[data-look="${drawn}"]`);
    assertNear(await page.evaluate(() => window.takeOff), drop);
    expect(await page.$eval('#grip', ({ style }) => style.transform)).toBe('');
  });
}

test('a card that is let go on the felt goes back to be held, and can be dragged on to the discards', async ({
  device,
}) => {
  const page = await openGame(device, {});
  const [mouse, home] = [await pointer(page, false), await centre(page, '#held')];
  const [top, pile] = [await look(page, '#pile'), await centre(page, '#pile')];
  await mouse.down(pile);
  await mouse.to({ x: 100, y: 400 });
  await mouse.up();
  await pause(page);
  assertNear(await centre(page, '#held'), home);
  expect(await look(page, '#held')).toBe(top);

  await mouse.down(home);
  await mouse.to(pile);
  await mouse.up();
  await page.waitForSelector('#held[data-look="none"]');
  expect(await look(page, '#pile')).toBe(top);
  expect(await page.textContent('#prompt')).toMatch(/^Your turn/);
});

test('the shuffle is seen, and a discard lies askew', async ({ device }) => {
  const page = await (await device({ speed: 'normal' }))(`${WWW}?seed=1`);
  await stopClock(page);
  await page.click('#play');
  await until(page, () => window.$one('.packet')?.getAnimations()[0]?.animationName === 'riffle');
  await until(page, nextPress);
  const degrees = await page.$eval('#pile .face', ({ style }) => Number(style.transform.match(/-?[\d.]+/)[0]));
  expect(Math.abs(degrees)).toBeGreaterThanOrEqual(2);
  expect(Math.abs(degrees)).toBeLessThanOrEqual(5);
});

test('a move gives a light tap, unless that is switched off', async ({ device }) => {
  const listen = (tab) =>
    tab.addInitScript(() => {
      window.taps = [];
      navigator.vibrate = (length) => window.taps.push(length);
    });
  const page = await openGame(device, {}, { ...PHONE, prepare: listen });
  await page.click('#deck');
  await page.waitForSelector('#discard');
  const takeTaps = () => page.evaluate(() => window.taps.splice(0));
  expect([...new Set(await takeTaps())]).toStrictEqual([12]);
  await page.click('[data-opens=menu]');
  await page.uncheck('[name=haptics]');
  await page.keyboard.press('Escape');
  await page.click('#discard');
  expect(await takeTaps()).toStrictEqual([]);
});
