// The lint holds the source to the oldest browsers. These show that it can fail, and hold the wasm to them too.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { tooNewInScripts, tooNewInStyles } from '../../scripts/lib/compat.js';
import { ROOT } from '../../scripts/lib/shell.js';
import '../../scripts/lib/tools.js';

const lines = (findings) => findings.map((finding) => Number(finding.match(/[(:](\d+)/)[1]));

test('a newer method, static member or global is found, unless its use is guarded', (t) => {
  const newer = [
    '[1].toSorted();',
    'document.body.checkVisibility();',
    'AbortSignal.any([]);',
    'requestIdleCallback(() => 0);',
    'new CompressionStream("gzip");',
    'navigator.vibrate(1);',
  ];
  const fine = ['navigator.vibrate?.(1);', 'structuredClone([1].at(0));', 'document.body.replaceChildren();'];
  writeFileSync(join(ROOT, 'build/sample.ts'), [...newer, ...fine].join('\n'));
  t.after(() => rmSync(join(ROOT, 'build/sample.ts')));
  assert.deepEqual([...new Set(lines(tooNewInScripts(['build/sample.ts'])))], [1, 2, 3, 4, 5, 6]);
});

test('newer CSS is found, unless it has a fallback', () => {
  const newer = [
    'a { height: 100dvh }',
    'a { translate: 1px }',
    'a:has(b) { top: 0 }',
    '@container (width > 1px) { a { top: 0 } }',
    'a { color: color-mix(in srgb, red, blue) }',
    'a { --size: 1px; --size: 1cqw }',
  ];
  const fine = ['a { height: 100vh; height: 100dvh; inset: 0 }', '@supports (translate: 0) { a { translate: 1px } }'];
  assert.deepEqual(lines(tooNewInStyles([...newer, ...fine].join('\n'), 'sample.css')), [1, 2, 3, 4, 5, 6]);
});

test('no built style has a range in a media query', () => {
  const assets = readdirSync(join(ROOT, 'site/assets')).map((file) => `site/assets/${file}`);
  const built = ['dist/drop-in.js', 'dist/index.js', ...assets.filter((file) => /\.(css|js)$/.test(file))];
  const queries = built.flatMap((file) => readFileSync(join(ROOT, file), 'utf8').match(/@media[^{]*/g) ?? []);
  assert.ok(queries.length > 3);
  assert.deepEqual(
    queries.filter((query) => /[<>]/.test(query)),
    [],
  );
});

test('the wasm needs nothing that came after Chrome 96 and Safari 15', () => {
  const features = 'bulk-memory multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext'.split(
    ' ',
  );
  const isValid = (file, allowed) => {
    // The wasm lists its features, and wasm-opt would allow whatever is listed.
    const bare = join(ROOT, 'build/unlisted.wasm');
    execFileSync('wasm-opt', [join(ROOT, 'dist', file), '--all-features', '--strip-target-features', '-o', bare]);
    return spawnSync('wasm-opt', [bare, '--mvp-features', ...allowed.map((name) => `--enable-${name}`)]).status === 0;
  };
  for (const file of ['drop-in.wasm', 'golf-director.wasm'])
    assert.deepEqual([isValid(file, features), isValid(file, [])], [true, false], file);
});
