import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as golf from 'golf-director';
import { autoplay } from '../../scripts/lib/autoplay.js';

await golf.init();

/** Fails for anything that JSON would change, and for a fraction that shows the error of an `f32`. */
function assertPlain(value) {
  const text = JSON.stringify(value, (key, part) => {
    if (typeof part === 'number') assert.equal(part, Number(part.toFixed(4)), `${key} is not rounded`);
    return part;
  });
  assert.deepEqual(value, JSON.parse(text));
}

test('every result is plain JSON, with at most four decimal places', () => {
  const director = new golf.Director({ seed: 1, timing: { banner: 0.1, ruleNotice: 0.1, pairGlow: 0.1 } });
  const locate = ({ position = 7 }) => ({ left: 60.1 * position, top: 30.3, width: 50.7, height: 70.9, angle: 0.3 });
  let now = 0;
  for (const message of autoplay(golf, { seed: 1, rounds: 2, cpus: 1, knock_bonus: true })) {
    now += 20_000;
    assertPlain(director.receive(message, now));
    assertPlain(director.advise());
    for (let step = director.next(locate, now); step; step = director.next(locate, now)) assertPlain(step);
  }
  const review = golf.review(director.record());
  assert.equal(review.holes.length, 2);
  for (const result of [review, director.record(), golf.recap(director.record()), golf.catalogue()])
    assertPlain(result);
});

test('players are placed by their totals, and those who tie share a place', () => {
  assert.deepEqual(
    golf.placings([
      [9, 1],
      [-2, 5],
      [4, 6],
      [20, 0],
    ]),
    [
      { total: 10, place: 2 },
      { total: 3, place: 1 },
      { total: 10, place: 2 },
      { total: 20, place: 4 },
    ],
  );
  assert.throws(() => golf.placings([[1], [2, '3']]), {
    name: 'InputError',
    message: /^scores\[1\]\[1\]: expected a whole/,
  });
});

for (const build of ['lean', 'full']) {
  test(`a panic in the ${build} wasm reaches the console with its message`, async (t) => {
    const folder = new URL(`../../src/page/generated/${build}/`, import.meta.url);
    const wasm = await import(new URL('engine.js', folder));
    await wasm.default({ module_or_path: readFileSync(new URL('engine_bg.wasm', folder)) });
    const { mock: logged } = t.mock.method(console, 'error', () => {});

    // No input causes a panic. So the wasm is called again while it decodes a key, and has its cache of keys borrowed.
    const { mock: decoding } = t.mock.method(TextDecoder.prototype, 'decode');
    decoding.mockImplementationOnce(() => wasm.countRemainingTurns({}));
    assert.throws(() => wasm.countRemainingTurns({}), WebAssembly.RuntimeError);

    assert.match(logged.calls[0]?.arguments[0] ?? 'nothing was logged', /panicked at .*\.rs:\d+.*already borrowed/is);
  });
}
