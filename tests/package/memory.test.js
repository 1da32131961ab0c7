import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as golf from 'golf-director';
import { autoplay } from '../../scripts/lib/autoplay.js';
import { State } from '../support/states.js';

test('memory is flat over 1,000 holes and over 100,000 refused messages', async (t) => {
  const instantiate = t.mock.method(WebAssembly, 'instantiate');
  await golf.init();
  const { exports } = await instantiate.mock.calls.at(-1).result;
  const tables = Object.values(exports).filter((item) => item instanceof WebAssembly.Table);
  const footprint = () => [exports.memory.buffer.byteLength, ...tables.map(({ length }) => length)];

  const tenHoles = autoplay(golf, { seed: 1, rounds: 10 });
  const [watched, unwatched] = [new golf.Director(), new golf.Director()];
  const play = () => {
    for (const message of tenHoles) {
      unwatched.receive(message);
      watched.receive(message, 0);
      while (watched.next(() => ({ left: 0, top: 0, width: 50, height: 70 }), 0));
    }
  };
  // The heap takes a few games to settle, and how many depends on their moves.
  for (let warmUp = 0; warmUp < 10; warmUp++) play();
  const before = footprint();
  for (let game = 0; game < 100; game++) play();
  assert.deepEqual(footprint(), before);

  const bad = new State().seat(2, { name: 7 }).message();
  for (let refusal = 0; refusal < 100_000; refusal++) assert.throws(() => watched.receive(bad));
  assert.deepEqual(footprint(), before);
});
