// Tooltips, the swap preview, the keyboard and the screen reader, in both hosts.

import { check, DESKTOP, PHONE, violations } from '../support/browser.js';
import { resumeClock } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { openClient, startInClient } from '../support/offline.js';
import { playOn } from '../support/player.js';
import { HOSTS } from '../support/rig.js';
import { KENJI, ME, State } from '../support/states.js';

const mine = new State().with({ active_rules: ['Super Kings'] }).turn(ME);
const holding = mine.draws('9♣');
const named = (rig, role, name) => rig.page.getByRole(role, { name });

for (const host of Object.keys(HOSTS)) {
  test.describe(host, () => {
    test('tooltips and the swap preview', async ({ openRig }) => {
      const rig = await openRig(host, holding);
      await check('cards are named buttons, and hover or focus previews a swap', async () => {
        await named(rig, 'button', '4 of clubs, top middle').hover();
        await rig.glimpse('.gd-tooltip');
        expect(await rig.page.textContent('.gd-tooltip')).toBe('+5 to your score');
        await rig.page.mouse.move(0, 0);
        await named(rig, 'button', '9 of hearts, top left').focus();
        await rig.page.keyboard.press('ArrowDown');
        expect(await rig.texts('.gd-tooltip')).toStrictEqual(['Pair! −9 This card is unknown: it could be a good one']);
        expect(await rig.count('[aria-label="face down, bottom left"] .gd-ghost[data-suit="clubs"]')).toBe(1);
      });

      await check("hovering any face-up card gives its value under the game's rules", async () => {
        await rig.page.evaluate(() => window.$one(':focus:not(golf-table)').blur());
        await named(rig, 'img', 'king of clubs').hover();
        await rig.glimpse('.gd-tooltip');
        expect(await rig.page.textContent('.gd-tooltip')).toBe('−2 points Super Kings: Kings are worth −2.');
        await rig.page.mouse.move(0, 0);
        expect(await rig.count('.gd-tooltip')).toBe(0);
      });

      await check('a pointer that rests on the card that it played brings no tooltip', async () => {
        await rig.click(rig.at.own);
        await rig.play(holding.leaves('9♥').hand(0, '9♣ 4♣ ? ? ? ?').turn(KENJI));
        await rig.elapse(800);
        expect(await rig.count('.gd-tooltip')).toBe(0);
        await rig.page.mouse.move(0, 0);
        await rig.page.locator(rig.at.own).first().hover({ force: true });
        await rig.glimpse('.gd-tooltip');
      });

      await check("a swap by its card's key leaves no preview over the cards in flight", async () => {
        await rig.page.mouse.move(0, 0);
        await rig.setUp(holding);
        await rig.page.keyboard.press('3');
        expect(await rig.read('sent')).toEqual([{ type: 'swap', position: 2 }]);
        expect(await rig.count('.gd-tooltip, .gd-ghost')).toBe(0);
      });
    });

    test("the tooltip of one's own card leaves the name plate and the Discard button in view", async ({ openRig }) => {
      for (const device of [DESKTOP, PHONE]) {
        const rig = await openRig(host, mine, device);
        const isClearOf = async (selector) => {
          const [a, b] = await Promise.all(['.gd-tooltip', selector].map((it) => rig.page.locator(it).boundingBox()));
          return a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height;
        };
        await named(rig, 'button', '9 of hearts, top left').focus();
        await rig.page.keyboard.press('ArrowRight');
        expect(await isClearOf(host === 'www' ? '#own .seat' : '.player-area'), 'the seat').toBe(true);
        await rig.play(mine.draws('9♣'));
        await named(rig, 'button', 'face down, bottom left').focus();
        expect(await isClearOf(rig.at.discard), 'the button').toBe(true);
      }
    });

    test('a long press asks about a card, and a tap plays it at once, even with a commit under it', async ({
      openRig,
    }) => {
      const rig = await openRig(host, holding, PHONE);
      const touch = await rig.page.context().newCDPSession(rig.page);
      const { x, y } = await rig.page.locator(rig.at.own).first().boundingBox();
      await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] });
      await rig.glimpse('.gd-tooltip');
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await rig.page.evaluate((data) => {
        window.TIMING = { tooltip: { pressDelay: 9000 } };
        window.rig.socket.onmessage({ data });
        addEventListener('pointerdown', () => window.rig.socket.onmessage({ data }));
      }, JSON.stringify(holding.message()));
      await rig.page.locator(rig.at.own).nth(2).tap();
      expect(await rig.read('sent')).toStrictEqual([{ type: 'swap', position: 2 }]);
    });
  });
}

test('what we add to the existing client is accessible, with a card held and a preview shown', async ({ openRig }) => {
  const rig = await openRig('drop-in', mine);
  await rig.play(holding);
  await named(rig, 'button', '9 of hearts, top left').focus();
  await rig.page.keyboard.press('ArrowDown');
  await resumeClock(rig.page);
  // The client's own colours and landmarks are its own affair.
  const isOurs = (found) => /aria-|role=|gd-|tabindex/.test(found) && !found.startsWith('region');
  expect((await violations(rig.page)).filter(isOurs)).toStrictEqual([]);
});

test('a hole by keyboard alone in the existing client, where the focus survives every render', async ({ page }) => {
  await openClient(page, 'data-speed="instant"');
  await startInClient(page, 3);
  let turn = 0;
  await playOn(page, async (selector) => {
    const isFocused = () => page.evaluate((it) => document.activeElement.matches(it), selector);
    for (let tabs = 0; !(await isFocused()); tabs++) {
      expect(tabs, `Tab never reaches ${selector}`).toBeLessThan(40);
      await page.keyboard.press('Tab');
    }
    await page.evaluate(() => window.game.renderGame());
    expect(await isFocused(), `${selector} keeps the focus`).toBe(true);
    await page.keyboard.press(turn++ % 2 ? 'Enter' : ' ');
  });
  expect(await page.textContent('.gd-narration')).toMatch(/swap out .+, (top|bottom) \w+.*The hole is over\. .*score/);
});
