import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/lib/shell.js';

const ENTRY = import.meta.resolve('golf-director');
const require = createRequire(import.meta.url);

/** The ES module keeps its wasm in a chunk, which a second import would share. */
function freshCopy() {
  delete require.cache[require.resolve('golf-director')];
  return require('golf-director');
}

/** Node instantiates wasm of its own too. */
async function engines(instantiate) {
  const results = await Promise.all(instantiate.mock.calls.map(({ result }) => result));
  return results.map((instance) => instance.exports).filter((exports) => exports?.wasmdirector_new);
}

test('concurrent calls make one instance, and a failed one can be retried', async (t) => {
  const { init, Director } = freshCopy();
  assert.throws(() => new Director(), /wait for init\(\)/);
  await assert.rejects(init(new URL('index.js', ENTRY)), /is not a wasm file/);
  const instantiate = t.mock.method(WebAssembly, 'instantiate');
  await Promise.all([init(), init(), init()]);
  await init();
  assert.deepEqual([(await engines(instantiate)).length, new Director().turnsLeft()], [1, 0]);
});

test('a file: page gets a message of its own', async (t) => {
  const { init } = freshCopy();
  t.mock.method(process, 'getBuiltinModule', () => undefined);
  await assert.rejects(init(), /A page opened from file: cannot load wasm/);
});

test('linked into a project that tests with Vitest and jsdom, the package reads its wasm from the disk', (t) => {
  const project = mkdtempSync(join(tmpdir(), 'golf-director-linked-'));
  t.after(() => rmSync(project, { recursive: true }));
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(ROOT, join(project, 'node_modules/golf-director'));
  writeFileSync(
    join(project, 'linked.test.js'),
    `import { Director, init } from 'golf-director';
    test('it loads', async () => {
      vi.stubGlobal('fetch', (url) => expect.unreachable(\`fetched \${url}\`));
      await init();
      expect([document.nodeName, new Director().turnsLeft()]).toEqual(['#document', 0]);
    });`,
  );
  const vitest = [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', '--globals', '--environment=jsdom'];
  const { status, stdout, stderr } = spawnSync('node', vitest, { cwd: project, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
  assert.match(stdout, /1 passed/);
});

test('nothing uses eval', () => {
  for (const file of ['drop-in.js', 'index.cjs']) {
    assert.doesNotMatch(readFileSync(new URL(file, ENTRY), 'utf8'), /\beval\(|\bFunction\(/);
  }
});
