// The two ways of moving cards show the same thing.

import { CLIENT } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { withTag } from '../support/offline.js';
import { withMotion } from '../support/rig.js';
import { BO, KENJI, lastTurn, ME, round, State } from '../support/states.js';

const start = new State();
const [kenjiHolds, kenjiDone] = round();

/** Runs in the page. Plays all that has been delivered, and measures what moves at seven moments of each plan. */
async function samplePlans() {
  const { log } = window.golfDirector;
  const samples = [];
  const seen = new Set();
  const playing = () => {
    const entry = log.findLast(({ plan }) => plan);
    return entry?.plan.sprites.length > 0 && !seen.has(entry) && entry;
  };
  const poseOf = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return [left, top, right, bottom, 100 * getComputedStyle(element).opacity];
  };
  while ((await window.testClock.runAhead(() => window.rig.isCalm() || playing())) !== true) {
    const { at, plan } = playing();
    seen.add(playing());
    for (const share of [0.07, 0.21, 0.36, 0.52, 0.67, 0.79, 0.91]) {
      await window.testClock.elapse(at + share * plan.duration - performance.now());
      await new Promise(requestAnimationFrame);
      const parts = [...document.querySelectorAll('.gd-flying, .gd-label, #deck')]
        .filter((element) => element.style.opacity !== '0')
        .map((element) => [element, ...element.querySelectorAll('.draw-anim-inner, .gd-shadow')].flatMap(poseOf));
      // Which spare overlay a card is given does not matter.
      const place = ([left, top]) => left + 1000 * top;
      samples.push({ kind: plan.kind, share, numbers: parts.sort((a, b) => place(a) - place(b)).flat() });
    }
  }
  return samples;
}

/** Runs in the page. CSS keeps real time, so a plan could otherwise measure a card that it is still moving. */
function finishStyling() {
  for (const animation of document.getAnimations())
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
}

const mayKnock = start.with({ knock_early: true }).hand(1, 'Q♦ 5♠ 2♣ 3♣ ? ?');
const lastCard = start.with({ deck_remaining: 0 });
const faceDown = [0, 1, 2].reduce((state, seat) => state.hand(seat, '? ? ? ? ? ?'), start.with({ initial_flips: 0 }));
/** A state to begin in, and the messages of each step from there. */
const SCENES = [
  [start, [kenjiHolds], [kenjiDone], [kenjiDone.draws('2♠')], [kenjiDone.draws('2♠').leaves('2♠').turn(ME)]],
  [mayKnock, [mayKnock.hand(1, 'Q♦ 5♠ 2♣ 3♣ 7♣ A♣').finishedBy(KENJI).turn(BO)]],
  [
    lastCard.with({ deck_remaining: 1 }).draws('3♣'),
    [lastCard.leaves('3♣').turn(BO)],
    [lastCard.leaves('3♣').turn(BO).draws('6♥').with({ deck_remaining: 30 })],
  ],
  [lastTurn().holding, lastTurn().ending, [faceDown.message('round_started')]],
];

test('each kind of plan has the same poses under both executors, to half a pixel', async ({ openRig }) => {
  const sampled = {};
  for (const motion of ['anime', 'browser']) {
    const rig = await openRig('drop-in', start, { prepare: withMotion('drop-in', motion) });
    sampled[motion] = [];
    for (const [state, ...steps] of SCENES) {
      await rig.setUp(state);
      for (const messages of steps) {
        await rig.page.evaluate(finishStyling);
        await rig.deliver(...messages);
        sampled[motion].push(...(await rig.page.evaluate(samplePlans)));
      }
    }
  }
  const kinds = new Set(sampled.anime.map(({ kind }) => kind));
  expect([...kinds].sort().join(' ')).toBe('deal discard draw flip knock reshuffle reveal swap tally');
  const withinHalf = (number) => expect.closeTo(number, 0);
  expect(sampled.browser).toEqual(sampled.anime.map((it) => ({ ...it, numbers: it.numbers.map(withinHalf) })));
});

test('the browser is handed each track once and asked for no frame, and holds a card where it landed', async ({
  openRig,
}) => {
  const rig = await openRig('drop-in', kenjiHolds, { prepare: withMotion('drop-in', 'browser') });
  await rig.page.evaluate(() => {
    const [request, { animate }] = [requestAnimationFrame, Element.prototype];
    window.calls = [];
    window.requestAnimationFrame = (callback) => {
      const isOurs = /golf-director\/|assets\/|anime/.test(new Error().stack.split('\n')[2]);
      if (isOurs && document.querySelector('.gd-flying')) window.calls.push('frame');
      return request(callback);
    };
    Element.prototype.animate = function (...details) {
      if (this.closest('.gd-flying')) window.calls.push(this.classList[0]);
      return animate.apply(this, details);
    };
  });
  await rig.play(kenjiDone);
  const calls = await rig.page.evaluate(() => window.calls.sort().join(' '));
  expect(calls).toBe('draw-anim-card draw-anim-card draw-anim-inner gd-shadow gd-shadow');
  expect(await rig.page.evaluate(() => document.documentElement.getAnimations().length)).toBe(0);

  await rig.setUp(kenjiHolds);
  await rig.deliver(kenjiDone);
  await rig.inFlight();
  const { slot, flying, hands } = await rig.page.evaluate(() => {
    // The compositor has run on to the end, and no script has heard of it.
    for (const card of document.querySelectorAll('.gd-flying'))
      for (const animation of card.getAnimations({ subtree: true })) animation.currentTime = 60_000;
    return { slot: window.rig.box(1, 2), ...window.rig.look() };
  });
  const { box } = flying.find(({ face }) => face === '3♣');
  for (const side of ['left', 'top', 'right', 'bottom']) expect(Math.abs(box[side] - slot[side])).toBeLessThan(1);
  expect(hands[1]).toBe('Q♦ 5♠ _ ? ? ?');

  await rig.forget();
  await rig.assertSettled(kenjiDone);
  const copies = ({ hands, flying }) =>
    [...hands[1].split(' '), ...flying.map(({ face }) => face)].filter((face) => face === '3♣').length;
  expect(new Set((await rig.read('states')).map(copies))).toEqual(new Set([1]));
});

for (const motion of ['anime', 'browser']) {
  test(`slow motion takes hold in mid-flight, under ${motion}`, async ({ openRig }) => {
    const rig = await openRig('drop-in', kenjiHolds, { prepare: withMotion('drop-in', motion) });
    await rig.deliver(kenjiDone);
    await rig.inFlight();
    const { duration } = await rig.page.evaluate(() => window.golfDirector.log.at(-1).plan);
    await rig.elapse(duration / 2);
    await rig.page.evaluate(() => Object.assign(window.golfDirector, { slowMotion: 10 }) && undefined);
    await rig.elapse(4.8 * duration);
    expect(await rig.count('.gd-flying')).toBe(2);
    await rig.elapse(0.4 * duration);
    expect(await rig.count('.gd-flying')).toBe(0);
  });
}

test('an executor that does not exist is named, and the client plays on alone', async ({ page, errors }) => {
  await withTag('data-motion="css"')(page);
  await page.goto(CLIENT);
  await page.waitForSelector('html[data-golf-director="off"]', { state: 'attached' });
  expect(errors.splice(0).join()).toContain('options.motion: expected anime or browser');
});
