import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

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
