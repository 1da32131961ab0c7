import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as golf from 'golf-director';
import { autoplay } from '../../scripts/lib/autoplay.js';

async function engine(name) {
  const folder = new URL(`../../src/page/generated/${name}/`, import.meta.url);
  const glue = await import(new URL('engine.js', folder));
  await glue.default({ module_or_path: readFileSync(new URL('engine_bg.wasm', folder)) });
  return glue;
}

const locate = ({ kind, player, position = kind.length }) => ({
  left: 60 * position,
  top: player ? 50 : 300,
  width: 50,
  height: 70,
});

/** All that a director says of a game. It falls behind now and then, and some of its moves get no reply. */
function* transcript({ WasmDirector }, messages, options) {
  const director = new WasmDirector(options);
  for (const [index, message] of messages.entries()) {
    const now = 2000 * index;
    yield director.receive(message, now, true);
    if (index % 7 === 0) director.sent({ type: 'discard' }, now);
    if (index % 4 === 0) continue;
    const carried = [];
    for (let step = director.next(locate, now, carried); step; step = director.next(locate, now, carried)) yield step;
    yield [carried.length, director.swapPreview(index % 6), director.press({ kind: 'deck' })];
  }
  yield director.record(true);
}

// The drop-in's wasm is compiled with fewer features.
test("the drop-in's wasm says all that the full one says", async () => {
  const [lean, full] = await Promise.all([engine('lean'), engine('full'), golf.init()]);
  for (const seed of [1, 2, 3]) {
    const messages = autoplay(golf, { seed, rounds: 2 });
    const [said, expected] = [lean, full].map((it) => [...transcript(it, messages, { seed, reducedMotion: seed > 2 })]);
    assert.ok(expected.length > 2 * messages.length);
    assert.deepEqual(said, expected);
  }
  assert.throws(() => new lean.WasmDirector({ timing: { flop: 1 } }), /options.timing: unknown field "flop"/);
});
