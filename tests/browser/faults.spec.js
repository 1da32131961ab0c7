// After each fault the board is the newest snapshot, nothing is left behind, and input works.

import { expect, test } from '../support/fixtures.js';
import { HOSTS, withMotion } from '../support/rig.js';
import { BO, ME, round, State } from '../support/states.js';

const start = new State();
const [kenjiHolds, kenjiDone, boHolds, mine] = round();
const YOUR_TURN = { type: 'your_turn' };

const holds = mine.draws('2♠');

const setHidden = (hidden) => {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  window.undoStrike = () => delete document.hidden;
  document.dispatchEvent(new Event('visibilitychange'));
};

/** Each strikes while Kenji's swap is in flight. One that lasts is ended by `window.undoStrike`. */
const IN_FLIGHT = {
  'a hidden tab': (page) => page.evaluate(setHidden, true),
  'a rotation': async (page) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await expect(page.locator('.gd-flying')).toHaveCount(0);
  },
  'frames that stop coming': (page) =>
    page.evaluate(() => {
      const request = requestAnimationFrame;
      window.undoStrike = () => Object.assign(window, { requestAnimationFrame: request }) && undefined;
      window.requestAnimationFrame = (callback) => ($one('.gd-flying') ? 1e9 : request(callback));
      for (const animation of document.documentElement.getAnimations()) animation.pause();
    }),
  'a script that cancels every animation': (page) =>
    page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.cancel();
    }),
};

async function assertRecovered(rig, state = mine) {
  await rig.assertSettled(state);
  await rig.assertInputWorks();
}

/** Runs each case as a step, on one page that is put into the case's own state first. */
async function runCases(rig, cases) {
  for (const [title, [state, run]] of Object.entries(cases)) {
    await test.step(title, async () => {
      await rig.setUp(state);
      await run(rig);
    });
  }
}

// A plan ends in the same way in every host, so each executor is tried in one.
for (const [host, motion] of [
  ['www', 'browser'],
  ['drop-in', 'anime'],
]) {
  test(`${host}, moved by ${motion}: a plan is struck in mid-flight`, async ({ openRig }) => {
    const rig = await openRig(host, kenjiHolds, { prepare: withMotion(host, motion) });
    for (const [fault, strike] of Object.entries(IN_FLIGHT)) {
      await test.step(fault, async () => {
        await rig.setUp(kenjiHolds);
        await rig.deliver(kenjiDone);
        await rig.inFlight();
        await strike(rig.page);
        await rig.assertSettled(kenjiDone);
        await rig.page.evaluate(() => window.undoStrike?.());
        await rig.deliver(boHolds, mine, YOUR_TURN);
        await assertRecovered(rig);
      });
    }
  });
}

const PRESSES = {
  'a click ends what is playing, and counts': [
    boHolds,
    async (rig) => {
      await rig.deliver(mine, YOUR_TURN);
      await rig.assertInputWorks();
      expect(await rig.page.evaluate(() => window.rig.faces())).toStrictEqual(mine.faces());
    },
  ],
  'a move that gets no reply is marked, not repeated, and then forgotten': [
    holds,
    async (rig) => {
      const marked = await rig.page.evaluate((own) => {
        for (const position of [2, 3]) $all(own)[position].click();
        return $all(own).map((card) => card.matches('.gd-pending'));
      }, rig.at.own);
      expect([marked.indexOf(true), await rig.read('sent')]).toStrictEqual([2, [{ type: 'swap', position: 2 }]]);
      await rig.assertSettled(holds);
      await rig.click(rig.at.discard);
      expect((await rig.read('sent')).at(-1)).toStrictEqual({ type: 'discard' });
    },
  ],
  'a double click on the pile takes the card and does not put it back': [
    mine,
    async (rig) => {
      const taken = mine.takes('J♦');
      await rig.click(rig.at.pile);
      await rig.deliver(taken);
      await rig.click(rig.at.pile);
      await rig.assertSettled(taken);
      expect(await rig.read('sent')).toStrictEqual([{ type: 'draw', source: 'discard' }]);
    },
  ],
  'a commit between press and release does not lose the click': [
    mine,
    async (rig) => {
      await rig.page.locator(rig.at.own).nth(4).hover({ force: true });
      await rig.page.mouse.down();
      await rig.play(holds);
      await rig.page.mouse.up();
      expect(await rig.read('sent')).toStrictEqual([{ type: 'swap', position: 4 }]);
    },
  ],
};

