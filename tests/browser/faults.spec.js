// After each fault the board is the newest snapshot, nothing is left behind, and input works.

import { expect, test } from '../support/fixtures.js';
import { EXECUTORS, withMotion } from '../support/rig.js';
import { BO, ME, round, State } from '../support/states.js';

const start = new State();
const [kenjiHolds, kenjiDone, boHolds, mine] = round();
const YOUR_TURN = { type: 'your_turn' };

const setHidden = (hidden) => {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
};

/** Each strikes while Kenji's swap is in flight. */
const IN_FLIGHT = {
  'a hidden tab': (page) => page.evaluate(setHidden, true),
  'a rotation': async (page) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await expect(page.locator('.gd-flying')).toHaveCount(0);
  },
  'a scroll': (page) =>
    page.evaluate(async () => {
      document.body.style.paddingBottom = '200vh';
      scrollTo({ top: 30, behavior: 'instant' });
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      if (document.querySelector('.gd-flying')) throw new Error('A card flies on toward where its slot used to be.');
      scrollTo({ top: 0, behavior: 'instant' });
    }),
  'cancelAll()': (page) => page.evaluate(() => window.cardAnimations.cancelAll()),
  'frames that stop coming': (page) =>
    page.evaluate(() => {
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (callback) => (document.querySelector('.gd-flying') ? 1e9 : request(callback));
      for (const animation of document.documentElement.getAnimations()) animation.pause();
    }),
  'a script that cancels every animation': (page) =>
    page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.cancel();
    }),
};

for (const [host, motion] of EXECUTORS) {
  test.describe(`${host}, moved by ${motion}`, () => {
    const prepare = withMotion(host, motion);

    async function assertRecovered(rig, state = mine) {
      await rig.assertSettled(state);
      await rig.assertInputWorks();
    }

    for (const [fault, strike] of Object.entries(IN_FLIGHT)) {
      test(`${fault} in mid-flight`, async ({ openRig }) => {
        const rig = await openRig(host, kenjiHolds, { prepare });
        await rig.deliver(kenjiDone);
        await rig.inFlight();
        await strike(rig.page);
        await rig.assertSettled(kenjiDone);
        await rig.deliver(boHolds, mine, YOUR_TURN);
        await assertRecovered(rig);
      });
    }

    test('cancelAll() at any moment', async ({ openRig }) => {
      const rig = await openRig(host, start, { prepare });
      for (const frames of [0, 1, 5, 13, 29, 47]) {
        await rig.setUp(start);
        await rig.deliver(...round(), YOUR_TURN);
        await rig.elapse((frames * 1000) / 60);
        await rig.page.evaluate(() => window.cardAnimations.cancelAll());
        await rig.assertSettled(mine);
      }
      await rig.assertInputWorks();
    });

    test('a burst longer than the queue', async ({ openRig }) => {
      const rig = await openRig(host, start, { prepare });
      await rig.deliver(
        ...Array(150)
          .fill([start, ...round()])
          .flat(),
        YOUR_TURN,
      );
      await assertRecovered(rig);
    });

    test('a click ends what is playing, and counts', async ({ openRig }) => {
      const rig = await openRig(host, boHolds, { prepare });
      await rig.deliver(mine, YOUR_TURN);
      await rig.assertInputWorks();
      expect(await rig.page.evaluate(() => window.rig.faces())).toStrictEqual(mine.faces());
    });

    test('a move that gets no reply is marked, not repeated, and then forgotten', async ({ openRig }) => {
      const holds = mine.draws('2♠');
      const rig = await openRig(host, holds, { prepare });
      const marked = await rig.page.evaluate((own) => {
        for (const position of [2, 3]) document.querySelectorAll(own)[position].click();
        return [...document.querySelectorAll(own)].map((card) => card.matches('.gd-pending'));
      }, rig.at.own);
      expect([marked.indexOf(true), await rig.read('sent')]).toStrictEqual([2, [{ type: 'swap', position: 2 }]]);
      await rig.assertSettled(holds);
      await rig.click(rig.at.discard);
      expect((await rig.read('sent')).at(-1)).toStrictEqual({ type: 'discard' });
    });

    test('a double click on the pile takes the card and does not put it back', async ({ openRig }) => {
      const rig = await openRig(host, mine, { prepare });
      const taken = mine.takes('J♦');
      await rig.click(rig.at.pile);
      await rig.deliver(taken);
      await rig.click(rig.at.pile);
      await rig.assertSettled(taken);
      expect(await rig.read('sent')).toStrictEqual([{ type: 'draw', source: 'discard' }]);
    });

    test('a commit between press and release does not lose the click', async ({ openRig }) => {
      const holds = mine.draws('2♠');
      const rig = await openRig(host, mine, { prepare });
      await rig.page.locator(rig.at.own).nth(4).hover({ force: true });
      await rig.page.mouse.down();
      await rig.play(holds);
      await rig.page.mouse.up();
      expect(await rig.read('sent')).toStrictEqual([{ type: 'swap', position: 4 }]);
    });

    test('repeated and missing snapshots invent no move', async ({ openRig }) => {
      const rig = await openRig(host, start, { prepare });
      const states = await rig.play(start, start, kenjiDone, kenjiDone, mine, YOUR_TURN);
      expect(states.length).toBeGreaterThan(0);
      expect(states.filter(({ flying }) => !(flying.length === 0))).toEqual([]);
      await assertRecovered(rig);
    });

    test('a player leaves in mid-plan', async ({ openRig }) => {
      const rig = await openRig(host, kenjiHolds, { prepare });
      const players = kenjiDone.fields.players.filter(({ id }) => id !== BO);
      const fewer = kenjiDone.with({ players }).turn(ME);
      await rig.deliver(kenjiDone);
      await rig.inFlight();
      await rig.deliver({ type: 'player_left', player_id: BO, players }, fewer, YOUR_TURN);
      await assertRecovered(rig, fewer);
    });

    test('the viewer leaves in mid-plan, and the game does not come back', async ({ openRig }) => {
      const rig = await openRig(host, kenjiHolds, { prepare });
      await rig.deliver(kenjiDone, boHolds);
      await rig.inFlight();
      await rig.page.evaluate(() => (window.game ? window.game.showLobby() : document.getElementById('leave').click()));
      expect(await rig.count('.draw-anim-card, .gd-covered')).toBe(0);
      await rig.elapse(20);
      expect(await rig.page.evaluate(() => window.rig.timers.size)).toBe(0);
      expect(await rig.page.isVisible('#game-screen')).toBe(false);
    });

    for (const method of ['createAnimCard', 'setCardContent', 'playSound']) {
      test(`${method} throws`, async ({ errors, openRig }) => {
        const rig = await openRig(host, boHolds, { prepare });
        await rig.page.evaluate((name) => {
          window.cardAnimations[name] = () => {
            throw new Error('out of order');
          };
        }, method);
        await rig.play(mine, YOUR_TURN);
        await assertRecovered(rig);
        expect(errors).not.toHaveLength(0);
        for (const error of errors.splice(0)) expect(error).toContain('out of order');
      });
    }

    test('a refused message is reported, and play goes on', async ({ errors, openRig }) => {
      const rig = await openRig(host, kenjiHolds, { prepare });
      await rig.play(kenjiDone, boHolds.with({ deck_remaining: 'many' }), mine, YOUR_TURN);
      expect(errors.pop()).toMatch(/game_state\.deck_remaining: expected a whole number/);
      await assertRecovered(rig);
    });
  });
}
