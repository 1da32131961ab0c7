import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { catalogue, init, Table } from 'golf-director';

await init();

function start(options) {
  const table = new Table({ seed: 1 });
  try {
    for (const type of ['create_room', 'add_cpu']) table.send({ type });
    return table.send({ type: 'start_game', ...options })[0].game_state;
  } finally {
    table.free();
  }
}

test('a saved game given in place of the options is refused, not ignored', () => {
  const saved = readFileSync(new URL('../fixtures/saves/game-1.json', import.meta.url), 'utf8');
  assert.throws(() => new Table(saved), { name: 'InputError', message: /^options: expected an object.{0,80}$/ });
});

test("the catalogue's limits are the table's", () => {
  const { holes, decks, openingFlips } = catalogue().limits;
  for (const [option, { least, most }] of Object.entries({ rounds: holes, decks, initial_flips: openingFlips })) {
    for (const value of [least, most]) assert.equal(start({ [option]: value }).current_round, 1);
    for (const value of [least - 1, most + 1]) assert.throws(() => start({ [option]: value }), { name: 'InputError' });
  }
});

test('a rule is in force by itself, unless the catalogue says that it needs another', () => {
  for (const { key, name, needs } of catalogue().houseRules) {
    assert.equal(start({ [key]: true }).active_rules.includes(name), needs === null, key);
    assert.ok(start({ [key]: true, [needs ?? key]: true }).active_rules.includes(name), key);
  }
});