const MESSAGES = {
  'a burst longer than the queue': [
    start,
    async (rig) => {
      await rig.deliver(
        ...Array(60)
          .fill([start, ...round()])
          .flat(),
        YOUR_TURN,
      );
      await assertRecovered(rig);
    },
  ],
  'repeated and missing snapshots invent no move': [
    start,
    async (rig) => {
      const states = await rig.play(start, start, kenjiDone, kenjiDone, mine, YOUR_TURN);
      expect(states.length).toBeGreaterThan(0);
      expect(states.filter(({ flying }) => flying.length > 0)).toEqual([]);
      await assertRecovered(rig);
    },
  ],
  'a refused message is reported, and play goes on': [
    kenjiHolds,
    async (rig) => {
      await rig.play(kenjiDone, boHolds.with({ deck_remaining: 'many' }), mine, YOUR_TURN);
      await assertRecovered(rig);
    },
  ],
  'a player leaves in mid-plan': [
    kenjiHolds,
    async (rig) => {
      const players = kenjiDone.fields.players.filter(({ id }) => id !== BO);
      const fewer = kenjiDone.with({ players }).turn(ME);
      await rig.deliver(kenjiDone);
      await rig.inFlight();
      await rig.deliver({ type: 'player_left', player_id: BO, players }, fewer, YOUR_TURN);
      await assertRecovered(rig, fewer);
    },
  ],
  'the viewer leaves in mid-plan, and the game does not come back': [
    kenjiHolds,
    async (rig) => {
      await rig.deliver(kenjiDone, boHolds);
      await rig.inFlight();
      await rig.page.evaluate(() => (window.game ? window.game.showLobby() : $one('#leave').click()));
      expect(await rig.count('.draw-anim-card, .gd-covered')).toBe(0);
      await rig.elapse(20);
      expect(await rig.page.evaluate(() => window.rig.timers.size)).toBe(0);
      expect(await rig.page.isVisible('#game-screen')).toBe(false);
    },
  ],
};

for (const host of Object.keys(HOSTS)) {
  test(`${host}: presses and messages at the worst moment`, async ({ errors, openRig }) => {
    await runCases(await openRig(host, start), { ...PRESSES, ...MESSAGES });
    expect(errors.splice(0)).toEqual([expect.stringMatching(/game_state\.deck_remaining: expected a whole number/)]);
  });
}

test("the client's cancelAll() may come at any moment, and its animations may throw", async ({ errors, openRig }) => {
  const rig = await openRig('drop-in', start);
  for (const frames of [0, 1, 5, 13, 29, 47]) {
    await rig.setUp(start);
    await rig.deliver(...round(), YOUR_TURN);
    await rig.elapse((frames * 1000) / 60);
    await rig.page.evaluate(() => window.cardAnimations.cancelAll());
    await rig.assertSettled(mine);
  }
  await rig.assertInputWorks();

  for (const method of ['setCardContent', 'playSound', 'createAnimCard']) {
    // A colour that no card has had yet, so that a new one must be made.
    const coloured = (state) => state.with({ deck_colors: [method] });
    await rig.setUp(coloured(boHolds));
    await rig.page.evaluate((name) => {
      const { cardAnimations } = window;
      const working = cardAnimations[name];
      window.mend = () => Object.assign(cardAnimations, { [name]: working }) && undefined;
      cardAnimations[name] = () => {
        throw new Error(`${name} is out of order`);
      };
    }, method);
    await rig.play(coloured(mine), YOUR_TURN);
    await assertRecovered(rig);
    await rig.page.evaluate(() => window.mend());
    expect(errors).not.toHaveLength(0);
    for (const error of errors.splice(0)) expect(error).toContain(`${method} is out of order`);
  }
});
