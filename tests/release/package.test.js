// A program written against a release keeps working, and what was stored with it opens.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as golf from 'golf-director';
import { ROOT } from '../../scripts/lib/shell.js';
import '../../scripts/lib/tools.js';
import { fixture, fixtureText } from '../support/saves.js';
import { BO, ME, round, State } from '../support/states.js';
import * as released from './surface.js';
import { TYPES } from './types.js';

const { Director, Table } = golf;
await golf.init();

const locate = ({ position = 6 }) => ({ left: 60 * position, top: 100, width: 50, height: 70 });
const assertHas = (object, names, what) =>
  assert.deepEqual(
    names.filter((name) => !(name in object)),
    [],
    what,
  );

/** Today's value of each field that the released object had. Fields may have been added since. */
const fieldsOf = (old, current) => Object.fromEntries(Object.keys(old).map((key) => [key, current[key]]));

function scratch(t) {
  const folder = mkdtempSync(join(ROOT, 'build/release-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('every export and member is there', () => {
  assertHas(golf, released.EXPORTS, 'exports');
  for (const [name, members] of Object.entries(released.MEMBERS))
    assertHas(Reflect.get(golf, name).prototype, members, name);
  assertHas(golf.catalogue().houseRules[0], ['key', 'name', 'summary']);
  assertHas(golf.catalogue().personalities[0], ['name', 'style']);
});

test('every type is exported, with each of its fields and values', (t) => {
  const file = join(scratch(t), 'types.mts');
  const uses = Object.entries(TYPES).map(
    ([type, names]) => `export const in${type}: Names<golf.${type}>[] = ${JSON.stringify(names.match(/\S+/g) ?? [])};`,
  );
  const program = `import type * as golf from 'golf-director';
    type Names<T> = T extends string ? T : keyof T | T[keyof T & ('type' | 'kind')];
    ${uses.join('\n')}`;
  writeFileSync(file, program);
  const { status, stdout } = spawnSync('tsc', ['--ignoreConfig', '--noEmit', '--module', 'node16', file]);
  assert.deepEqual([`${stdout}`, status], ['', 0]);
});

test('every option is taken', () => {
  const timing = Object.fromEntries(released.DURATIONS.map((name) => [name, 10]));
  const easing = Object.fromEntries(released.EASINGS.map((name) => [name, 'easeOutQuad']));
  const swapLength = (options) => {
    const director = new Director({ seed: 1, ...options });
    director.receive(round()[2].message(), 0);
    director.next(locate, 0);
    director.receive(round()[3].message(), 0);
    return director.next(locate, 0).plan.duration;
  };
  const options = [
    { timing, easing },
    { speed: 'fast' },
    { reducedMotion: true },
    { pageTiming: { swap: { arc: 0 } } },
    { without: released.PARTS },
  ];
  assert.deepEqual(options.map(swapLength), [30, 210, 200, 140, 0]);
});

test('events, advice, commits and plans have every field', () => {
  const met = new Map();
  const note = (name, value) => value && met.set(name, value);
  const watch = (director, messages) => {
    for (const message of messages) {
      for (const event of director.receive(message, 0)) {
        note(event.type, event);
        note('tally', event.tallies?.[0]);
        note('line', event.tallies?.[0].lines[0]);
      }
      for (let step = director.next(locate, 0); step; step = director.next(locate, 0)) {
        const { commit, plan } = step;
        const [seat, sprite] = [commit?.board?.seats[0], plan.sprites[0]];
        const inPlan = {
          plan,
          sprite,
          pose: sprite?.body[0],
          spot: sprite?.spot,
          mark: plan.marks[0],
          cue: plan.cues[0],
        };
        const parts = {
          ...inPlan,
          commit,
          board: commit?.board,
          seat,
          slot: seat?.slots[0],
          [`${plan.kind} plan`]: plan,
        };
        for (const [name, part] of Object.entries(parts)) note(name, part);
      }
    }
  };
  // Which seed brings a reshuffle or a knock depends on how the CPUs play.
  const lacksPlan = () => released.PLAN_KINDS.some((kind) => !met.has(`${kind} plan`));
  for (let seed = 0; seed < 9 || (lacksPlan() && seed < 200); seed++) {
    const [table, director] = [new Table({ seed }), new Director({ seed, timing: { maxBehind: 9000 } })];
    const start = { type: 'start_game', flip_mode: 'endgame', knock_early: true };
    for (const message of [
      { type: 'create_room' },
      ...Array(seed % 6 === 0 || seed > 6 ? 5 : 1).fill({ type: 'add_cpu' }),
      start,
    ])
      watch(director, table.send(message));
    for (let turn = 0; table.greeting().at(-1).type !== 'game_over'; turn++) {
      const advice = director.advise();
      note('advice', advice);
      note('alternative', advice?.alternatives[0]);
      const moves = advice?.alternatives.map(({ action }) => action) ?? [];
      const rare = moves.find(({ type }) => ['knock_early', 'skip_flip', 'cancel_draw'].includes(type));
      const move = rare ?? moves[turn % 3 ? 0 : 1] ?? moves[0] ?? { type: 'next_round' };
      watch(director, table.cpuPause() === null ? table.send(move) : table.step());
    }
  }
  const start = new State();
  const fewer = start.with({ players: start.fields.players.filter(({ id }) => id !== BO) });
  watch(new Director(), [{ type: 'room_joined', player_id: ME }, start.message(), fewer.message()]);

  for (const [name, fields] of Object.entries({ ...released.EVENTS, ...released.FIELDS })) {
    assert.ok(met.has(name), `no ${name} came up`);
    assertHas(met.get(name), fields, name);
  }
  assert.deepEqual(
    released.PLAN_KINDS.filter((kind) => !met.has(`${kind} plan`)),
    [],
  );
});

test('a version 1 record is reviewed, recapped and gone on from, with their options', () => {
  const [{ record, outcomes }] = fixture('history-1-occasions.json').games;
  const { holes } = golf.review(record, { player: 'cpu_maya', hole: 2 });
  assert.deepEqual(
    holes.map(({ hole }) => hole),
    [2],
  );
  assert.equal(golf.review(record).holes.length, outcomes[0].scores.length);
  assert.match(golf.recap(record, 'you').moves.findLast(({ player }) => player === 'you').text, /^You /);
  for (const stored of [record, fixture('record-1.json')])
    assert.deepEqual(new Director({ record: stored }).record(), stored);
});

test('a table takes more people, strengths and seats, and a save with a page field', () => {
  const table = new Table({ seed: 1 });
  table.send({ type: 'create_room', player_name: 'Ada' });
  table.send({ type: 'add_player', player_name: 'Bo' });
  table.send({ type: 'add_cpu', profile_name: 'Maya', strength: 'expert', seat: 0 });
  table.send({ type: 'start_game' });
  assert.deepEqual(
    JSON.parse(table.save()).players.map(({ name, strength }) => `${name} ${strength}`),
    ['Maya expert', 'Ada null', 'Bo null'],
  );
  assert.deepEqual(
    JSON.parse(new Table({ saved: fixtureText('game-1-page.json') }).save()).state,
    fixture('game-1-page.json').state,
  );
  assert.deepEqual([golf.formatPoints(-2), golf.formatPoints(5, { signed: true })], ['−2', '+5']);
});

for (const [moment, { save, snapshot }] of Object.entries(fixture('moments-1.json'))) {
  test(`a game saved ${moment} opens whole, and plays to its end`, () => {
    const [table, director] = [new Table({ saved: JSON.stringify(save) }), new Director()];
    const greeting = table.greeting();
    const opened = greeting.find(({ type }) => type === 'game_state').game_state;
    const players = opened.players.map((player) => fieldsOf(snapshot.players[0], player));
    assert.deepEqual({ ...fieldsOf(snapshot, opened), players }, snapshot);
    for (let heard = greeting; heard.at(-1).type !== 'game_over'; ) {
      for (const message of heard) director.receive(message);
      heard =
        table.cpuPause() === null ? table.send(director.advise()?.action ?? { type: 'next_round' }) : table.step();
    }
    assert.equal(table.scores()[0].length, save.options.rounds);
  });
}

test('a seed deals the cards that it always dealt', () => {
  const faces = (cards) => cards.map(({ rank, suit, deck_id }) => rank + suit[0] + deck_id).join(' ');
  for (const { seed, cpus, options, cards } of fixture('deals.json')) {
    const table = new Table({ seed });
    for (const message of [{ type: 'create_room' }, ...Array(cpus).fill({ type: 'add_cpu' })]) table.send(message);
    table.send({ type: 'start_game', ...options });
    const { seats, pile, deck } = JSON.parse(table.save()).state;
    assert.equal(faces([...seats.flatMap((seat) => seat.cards), ...pile, ...deck]), cards);
  }
});
