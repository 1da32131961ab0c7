import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { autoplay } from '../../scripts/lib/autoplay.js';
import { State } from '../support/states.js';

const ENTRY = import.meta.resolve('golf-director');
let copies = 0;
const freshCopy = () => import(`${ENTRY}?copy=${copies++}`);

/** Node instantiates wasm of its own too. */
async function engines(instantiate) {
  const results = await Promise.all(instantiate.mock.calls.map(({ result }) => result));
  return results.map((instance) => instance.exports).filter((exports) => exports?.wasmdirector_new);
}

test('concurrent calls make one instance, and a failed one can be retried', async (t) => {
  const { init, Director } = await freshCopy();
  assert.throws(() => new Director(), /wait for init\(\)/);
  await assert.rejects(init(new URL('index.js', ENTRY)), /is not a wasm file/);
  const instantiate = t.mock.method(WebAssembly, 'instantiate');
  await Promise.all([init(), init(), init()]);
  await init();
  assert.deepEqual([(await engines(instantiate)).length, new Director().turnsLeft()], [1, 0]);
});

test('a file: page gets a message of its own', async (t) => {
  const { init } = await freshCopy();
  t.mock.method(process, 'getBuiltinModule', () => undefined);
  await assert.rejects(init(), /A page opened from file: cannot load wasm/);
});

test('nothing uses eval', () => {
  for (const file of ['drop-in.js', 'index.js']) {
    assert.doesNotMatch(readFileSync(new URL(file, ENTRY), 'utf8'), /\beval\(|\bFunction\(/);
  }
});

test('memory is flat over 1,000 holes and over 100,000 refused messages', async (t) => {
  const golf = await freshCopy();
  const instantiate = t.mock.method(WebAssembly, 'instantiate');
  await golf.init();
  const [exports] = await engines(instantiate);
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
  for (let warmUp = 0; warmUp < 3; warmUp++) play();
  const before = footprint();
  for (let game = 0; game < 100; game++) play();
  assert.deepEqual(footprint(), before);

  const bad = new State().seat(2, { name: 7 }).message();
  for (let refusal = 0; refusal < 100_000; refusal++) assert.throws(() => watched.receive(bad));
  assert.deepEqual(footprint(), before);
});
