// A program written against a release keeps working, and what was stored with it opens.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import * as golf from 'golf-director';
import { ROOT } from '../../scripts/lib/shell.js';
import '../../scripts/lib/tools.js';
import { BO, ME, round, State } from '../support/states.js';
import * as released from './surface.js';

const { Director, Table } = golf;
await golf.init();

const fixture = (name) => JSON.parse(readFileSync(join(ROOT, 'tests/fixtures/saves', name), 'utf8'));
const locate = ({ position = 6 }) => ({ left: 60 * position, top: 100, width: 50, height: 70 });
const assertHas = (object, names, what) =>
  assert.deepEqual(
    names.filter((name) => !(name in object)),
    [],
    what,
  );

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

test('every type is exported', (t) => {
  const file = join(scratch(t), 'types.mts');
  writeFileSync(file, `export type { ${released.TYPES} } from 'golf-director';`);
  assert.equal(`${execFileSync('tsc', ['--ignoreConfig', '--noEmit', '--module', 'node16', file])}`, '');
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
  ];
  assert.deepEqual(options.map(swapLength), [30, 210, 200, 140]);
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
  for (let seed = 0; seed < 9; seed++) {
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

test('the commands and their flags work, and a page that the release installed into is restored', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'golf-release-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const cli = (...args) => execFileSync('node', [join(ROOT, 'dist/cli.js'), ...args], { encoding: 'utf8' });
  const page = () => readFileSync(join(folder, 'index.html'), 'utf8');
  const { original, installed } = fixture('installed-page.json');

  writeFileSync(join(folder, 'index.html'), installed);
  assert.match(cli('--help'), /^Usage/);
  assert.match(cli('install', folder, '--dry-run'), /Would/);
  assert.deepEqual(readdirSync(folder), ['index.html']);
  cli('install', folder);
  assert.match(page(), /data-hints/);
  assertHas(
    Object.fromEntries(readdirSync(join(folder, 'golf-director')).map((file) => [file, true])),
    released.DROP_IN_FILES,
  );
  cli('uninstall', folder);
  assert.equal(page(), original);

  writeFileSync(join(folder, 'index.html'), installed);
  cpSync(join(ROOT, 'dist/drop-in.js'), join(folder, 'golf-director/drop-in.js'));
  cli('uninstall', folder);
  assert.deepEqual([page(), readdirSync(folder)], [original, ['index.html']]);
});

for (const [moment, { save, snapshot }] of Object.entries(fixture('moments-1.json'))) {
  test(`a game saved ${moment} opens whole, and plays to its end`, () => {
    const [table, director] = [new Table({ saved: JSON.stringify(save) }), new Director()];
    const greeting = table.greeting();
    const opened = greeting.find(({ type }) => type === 'game_state').game_state;
    assert.deepEqual(Object.fromEntries(Object.keys(snapshot).map((key) => [key, opened[key]])), snapshot);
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
