/**
 * Runs the everyday tests or, with `--slow`, the rest. Given a NAME, it runs only the tests whose file or title has
 * that name, on a development build.
 */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { filesIn } from './lib/inputs.js';
import { attempt, fail, ROOT, run } from './lib/shell.js';
import { needChromium, needFirefox, needRust, needWasmPack, wantWebKit } from './lib/tools.js';

const { values, positionals } = parseArgs({ options: { slow: { type: 'boolean' } }, allowPositionals: true });
const name = positionals.join(' ');
const namePattern = name.replace(/[^\w\s]/g, '\\$&');

/** @param {string} file */
const read = (file) => readFileSync(join(ROOT, file), 'utf8');
/** @param {string} file */
const hasTitle = (file) =>
  read(file)
    .match(/\btest\(\s*.*/g)
    ?.some((title) => title.toLowerCase().includes(name.toLowerCase()));
/** @param {string} file */
const hasRustTest = (file) =>
  [...read(file).matchAll(/#\[\w*test\]\s*(?:#.*\s*)?(?:async )?fn (\w+)/g)].some(([, test]) =>
    `${file.split('/').at(-1)?.replace('.rs', '')}::${test}`.includes(name),
  );

const tests = filesIn('tests');
const rustFiles = [...tests, ...filesIn('src')].filter((file) => file.endsWith('.rs'));
const isSlow = (/** @type {string} */ file) => file.startsWith('tests/package/');
const nodeFiles = tests.filter((file) => file.endsWith('.test.js') && isSlow(file) === !!values.slow);
const browserFiles = tests.filter((file) => file.endsWith('.spec.js'));

function native() {
  needRust();
  const selection = name || values.slow ? ['--lib', '--tests', name, '--', ...(values.slow ? ['--ignored'] : [])] : [];
  return attempt('cargo', ['test', '--locked', '--quiet', ...selection]);
}

function firefox() {
  needRust();
  needWasmPack();
  return attempt('wasm-pack', ['test', '--headless', '--firefox', '--test', 'web', ...positionals], needFirefox());
}

async function node() {
  const named = nodeFiles.filter((file) => file.includes(name));
  const selection = named.length > 0 ? named : [`--test-name-pattern=/${namePattern}/i`, ...nodeFiles.filter(hasTitle)];
  return attempt('node', ['--test', '--test-concurrency=2', '--test-reporter=spec', ...selection]);
}

async function browser() {
  const environment = { CHROMIUM: await needChromium() };
  if (!values.slow) {
    const selection = name ? ['--grep', namePattern, '--pass-with-no-tests'] : [];
    return attempt('playwright', ['test', '--grep-invert', '@slow', ...selection], environment);
  }
  wantWebKit();
  const selection = ['--grep', `(?=.*@slow)(?=.*${namePattern})`, ...(name ? ['--pass-with-no-tests'] : [])];
  const { LD_LIBRARY_PATH } = needFirefox();
  return attempt('playwright', ['test', ...selection], { ...environment, FIREFOX_LIBRARIES: LD_LIBRARY_PATH });
}

const mayMatch = (/** @type {string} */ file) => file.includes(name) || hasTitle(file);
const suites = [
  rustFiles.some((file) => file !== 'tests/web.rs' && hasRustTest(file)) && native,
  !values.slow && hasRustTest('tests/web.rs') && firefox,
  nodeFiles.some(mayMatch) && node,
  browserFiles.some(mayMatch) && browser,
].filter((suite) => suite !== false);
if (suites.length === 0) fail(`No test has "${name}" in its file name or title.`);

if (suites.includes(node) || suites.includes(browser)) {
  run('node', ['scripts/build.js', ...(name && !values.slow ? ['--dev'] : [])]);
}
const results = [];
for (const suite of suites) {
  const started = performance.now();
  const passed = await suite();
  results.push({ suite: suite.name, passed, seconds: Math.round((performance.now() - started) / 1000) });
}
console.table(results);
if (results.some(({ passed }) => !passed)) fail('Some tests failed.');
