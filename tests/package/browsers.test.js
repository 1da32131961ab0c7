// What is built must run in the browsers of the `browserslist`. The bundlers lower syntax, but add no missing API.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Linter } from 'eslint';
import compat from 'eslint-plugin-compat';
import { WASM_FEATURES } from '../../scripts/lib/browsers.js';
import { filesIn, ROOT } from '../../scripts/lib/shell.js';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const built = [...filesIn('dist'), ...filesIn('site/assets')].filter((file) => file !== 'dist/cli.js');

function missingApis(code) {
  const config = { plugins: { compat }, rules: { 'compat/compat': 'error' }, settings: { lintAllEsApis: true } };
  return new Linter().verify(code, config, 'built.js').map(({ message }) => message);
}

test('a newer global, or member of one, is found, unless its use is guarded', () => {
  for (const code of ['navigator.vibrate(1)', 'requestIdleCallback(() => 0)', 'new CompressionStream("gzip")'])
    assert.match(missingApis(code).join(), /is not supported in/, code);
  assert.deepEqual(missingApis('if (navigator.vibrate) navigator.vibrate(1); structuredClone([1].at(0));'), []);
});

test('no built script needs an API that a supported browser lacks', () => {
  const scripts = built.filter((file) => file.endsWith('.js'));
  assert.ok(scripts.length > 5);
  assert.deepEqual(
    scripts.flatMap((file) => missingApis(read(file)).map((message) => `${file}: ${message}`)),
    [],
  );
});

test('no built style has a range in a media query', () => {
  const styled = built.filter((file) => /\.(css|js)$/.test(file));
  const queries = styled.flatMap((file) => read(file).match(/@media[^{]*/g) ?? []);
  assert.ok(queries.length > 3);
  assert.deepEqual(
    queries.filter((query) => /[<>]/.test(query)),
    [],
  );
});

test('the wasm needs nothing that came after Chrome 96 and Safari 15', () => {
  const isValid = (file, features) =>
    spawnSync('wasm-opt', [join(ROOT, 'dist', file), '--mvp-features', ...features.map((name) => `--enable-${name}`)])
      .status === 0;
  for (const file of ['drop-in.wasm', 'golf-director.wasm'])
    assert.deepEqual([isValid(file, WASM_FEATURES), isValid(file, [])], [true, false], file);
});
