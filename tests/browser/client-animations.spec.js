// The client's own animations run in our queue, once they are edited or named, and so do a script's.

import { check } from '../support/browser.js';
import { examples } from '../support/docs.js';
import { all, edited, withLine } from '../support/edits.js';
import { expect, test } from '../support/fixtures.js';
import { withTag } from '../support/offline.js';
import { BO, KENJI, lastTurn, ME, round, State } from '../support/states.js';

const CARDS = 'card-animations.js';
const start = new State();
const [kenjiHolds, kenjiDone, boHolds, mine] = round();
const nextDeal = start.with({ current_round: 2 }).turn(ME);
const ENTRIES = `animateDealing animateDrawDeck animateDrawDiscard animateUnifiedSwap animateHeldToDiscard
  animateOpponentDiscard animateInitialFlip animateOpponentFlip startOpponentThinking`.split(/\s+/);

/** Runs in the page, after the drop-in has looked at the client. */
function noteCalls(names) {
  window.calls = [];
  for (const name of names) {
    const method = window.cardAnimations[name];
    window.cardAnimations[name] = function (...details) {
      window.calls.push(name);
      return method.apply(this, details);
    };
  }
}

/** Plays these, and gives the client's methods that were called, with `ours` for a plan of ours that moved a card. */
async function played(rig, ...states) {
  await rig.page.evaluate(() => {
    window.calls = [];
    const note = () => document.querySelector('.gd-flying') && window.calls.push('ours');
    window.watcher ??= new MutationObserver(note).observe(document.body, { childList: true, subtree: true }) ?? true;
  });
  await rig.play(...states);
  return rig.page.evaluate(() => [...new Set(window.calls)]);
}

async function open(openRig, state, prepare) {
  const rig = await openRig('drop-in', state, { prepare });
  await rig.page.evaluate(noteCalls, ENTRIES);
  return rig;
}

const leftOver = (rig) => rig.count('.draw-anim-card, .deal-anim-container, .gd-covered, .swap-out');

test('a part in data-without is played by the client’s own method, and leaves the right board', async ({ openRig }) => {
  const rig = await open(openRig, start, withTag('data-without="deal draw swap flip reveal thinking"'));
  const flipping = start.with({ flip_as_action: true });
  const taken = mine.takes('J♦');
  for (const [method, before, after] of [
    ['animateDrawDeck', start, kenjiHolds],
    ['animateDrawDiscard', mine, taken],
    ['animateUnifiedSwap', kenjiHolds, kenjiDone],
    ['animateHeldToDiscard', taken, mine],
    ['animateOpponentDiscard', boHolds, boHolds.leaves('4♦').turn(ME)],
    ['animateOpponentFlip', flipping.turn(BO), flipping.hand(2, 'K♣ 8♦ 2♣ ? ? ?').turn(ME)],
  ]) {
    await check(method, async () => {
      await rig.setUp(before);
      expect((await played(rig, after)).filter((name) => name !== 'startOpponentThinking')).toEqual([method]);
      await rig.assertSettled(after);
    });
  }
  await rig.setUp(flipping.turn(ME));
  const flipped = flipping.hand(0, '9♥ 4♣ 2♣ ? ? ?').turn(KENJI);
  expect(await played(rig, flipped)).toEqual(['animateInitialFlip', 'startOpponentThinking']);
  expect(await played(rig, nextDeal.message('round_started'))).toEqual(['animateDealing']);
  await rig.assertSettled(nextDeal);

  const { holding, ending } = lastTurn();
  await rig.setUp(holding);
  expect(await played(rig, ...ending)).toEqual(['animateUnifiedSwap', 'animateOpponentFlip']);
  expect(await rig.count('#scoresheet-modal')).toBe(1);
});

