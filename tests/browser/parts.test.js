// What a player sees of each part that the package plans, in both hosts.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { DESKTOP, withTiming } from '../support/browser.js';
import { HOSTS, Rig } from '../support/rig.js';
import { BO, card, KENJI, lastTurn, ME, round, State } from '../support/states.js';

const start = new State();
const [kenjiHolds, kenjiDone] = round();
const times = (list, item) => list.filter((entry) => entry === item).length;
const faceUpFlying = ({ flying }) => flying.filter(({ turn }) => turn < 90).map(({ face }) => face);
const everyFace = (state) => [...state.hands.join(' ').split(' '), state.pile, state.held, ...faceUpFlying(state)];
const distance = (a, b) => Math.max(...['left', 'top', 'right', 'bottom'].map((side) => Math.abs(a[side] - b[side])));

for (const host of Object.keys(HOSTS)) {
  describe(host, () => {
    test('the deal shuffles, fills the hands, and only then turns the discard and the openings', async (t) => {
      const rig = await Rig.open(t, host, start);
      const dealt = start
        .with({ phase: 'initial_flip', waiting_for_initial_flip: true })
        .hand(0, '?9♥ ?4♣ ?2♣ ?3♣ ?5♣ ?7♣');
      const states = await rig.play(dealt.message('round_started'));
      assert.deepEqual(states[0].hands, Array(3).fill('_ _ _ _ _ _'));
      const firstWith = (face) => states.findIndex((state) => everyFace(state).includes(face));
      const filled = states.findIndex(({ hands }) => !hands.join().includes('_'));
      assert.ok(filled > 0 && filled <= firstWith('6♥') && firstWith('6♥') < firstWith('Q♦'));
      assert.equal(firstWith('9♥'), -1, "the viewer's hidden faces never show");
      assert.equal((await rig.read('sounds'))[0], 'shuffle');

      await rig.forget();
      for (const nth of [0, 1]) await rig.click(rig.at.own, { nth });
      assert.deepEqual(await rig.read('sent'), [{ type: 'flip_initial', positions: [0, 1] }]);
      await rig.deliver(start);
      await rig.assertSettled(start);
      assert.equal(times(await rig.read('sounds'), 'flip'), 2);
      const strays = () =>
        window.anime?.running.filter((loop) => !loop.paused && !loop.animatables[0].target.isConnected);
      assert.equal((await rig.page.evaluate(strays))?.length ?? 0, 0);
    });

    test('a deck draw travels face down, and a pile draw face up over the card beneath', async (t) => {
      const rig = await Rig.open(t, host, start);
      const flight = (await rig.play(kenjiHolds)).filter(({ flying }) => flying.length > 0);
      assert.ok(flight.every(({ held }) => held === '') && flight[0].flying[0].turn === 180);
      assert.ok(flight.at(-1).flying[0].turn < 90);
      assert.deepEqual(await rig.read('sounds'), ['draw-deck']);

      await rig.play(kenjiDone);
      const grab = (await rig.play(kenjiDone.takes('6♥'))).filter(({ flying }) => flying.length > 0);
      assert.ok(grab.length > 0 && grab.every(({ pile, flying }) => pile === '6♥' && flying[0].turn === 0));
      assert.deepEqual(await rig.read('sounds'), ['draw-discard']);
      assert.ok(
        (await rig.play(kenjiDone)).some((state) => faceUpFlying(state).includes('J♦')),
        'the put-back is shown',
      );
    });

    test('a swap shows each card once, and lands within a pixel on a rotated hand', async (t) => {
      const slowSettle = withTiming({ swap: { settle: 1200 } });
      const rig = await Rig.open(t, host, kenjiHolds, { ...DESKTOP, prepare: slowSettle });
      const slot = await rig.page.evaluate(() => window.rig.box(1, 0));
      const pile = await rig.page.locator(rig.at.pile).evaluate((element) => element.getBoundingClientRect().toJSON());
      const states = await rig.play(kenjiHolds.leaves('Q♦').hand(1, '3♣ 5♠ ? ? ? ?').turn(BO));
      for (const state of states)
        assert.deepEqual([times(everyFace(state), '3♣'), times(everyFace(state), 'Q♦')], [1, 1]);
      const flight = states.filter(({ flying }) => flying.length === 2);
      assert.ok(flight.every((state) => state.pile === '6♥' && state.hands[1].startsWith('_')));
      const [leaving, arriving] = flight.at(-1).flying;
      assert.ok(distance(leaving.box, pile) < 1 && distance(arriving.box, slot) < 1);
    });

    test("a CPU's thinking goes from face and eye, to its hand's options, to nothing", async (t) => {
      const rig = await Rig.open(t, host, start.with({ discard_top: card('K♥') }));
      const shown = () =>
        Promise.all(
          ['.thinking', '.thinking-indicator', '.being-considered .pile-eye-indicator', '.gd-choosing'].map((part) =>
            rig.count(part),
          ),
        );
      assert.deepEqual(await shown(), [1, 1, 1, 0]);
      assert.equal(await rig.count(`${rig.at.pile}.being-considered`), 1);
      const [holds, done, boHolds, mine] = round(start.with({ discard_top: card('K♥') }));
      for (const [state, expected] of [
        [holds, [1, 0, 0, 1]],
        [done, [1, 0, 0, 0]],
        [boHolds, [1, 0, 0, 1]],
        [mine, [0, 0, 0, 0]],
      ]) {
        await rig.play(state);
        assert.deepEqual(await shown(), expected);
      }
    });

    test('a pair glows once, after it lands, and keeps its marker through a resize', async (t) => {
      const holds = start
        .with({ active_rules: ['Negative Pairs Keep Value'] })
        .hand(1, '2♦ 5♠ ? ? ? ?')
        .draws('2♠');
      const rig = await Rig.open(t, host, holds);
      const states = await rig.play(holds.leaves('7♣').hand(1, '2♦ 5♠ ? 2♠ ? ?').turn(BO));
      const sounds = await rig.read('sounds');
      assert.equal(times(sounds, 'pair'), 1);
      assert.ok(
        states.filter(({ flying }) => flying.length > 0).every((state) => state.sounds <= sounds.indexOf('pair')),
      );
      assert.deepEqual(await rig.texts('.gd-notice'), ['Negative Pairs Keep Value −4 for Kenji']);
      await rig.page.setViewportSize({ width: 390, height: 844 });
      const marker = await rig.page.waitForFunction(
        () => getComputedStyle(document.querySelector('.gd-link.gd-light'), '::after').content,
      );
      assert.equal(await marker.jsonValue(), '"−4"');
    });

    test('an early knock flips in place, shakes, and starts a countdown with one alert', async (t) => {
      const before = start.with({ knock_early: true }).hand(1, 'Q♦ 5♠ 2♣ 3♣ ? ?');
      const knocked = before.hand(1, 'Q♦ 5♠ 2♣ 3♣ 7♣ A♣').finishedBy(KENJI).turn(BO);
      const rig = await Rig.open(t, host, before);
      const states = await rig.play(knocked);
      assert.deepEqual([...new Set(states.flatMap(({ flying }) => flying.map(({ face }) => face)))], ['7♣', 'A♣']);
      assert.ok(states.some(({ isShaking }) => isShaking) && !states.at(-1).isShaking);
      assert.equal(states.at(-1).banner, 'Kenji knocks!');
      assert.deepEqual(await rig.texts('#game-screen.final-turn-active .entering .final-turn-remaining'), [
        '2 turns left',
      ]);
      assert.deepEqual(await rig.texts('.is-knocker .knocker-badge'), ['OUT']);

      const holds = knocked.draws('J♠');
      await rig.deliver(holds, holds.leaves('J♠').hand(2, 'K♣ 8♦ A♠ 2♠ 3♠ 4♠').turn(ME), { type: 'your_turn' });
      await rig.calm();
      assert.deepEqual(await rig.texts('.gd-urgent .counter-updated'), ['1 turn left']);
      assert.deepEqual(await rig.texts(rig.at.prompt), ['Your last turn: draw a card']);
      assert.equal(times(await rig.read('sounds'), 'alert'), 1);
    });

    const { holding: lastMove, ending: holeEnd } = lastTurn();

    test('a hole ends with the last swap, the reveal, the tally and only then the results', async (t) => {
      const rig = await Rig.open(t, host, lastMove);
      const states = await rig.play(...holeEnd);
      const order = [
        ({ hands }) => hands[2] === 'K♣ 8♦ ? ? ? _',
        ({ hands, isLit }) => hands[2] === 'K♣ 8♦ ? ? ? 7♠' && isLit,
        (state) => everyFace(state).includes('10♠'),
        ({ labels }) => labels.includes('+9'),
        ({ labels }) => labels.includes('Knock Penalty +10') && labels.includes('30'),
        ({ labels }) => labels.some((label) => /^(Pair )?0$/.test(label)),
        ({ labels }) => ['30', '13', '32'].every((total) => labels.includes(total)),
        ({ hasResults }) => hasResults,
      ].map((isStep) => states.findIndex(isStep));
      assert.ok(
        order.every((index, step) => index > (order[step - 1] ?? -1)),
        `${order}`,
      );
      assert.match((await rig.texts(rig.at.results))[0], /Knock Penalty \+10/);
      assert.equal(await rig.count('.final-turn-active, .knocker-badge, .final-turn-remaining'), 0);
    });

    for (const [name, skip] of Object.entries({
      click: (page) => page.mouse.click(5, 300),
      key: (page) => page.keyboard.press('Enter'),
    })) {
      test(`a ${name} skips the tally`, async (t) => {
        const rig = await Rig.open(t, host, lastMove);
        await rig.deliver(...holeEnd);
        await rig.page.waitForSelector('.gd-label');
        await skip(rig.page);
        assert.deepEqual(
          [await rig.count(rig.at.results), await rig.count('.gd-label'), await rig.read('sent')],
          [1, 0, []],
        );
      });
    }

    test('an owed flip is named, prompted for, and the only thing on offer', async (t) => {
      const holds = start.with({ flip_mode: 'always', flip_as_action: true }).turn(ME).draws('J♠');
      const rig = await Rig.open(t, host, holds);
      await rig.play(holds.leaves('J♠'), { type: 'your_turn' }, { type: 'can_flip' });
      assert.deepEqual(await rig.texts('.gd-notice'), ['Speed Golf You must flip a card']);
      await rig.page.waitForSelector('.gd-notice', { state: 'detached' });
      assert.deepEqual(await rig.texts(rig.at.prompt), ['Flip a face-down card']);
      await rig.click(rig.at.deck);
      await rig.click(rig.at.own, { nth: 3 });
      assert.deepEqual(await rig.read('sent'), [{ type: 'flip_card', position: 3 }]);
    });

    test('the two cards under the top discard fan out, until a reshuffle', async (t) => {
      const short = start.with({ deck_remaining: 2 });
      const rig = await Rig.open(t, host, short);
      const states = round(short);
      for (const state of states) await rig.play(state);
      const fan = () =>
        rig.page.$$eval('.gd-fan', (cards) =>
          cards.map((element) => {
            const { opacity, transform, pointerEvents } = getComputedStyle(element);
            return [element.dataset.face, opacity, new DOMMatrix(transform).e, pointerEvents].join();
          }),
        );
      assert.deepEqual(await fan(), ['6\n♥,0.25,8,none', 'J\n♦,0.5,4,none']);
      await rig.page.hover(rig.at.pile);
      await rig.page.waitForFunction(
        () => new DOMMatrix(getComputedStyle(document.querySelector('.gd-fan-2')).transform).e === 40,
      );
      await rig.play(states[3].with({ deck_remaining: 2 }).draws('6♥'));
      assert.deepEqual([await fan(), (await rig.read('sounds'))[0]], [[], 'shuffle']);
    });

    test('moves are narrated politely, and names and ids stay text', async (t) => {
      const id = `cpu_"]'\\ <b>`;
      const odd = start.seat(1, { id, name: '<img src=x> "K"' }).seat(2, { name: 'Sofia' }).turn(id);
      const rig = await Rig.open(t, host, odd);
      const holds = odd.draws('3♠');
      assert.ok((await rig.play(holds)).length > 0);
      assert.ok(
        (await rig.play(holds.leaves('Q♦').hand(1, '3♠ 5♠ ? ? ? ?').turn(BO))).some(
          ({ flying }) => flying.length === 2,
        ),
      );
      const narration = await rig.texts('[aria-live="polite"] p');
      assert.equal(narration.at(-1), '<img src=x> "K" takes the 3 of spades and swaps out a queen, top left');
      assert.equal(await rig.count(`${host === 'www' ? 'body' : '.gd-announcer'} img[src=x]`), 0);
      assert.equal(await rig.count('.thinking-indicator'), 0, 'a person named Sofia is no CPU');
    });

    test('under reduced motion nothing travels or loops, and the table is still right', async (t) => {
      const rig = await Rig.open(t, host, start, { ...DESKTOP, reducedMotion: 'reduce' });
      assert.equal(await rig.count('.thinking-indicator'), 1);
      assert.equal(await rig.page.evaluate(() => document.getAnimations().length), 0);
      for (const state of round()) {
        assert.ok((await rig.play(state)).every(({ flying }) => flying.length === 0));
        await rig.assertSettled(state);
      }
    });

    test('the speed setting is remembered, and at instant nothing is played', async (t) => {
      const rig = await Rig.open(t, host, start);
      const { page } = rig;
      if (host === 'www') {
        await page.click('[data-opens=menu]');
        await page.selectOption('#menu [name=speed]', 'instant');
      } else for (const label of ['1×', '2×']) await page.click(`.gd-control:text-is("${label}")`);
      await rig.deliver(kenjiHolds, kenjiDone);
      assert.deepEqual(await page.evaluate(() => window.rig.faces()), kenjiDone.faces());
      await page.reload();
      await page.waitForFunction(
        () =>
          document.querySelector('#lobby [name=speed]')?.value === 'instant' ||
          document.querySelector('.gd-control')?.textContent === '»',
      );
    });
  });
}
