// After each fault the board is the newest snapshot, nothing is left behind, and input works.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { HOSTS, Rig } from '../support/rig.js';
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
  'a rotation': (page) => page.setViewportSize({ width: 390, height: 844 }),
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
    }),
};

for (const host of Object.keys(HOSTS)) {
  describe(host, () => {
    async function assertRecovered(rig, state = mine) {
      await rig.assertSettled(state);
      await rig.assertInputWorks();
    }

    for (const [fault, strike] of Object.entries(IN_FLIGHT)) {
      test(`${fault} in mid-flight`, async (t) => {
        const rig = await Rig.open(t, host, kenjiHolds);
        await rig.deliver(kenjiDone);
        await rig.inFlight();
        await strike(rig.page);
        await rig.page.waitForFunction(() => window.rig.isCalm(), null, { polling: 50 });
        await rig.assertSettled(kenjiDone);
        await rig.deliver(boHolds, mine, YOUR_TURN);
        await rig.page.waitForFunction(() => window.rig.isCalm(), null, { polling: 50 });
        await assertRecovered(rig);
      });
    }

    test('cancelAll() at any moment', async (t) => {
      const rig = await Rig.open(t, host, start);
      for (const frames of [0, 1, 5, 13, 29, 47]) {
        await rig.setUp(start);
        await rig.deliver(...round(), YOUR_TURN);
        await rig.page.evaluate(async (count) => {
          for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
          window.cardAnimations.cancelAll();
        }, frames);
        await rig.assertSettled(mine);
      }
      await rig.assertInputWorks();
    });

    test('a burst longer than the queue', async (t) => {
      const rig = await Rig.open(t, host, start);
      await rig.deliver(
        ...Array(150)
          .fill([start, ...round()])
          .flat(),
        YOUR_TURN,
      );
      await assertRecovered(rig);
    });

    test('a click ends what is playing, and counts', async (t) => {
      const rig = await Rig.open(t, host, boHolds);
      await rig.deliver(mine, YOUR_TURN);
      await rig.assertInputWorks();
      assert.deepEqual(await rig.page.evaluate(() => window.rig.faces()), mine.faces());
    });

    test('a move that gets no reply is marked, not repeated, and then forgotten', async (t) => {
      const holds = mine.draws('2♠');
      const rig = await Rig.open(t, host, holds);
      const marked = await rig.page.evaluate((own) => {
        for (const position of [2, 3]) document.querySelectorAll(own)[position].click();
        return [...document.querySelectorAll(own)].map((card) => card.matches('.gd-pending'));
      }, rig.at.own);
      assert.deepEqual([marked.indexOf(true), await rig.read('sent')], [2, [{ type: 'swap', position: 2 }]]);
      await rig.assertSettled(holds);
      await rig.click(rig.at.discard);
      assert.deepEqual((await rig.read('sent')).at(-1), { type: 'discard' });
    });

    test('a double click on the pile takes the card and does not put it back', async (t) => {
      const rig = await Rig.open(t, host, mine);
      const taken = mine.takes('J♦');
      await rig.page.evaluate(
        ([pile, data]) => {
          document.querySelector(pile).click();
          window.rig.socket.onmessage({ data });
          document.querySelector(pile).click();
        },
        [rig.at.pile, JSON.stringify(taken.message())],
      );
      await rig.assertSettled(taken);
      assert.deepEqual(await rig.read('sent'), [{ type: 'draw', source: 'discard' }]);
    });

    test('a commit between press and release does not lose the click', async (t) => {
      const holds = mine.draws('2♠');
      const rig = await Rig.open(t, host, mine);
      await rig.page.locator(rig.at.own).nth(4).hover({ force: true });
      await rig.page.mouse.down();
      await rig.play(holds);
      await rig.page.mouse.up();
      assert.deepEqual(await rig.read('sent'), [{ type: 'swap', position: 4 }]);
    });

    test('repeated and missing snapshots invent no move', async (t) => {
      const rig = await Rig.open(t, host, start);
      const states = await rig.play(start, start, kenjiDone, kenjiDone, mine, YOUR_TURN);
      assert.ok(states.length > 0 && states.every(({ flying }) => flying.length === 0));
      await assertRecovered(rig);
    });

    test('a player leaves in mid-plan', async (t) => {
      const rig = await Rig.open(t, host, kenjiHolds);
      const players = kenjiDone.fields.players.filter(({ id }) => id !== BO);
      const fewer = kenjiDone.with({ players }).turn(ME);
      await rig.deliver(kenjiDone);
      await rig.inFlight();
      await rig.deliver({ type: 'player_left', player_id: BO, players }, fewer, YOUR_TURN);
      await assertRecovered(rig, fewer);
    });

    test('the viewer leaves in mid-plan, and the game does not come back', async (t) => {
      const rig = await Rig.open(t, host, kenjiHolds);
      await rig.deliver(kenjiDone, boHolds);
      await rig.inFlight();
      await rig.page.evaluate(() => (window.game ? window.game.showLobby() : document.getElementById('leave').click()));
      assert.equal(await rig.count('.draw-anim-card, .gd-covered'), 0);
      assert.equal(await rig.page.evaluate(() => window.rig.timers.size), 0);
      assert.equal(await rig.page.isVisible('#game-screen'), false);
    });

    for (const method of ['createAnimCard', 'setCardContent', 'playSound']) {
      test(`${method} throws`, async (t) => {
        const rig = await Rig.open(t, host, boHolds);
        await rig.page.evaluate((name) => {
          window.cardAnimations[name] = () => {
            throw new Error('out of order');
          };
        }, method);
        await rig.play(mine, YOUR_TURN);
        await assertRecovered(rig);
        const errors = rig.page.errors.splice(0);
        assert.ok(errors.length > 0 && errors.every((error) => error.includes('out of order')), `${errors}`);
      });
    }

    test('a refused message is reported, and play goes on', async (t) => {
      const rig = await Rig.open(t, host, kenjiHolds);
      await rig.play(kenjiDone, boHolds.with({ deck_remaining: 'many' }), mine, YOUR_TURN);
      assert.match(rig.page.errors.pop(), /game_state\.deck_remaining: expected a whole number/);
      await assertRecovered(rig);
    });
  });
}
