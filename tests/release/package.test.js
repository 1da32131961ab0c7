// The options that a release documented are still taken, and what was stored with it opens. api/ holds the types.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as golf from 'golf-director';
import { fixture, fixtureText } from '../support/saves.js';
import { round } from '../support/states.js';
import * as released from './surface.js';

const { Director, Table } = golf;
await golf.init();

const locate = ({ position = 6 }) => ({ left: 60 * position, top: 100, width: 50, height: 70 });

/** Today's value of each field that the released object had. Fields may have been added since. */
const fieldsOf = (old, current) => Object.fromEntries(Object.keys(old).map((key) => [key, current[key]]));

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
