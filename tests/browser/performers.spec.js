// A step that the host performs is in the same queue, and has the same single ending.

import { elapse } from '../support/clock.js';
import { examples } from '../support/docs.js';
import { expect, test } from '../support/fixtures.js';
import { OwnHost } from '../support/own-host.js';
import { BO, card, KENJI, lastTurn, round, State } from '../support/states.js';

const start = new State();
const [kenjiHolds, kenjiDone, boHolds, mine] = round();
const face = (text) => ({ ...card(text), face_up: undefined });

test.beforeEach(({ page }) => OwnHost.open(page));

/** Runs in the page. Takes over these kinds with steps that end only when the test says so. */
function takeOver(table, kinds) {
  table.steps = [];
  for (const kind of kinds) {
    table.stage.perform(kind, (step) => {
      step.cover(...step.slots);
      const entry = { ...step, endings: 0 };
      step.signal.addEventListener('abort', () => entry.endings++);
      table.steps.push(entry);
      return new Promise((done, fail) => Object.assign(entry, { done, fail }));
    });
  }
}

test('the host is given each move and its places, and the queue waits until it has finished', async ({ page }) => {
  const table = await OwnHost.mount(page, start, { options: { timing: { maxLag: 60_000 } } });
  await table.evaluate(takeOver, ['draw', 'swap']);
  await table.deliver(kenjiHolds, kenjiDone);
  const latest = ({ steps, flying }) => {
    const { move, slots, deck, pile, held } = steps.at(-1);
    return [move, [deck, pile, held, ...slots].map((it) => it.dataset.place), flying().length];
  };
  await elapse(page, 3000);
  expect(await table.evaluate(latest)).toEqual([
    { type: 'draw', player: KENJI, source: 'deck', card: face('3♣') },
    ['deck', 'pile', 'held'],
    0,
  ]);

  await table.evaluate(({ steps }) => steps[0].done());
  await table.until(({ steps }) => steps.length === 2);
  const swap = {
    type: 'swap',
    player: KENJI,
    position: 2,
    placed: face('3♣'),
    discarded: face('J♦'),
    wasFaceUp: false,
  };
  expect(await table.evaluate(latest)).toEqual([swap, ['deck', 'pile', 'held', `slot ${KENJI} 2`], 0]);
  expect(await table.faces()).toMatchObject({ hands: { 1: 'Q♦ 5♠ _ ? ? ?' }, pile: '6♥' });
  await table.evaluate(({ steps }) => steps[1].done());
  expect(await table.faces()).toEqual(kenjiDone.faces());
});

test('every kind of move can be taken over, declined and given back', async ({ page }) => {
  const table = await OwnHost.mount(page, start);
  await table.evaluate((table) => {
    table.kinds = new Set();
    for (const kind of 'deal reshuffle draw swap discard flip reveal pair knock tally'.split(' '))
      table.stage.perform(kind, ({ move }) => void table.kinds.add(move.type));
  });
  const mayKnock = start.with({ knock_early: true }).hand(1, 'Q♦ 5♠ 2♣ 3♣ ? ?');
  const empty = start.with({ deck_remaining: 0 });
  for (const [before, ...steps] of [
    [mayKnock, mayKnock.hand(1, 'Q♦ 5♠ 2♣ 3♣ 5♣ A♣').finishedBy(KENJI).turn(BO)],
    [
      empty.with({ deck_remaining: 1 }).draws('3♣'),
      empty.leaves('3♣').turn(BO),
      empty.leaves('3♣').turn(BO).draws('6♥').with({ deck_remaining: 30 }),
    ],
    [lastTurn().holding, ...lastTurn().ending, start.with({ current_round: 2 }).message('round_started')],
  ]) {
    await table.setUp(before);
    for (const step of steps) await table.play(step);
  }
  expect(await table.evaluate(({ kinds }) => [...kinds].sort().join(' '))).toBe(
    'deal discard draw flip knock pair reshuffle reveal swap tally',
  );

  await table.evaluate(({ stage }) => [stage.perform('draw', () => false), stage.perform('swap', null)]);
  await table.setUp(start);
  await table.deliver(kenjiHolds, kenjiDone);
  for (const count of [1, 2]) await table.until(`({ flying }) => flying().length === ${count}`);
  await expect(table.evaluate(({ stage }) => stage.perform('shuffle', null))).rejects.toThrow('expected one of deal,');
});

