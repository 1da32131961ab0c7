// What a player sees of each part that the package plans, in both hosts.

import { DESKTOP, withTiming } from '../support/browser.js';
import { untilGone } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { HOSTS } from '../support/rig.js';
import { BO, card, KENJI, lastTurn, ME, round, State } from '../support/states.js';

const start = new State();
const [kenjiHolds, kenjiDone] = round();
const NOTICE = '.gd-strip[data-kind=notice] .gd-words';
const times = (list, item) => list.filter((entry) => entry === item).length;
const faceUpFlying = ({ flying }) => flying.filter(({ turn }) => turn < 90).map(({ face }) => face);
const everyFace = (state) => [...state.hands.join(' ').split(' '), state.pile, state.held, ...faceUpFlying(state)];
const distance = (a, b) => Math.max(...['left', 'top', 'right', 'bottom'].map((side) => Math.abs(a[side] - b[side])));

const { holding: lastMove, ending: holeEnd } = lastTurn();

const MOVES = {
  'the deal shuffles, fills the hands, and only then turns the discard and the openings': async (rig) => {
    await rig.setUp(start);
    const dealt = start
      .with({ phase: 'initial_flip', waiting_for_initial_flip: true })
      .hand(0, '?9♥ ?4♣ ?2♣ ?3♣ ?5♣ ?7♣');
    const states = await rig.play(dealt.message('round_started'));
    expect(states[0].hands).toStrictEqual(Array(3).fill('_ _ _ _ _ _'));
    const firstWith = (face) => states.findIndex((state) => everyFace(state).includes(face));
    const filled = states.findIndex(({ hands }) => !hands.join().includes('_'));
    expect(filled).toBeGreaterThan(0);
    expect(filled).toBeLessThanOrEqual(firstWith('6♥'));
    expect(firstWith('6♥')).toBeLessThan(firstWith('Q♦'));
    expect(firstWith('9♥'), "the viewer's hidden faces never show").toBe(-1);
    expect((await rig.read('sounds'))[0]).toBe('shuffle');

    await rig.forget();
    for (const nth of [0, 1]) await rig.click(rig.at.own, { nth });
    expect(await rig.read('sent')).toStrictEqual([{ type: 'flip_initial', positions: [0, 1] }]);
    await rig.deliver(start);
    await rig.assertSettled(start);
    expect(times(await rig.read('sounds'), 'flip')).toBe(2);
    const strays = () =>
      window.anime?.running.filter((loop) => !loop.paused && !loop.animatables[0].target.isConnected);
    expect((await rig.page.evaluate(strays))?.length ?? 0).toBe(0);
  },

  'a deck draw travels face down, and a pile draw face up over the card beneath': async (rig) => {
    await rig.setUp(start);
    const flight = (await rig.play(kenjiHolds)).filter(({ flying }) => flying.length > 0);
    expect(flight.filter(({ held }) => !(held === ''))).toEqual([]);
    expect(flight[0].flying[0].turn).toBe(180);
    expect(flight.at(-1).flying[0].turn).toBeLessThan(90);
    expect(await rig.read('sounds')).toStrictEqual(['draw-deck']);

    await rig.play(kenjiDone);
    const grab = (await rig.play(kenjiDone.takes('6♥'))).filter(({ flying }) => flying.length > 0);
    expect(grab.length).toBeGreaterThan(0);
    expect(grab.filter(({ pile, flying }) => !(pile === '6♥' && flying[0].turn === 0))).toEqual([]);
    expect(await rig.read('sounds')).toStrictEqual(['draw-discard']);
    expect(
      (await rig.play(kenjiDone)).some((state) => faceUpFlying(state).includes('J♦')),
      'the put-back is shown',
    ).toBeTruthy();
  },

  'a swap shows each card once, and lands within a pixel on a rotated hand': async (rig) => {
    await rig.setUp(kenjiHolds);
    const slot = await rig.page.evaluate(() => window.rig.box(1, 0));
    const pile = await rig.page.locator(rig.at.pile).evaluate((element) => element.getBoundingClientRect().toJSON());
    const states = await rig.play(kenjiHolds.leaves('Q♦').hand(1, '3♣ 5♠ ? ? ? ?').turn(BO));
    for (const state of states)
      expect([times(everyFace(state), '3♣'), times(everyFace(state), 'Q♦')]).toStrictEqual([1, 1]);
    const flight = states.filter(({ flying }) => flying.length === 2);
    expect(flight.filter((state) => !(state.pile === '6♥' && state.hands[1].startsWith('_')))).toEqual([]);
    const [leaving, arriving] = flight.at(-1).flying;
    expect(distance(leaving.box, pile)).toBeLessThan(1);
    expect(distance(arriving.box, slot)).toBeLessThan(1);
  },

  "a CPU's thinking goes from face and eye, to its hand's options, to nothing": async (rig) => {
    await rig.setUp(start.with({ discard_top: card('K♥') }));
    const shown = () =>
      Promise.all(
        ['.thinking', '.thinking-indicator', '.being-considered .pile-eye-indicator', '.gd-choosing'].map((part) =>
          rig.count(part),
        ),
      );
    expect(await shown()).toStrictEqual([1, 1, 1, 0]);
    expect(await rig.count(`${rig.at.pile}.being-considered`)).toBe(1);
    const [holds, done, boHolds, mine] = round(start.with({ discard_top: card('K♥') }));
    for (const [state, expected] of [
      [holds, [1, 0, 0, 1]],
      [done, [1, 0, 0, 0]],
      [boHolds, [1, 0, 0, 1]],
      [mine, [0, 0, 0, 0]],
    ]) {
      await rig.play(state);
      expect(await shown()).toStrictEqual(expected);
    }
  },

  'a pair glows once, after it lands, and keeps its marker through a resize': async (rig) => {
    const holds = start
      .with({ active_rules: ['Negative Pairs Keep Value'] })
      .hand(1, '2♦ 5♠ ? ? ? ?')
      .draws('2♠');
    await rig.setUp(holds);
    const states = await rig.play(holds.leaves('7♣').hand(1, '2♦ 5♠ ? 2♠ ? ?').turn(BO));
    const sounds = await rig.read('sounds');
    expect(times(sounds, 'pair')).toBe(1);
    expect(
      states.filter(({ flying }) => flying.length > 0).filter((state) => !(state.sounds <= sounds.indexOf('pair'))),
    ).toEqual([]);
    expect(await rig.texts(NOTICE)).toStrictEqual(['Negative Pairs Keep Value −4 for Kenji']);
    await untilGone(rig.page, NOTICE);
    await rig.page.setViewportSize({ width: 390, height: 844 });
    const marker = await rig.page.waitForFunction(() => getComputedStyle($one('.gd-link.gd-light'), '::after').content);
    expect(await marker.jsonValue()).toBe('"−4"');
    await rig.page.setViewportSize(DESKTOP.viewport);
  },

  'an early knock flips in place, shakes, and starts a countdown with one alert': async (rig) => {
    const before = start.with({ knock_early: true }).hand(1, 'Q♦ 5♠ 2♣ 3♣ ? ?');
    const knocked = before.hand(1, 'Q♦ 5♠ 2♣ 3♣ 7♣ A♣').finishedBy(KENJI).turn(BO);
    await rig.setUp(before);
    const states = await rig.play(knocked);
    expect([...new Set(states.flatMap(({ flying }) => flying.map(({ face }) => face)))]).toStrictEqual(['7♣', 'A♣']);
    expect(states.some(({ isShaking }) => isShaking)).toBeTruthy();
    expect(!states.at(-1).isShaking).toBeTruthy();
    expect(states.at(-1).banner).toBe('Kenji knocks!');
    expect(await rig.texts('#game-screen.final-turn-active .entering .final-turn-remaining')).toStrictEqual([
      '2 turns left',
    ]);
    expect(await rig.texts('.is-knocker .knocker-badge')).toStrictEqual(['OUT']);

    const holds = knocked.draws('J♠');
    await rig.deliver(holds, holds.leaves('J♠').hand(2, 'K♣ 8♦ A♠ 2♠ 3♠ 4♠').turn(ME), { type: 'your_turn' });
    await rig.calm();
    expect(await rig.texts('.gd-urgent .counter-updated')).toStrictEqual(['1 turn left']);
    expect(await rig.texts(rig.at.prompt)).toStrictEqual(['Your last turn: draw a card']);
    expect(times(await rig.read('sounds'), 'alert')).toBe(1);
  },

  'an owed flip is named, prompted for, and the only thing on offer': async (rig) => {
    const holds = start.with({ flip_mode: 'always', flip_as_action: true }).turn(ME).draws('J♠');
    await rig.setUp(holds);
    await rig.play(holds.leaves('J♠'), { type: 'your_turn' }, { type: 'can_flip' });
    expect(await rig.texts(NOTICE)).toStrictEqual(['Speed Golf You must flip a card']);
    await untilGone(rig.page, NOTICE);
    expect(await rig.texts(rig.at.prompt)).toStrictEqual(['Flip a face-down card']);
    await rig.click(rig.at.deck);
    await rig.click(rig.at.own, { nth: 3 });
    expect(await rig.read('sent')).toStrictEqual([{ type: 'flip_card', position: 3 }]);
  },

  'the two cards under the top discard fan out, until a reshuffle': async (rig) => {
    const short = start.with({ deck_remaining: 2 });
    await rig.setUp(short);
    const states = round(short);
    for (const state of states) await rig.play(state);
    const fan = () =>
      rig.page.$$eval('.gd-fan', (cards) =>
        cards.map((element) => {
          const { opacity, transform, pointerEvents } = getComputedStyle(element);
          return [element.dataset.face, opacity, new DOMMatrix(transform).e, pointerEvents].join();
        }),
      );
    expect(await fan()).toStrictEqual(['6\n♥,0.25,8,none', 'J\n♦,0.5,4,none']);
    await rig.page.hover(rig.at.pile);
    await rig.page.waitForFunction(() => new DOMMatrix(getComputedStyle($one('.gd-fan-2')).transform).e === 40);
    await rig.play(states[3].with({ deck_remaining: 2 }).draws('6♥'));
    expect([await fan(), (await rig.read('sounds'))[0]]).toStrictEqual([[], 'shuffle']);
  },

  'moves are narrated politely, and names and ids stay text': async (rig) => {
    const id = `cpu_"]'\\ <b>`;
    const odd = start.seat(1, { id, name: '<img src=x> "K"' }).seat(2, { name: 'Sofia' }).turn(id);
    await rig.setUp(odd);
    const holds = odd.draws('3♠');
    expect((await rig.play(holds)).length).toBeGreaterThan(0);
    expect(
      (await rig.play(holds.leaves('Q♦').hand(1, '3♠ 5♠ ? ? ? ?').turn(BO))).some(({ flying }) => flying.length === 2),
    ).toBeTruthy();
    const narration = await rig.texts('[aria-live="polite"] p');
    expect(narration.at(-1)).toBe('<img src=x> "K" takes the 3 of spades and swaps out a queen, top left');
    expect(await rig.count(`${rig.host === 'www' ? 'body' : '.gd-narration'} img[src=x]`)).toBe(0);
    expect(await rig.count('.thinking-indicator'), 'a person named Sofia is no CPU').toBe(0);
  },

  'under reduced motion nothing travels or loops, and the table is still right': async (rig) => {
    await rig.page.emulateMedia({ reducedMotion: 'reduce' });
    await rig.setUp(start);
    await rig.elapse(3000);
    expect(await rig.count('.thinking-indicator')).toBe(1);
    expect(await rig.page.evaluate(() => document.getAnimations().length)).toBe(0);
    for (const state of round()) {
      expect((await rig.play(state)).filter(({ flying }) => !(flying.length === 0))).toEqual([]);
      await rig.assertSettled(state);
    }
    await rig.page.emulateMedia({ reducedMotion: null });
  },
};