test('a step of the client’s that is cut short makes no later sound, card or change', async ({ openRig }) => {
  const rig = await open(openRig, start, withTag('data-without="deal draw swap flip"'));
  const flipping = start.with({ flip_as_action: true }).turn(BO);
  const flipped = flipping.hand(2, 'K♣ 8♦ 2♣ ? ? ?');
  const replaced = flipped.hand(2, 'K♣ 8♦ A♠ ? ? ?').turn(ME);
  for (const [name, before, message, after] of [
    ['a draw, in its first pause', start, kenjiHolds, kenjiHolds],
    ['a swap', kenjiHolds, kenjiDone, kenjiDone],
    ['a flip, whose card is then replaced', flipping, flipped.turn(ME), replaced],
    ['a deal', mine, nextDeal.message('round_started'), nextDeal],
  ]) {
    await check(name, async () => {
      await rig.setUp(before);
      await rig.deliver(message);
      await rig.until(
        (entries) => entries.some((it) => it.startsWith('animate') && window.calls.includes(it)),
        ENTRIES,
      );
      await rig.elapse(100);
      await rig.deliver(after);
      await rig.page.evaluate(() => window.golfDirector.stage.skip() ?? window.calls.splice(0));
      expect(await leftOver(rig)).toBe(0);
      await rig.forget();
      await rig.elapse(3000);
      const flights = (await rig.read('states')).flatMap(({ flying }) => flying);
      expect([flights, await rig.read('sounds')]).toEqual([[], []]);
      await rig.assertSettled(after);
    });
  }
});

test('the smaller parts in data-without are as the client has them', async ({ openRig }) => {
  const almost = kenjiHolds.hand(1, 'Q♦ 5♠ ? 2♦ 7♦ 3♥');
  const rig = await open(
    openRig,
    almost,
    withTag('data-without="knock final-turn pair-marker pair-glow discard-history"'),
  );
  await rig.play(almost.leaves('J♦').hand(1, 'Q♦ 5♠ 3♣ 2♦ 7♦ 3♥').finishedBy(KENJI).turn(BO));
  const shown = ['.status-message.knock', '.knocker-badge', '.paired', '#discard[data-depth="1"]', '.gd-link, .gd-fan'];
  expect(await Promise.all(shown.map((selector) => rig.count(selector)))).toEqual([1, 1, 2, 1, 0]);
  expect(await rig.read('sounds')).toEqual(expect.arrayContaining(['pair', 'alert']));
});

test.describe('an edit', () => {
  test.skip(!!process.env.GOLF_CLIENT, 'These edit the stand-in.');
  const failing = withLine(CARDS, 'animateDealing', "throw new Error('No deal');");
  const edits = (page) =>
    edited(CARDS, /(?<=_doArcSwap\(old, held, slot, from, done\) \{)|(?<=top - height \* )0.45/g, (it) =>
      it ? '0.45 - 30' : 'window.isEdited = true;',
    )(page);

  test('to a method hands back its part alone, and one to a rectangle moves our card', async ({ openRig }) => {
    const rig = await open(openRig, start, edits);
    expect(await played(rig, kenjiHolds)).toEqual(['ours']);
    const { top } = (await rig.read('states')).findLast(({ flying }) => flying.length > 0).flying[0].box;
    expect(top).toBeCloseTo(await rig.page.evaluate(() => window.cardAnimations.getHoldingRect().top), 0);
    expect(await played(rig, kenjiDone)).toEqual(['animateUnifiedSwap']);
    expect(await rig.page.evaluate(() => window.isEdited)).toBe(true);
  });

  test('is passed over with data-keep-ours', async ({ openRig }) => {
    const rig = await open(openRig, kenjiHolds, all(edits, withTag('data-keep-ours')));
    expect(await played(rig, kenjiDone)).toEqual(['ours']);
  });

  test('that throws is reported, and play goes on', async ({ openRig, errors }) => {
    const rig = await open(openRig, mine, failing);
    await rig.play(nextDeal.message('round_started'));
    expect(errors.splice(0)).toEqual([expect.stringContaining('No deal')]);
    await rig.assertSettled(nextDeal);
    await rig.assertInputWorks();
  });
});

test('the script in the docs plays the discards, and hears of each move', async ({ openRig }) => {
  const [{ code }] = examples().filter(({ info }) => info === 'js my-animations.js');
  const said = [];
  const prepare = (page) => page.on('console', (it) => said.push(it.text())).addInitScript(code);
  const rig = await open(openRig, kenjiHolds, prepare);
  const after = kenjiHolds.leaves('3♣').turn(BO);
  expect(await played(rig, after)).toEqual([]);
  await rig.assertSettled(after);
  expect(said).toContain('cpu_kenji discards a 3');
});