test('whatever ends the step ends it once, and leaves the right board', async ({ page, errors }) => {
  const table = await OwnHost.mount(page, kenjiHolds);
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  const ENDINGS = {
    'a skip': () => table.evaluate(({ stage }) => stage.skip()),
    'a hidden tab': () => setHidden(true).then(() => setHidden(false)),
    'a resize': async () => {
      await page.setViewportSize({ width: 900, height: 700 });
      await expect.poll(() => table.evaluate(({ stage }) => stage.isIdle)).toBe(true);
    },
    'a rejection': () => table.evaluate(({ steps }) => steps[0].fail(new Error('dropped it'))),
    'a callback that never comes': () => elapse(page, 5500),
  };
  for (const [name, end] of Object.entries(ENDINGS)) {
    await table.setUp(kenjiHolds);
    await table.evaluate(takeOver, ['swap']);
    await table.deliver(kenjiDone);
    await table.until(({ steps }) => steps.length === 1);
    await end();
    expect(await table.faces(), name).toEqual(kenjiDone.faces());

    // A callback that comes late must not end the next step.
    await table.deliver(boHolds);
    await table.until(({ flying }) => flying().length === 1);
    await table.evaluate(({ steps }) => steps[0].done());
    expect(await table.evaluate(({ steps, flying }) => [steps[0].endings, flying().length]), name).toEqual([1, 1]);
  }
  await table.setUp(kenjiHolds);
  await table.evaluate(({ stage }) =>
    stage.perform('swap', ({ cover, slots }) => {
      cover(...slots);
      throw new Error('no cards');
    }),
  );
  await table.play(kenjiDone);
  expect(await table.faces()).toEqual(kenjiDone.faces());
  expect(errors.splice(0)).toEqual([expect.stringContaining('dropped it'), expect.stringContaining('no cards')]);
});

test('at speed instant and under reduced motion the host is not asked, and each move is still told as it is shown', async ({
  page,
}) => {
  const table = await OwnHost.mount(page, start);
  const told = [
    ['draw', KENJI, '6♥'],
    ['swap', KENJI, 'J♦'],
    ['draw', BO, 'J♦'],
    ['swap', BO, '8♦'],
  ];
  const moves = () => table.evaluate(({ moves }) => moves.map(({ type, player, pile }) => [type, player, pile]));
  for (const options of [{}, { speed: 'instant' }, { speed: 'normal', reducedMotion: true }]) {
    await table.setUp(start);
    await table.evaluate(({ stage }, it) => stage.configure(it), options);
    await table.evaluate(takeOver, options.speed ? ['draw', 'swap'] : []);
    for (const state of round()) await table.play(state);
    expect([await table.evaluate(({ steps }) => steps.length), await moves()]).toEqual([0, told]);
  }
  await table.setUp(start);
  await table.deliver(...round());
  await table.evaluate(({ stage }) => stage.skip());
  expect((await moves()).map(([type]) => type)).toEqual(told.map(([type]) => type));
  expect(await table.faces()).toEqual(mine.faces());
});

test("the guide's recipe slides the held card to the pile", async ({ page }) => {
  const { code } = examples().find((it) => it.page === 'docs/host.md' && it.code.includes("perform('discard'"));
  const table = await OwnHost.mount(page, kenjiHolds);
  await table.evaluate(`({ stage }) => { ${code} }`);
  await table.deliver(kenjiHolds.leaves('3♣').turn(BO));
  await table.until(({ element }) => {
    const [held, pile] = ['held', 'pile'].map((kind) => element({ kind }).getBoundingClientRect().x);
    return Math.abs(held - pile) < 3;
  });
  await table.calm();
  expect(await table.evaluate(({ element }) => element({ kind: 'held' }).getAnimations().length)).toBe(0);
  expect((await table.faces()).pile).toBe('3♣');
});