const ENDINGS = {
  'a hole ends with the last swap, the reveal, the tally and only then the results': async (rig) => {
    await rig.setUp(lastMove);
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
    expect(
      order.filter((index, step) => !(index > (order[step - 1] ?? -1))),
      `${order}`,
    ).toEqual([]);
    expect((await rig.texts(rig.at.results))[0]).toMatch(/Knock Penalty \+10/);
    expect(await rig.count('.final-turn-active, .knocker-badge, .final-turn-remaining')).toBe(0);
  },

  'a click or a key skips the tally': async (rig) => {
    for (const skip of [() => rig.page.mouse.click(5, 300), () => rig.page.keyboard.press('Enter')]) {
      await rig.setUp(lastMove);
      await rig.deliver(...holeEnd);
      await rig.glimpse('.gd-label');
      await skip();
      expect([await rig.count(rig.at.results), await rig.count('.gd-label'), await rig.read('sent')]).toStrictEqual([
        1,
        0,
        [],
      ]);
      await rig.elapse(3000);
    }
  },

  'the speed setting is remembered, and at instant nothing is played': async (rig) => {
    await rig.setUp(start);
    const { page } = rig;
    if (rig.host === 'www') {
      await page.click('[data-opens=menu]');
      await page.selectOption('#menu [name=speed]', 'instant');
    } else for (const label of ['1×', '2×']) await page.click(`.gd-control:text-is("${label}")`);
    await rig.deliver(kenjiHolds, kenjiDone);
    expect(await page.evaluate(() => window.rig.faces())).toStrictEqual(kenjiDone.faces());
    await page.reload();
    await page.waitForFunction(
      () => $one('#lobby [name=speed]')?.value === 'instant' || $one('.gd-control')?.textContent === '»',
    );
  },
};

for (const host of Object.keys(HOSTS)) {
  for (const [title, scenes] of Object.entries({ 'the moves of a hole': MOVES, 'its end, and the speed': ENDINGS })) {
    test(`${host}: ${title}`, async ({ openRig }) => {
      // A swap settles slowly, so that its last frame shows where it lands.
      const rig = await openRig(host, start, { prepare: withTiming({ swap: { settle: 400 } }) });
      for (const [name, scene] of Object.entries(scenes)) await test.step(name, () => scene(rig));
    });
  }
}
