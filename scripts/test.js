/**
 * Runs the everyday tests or, with `--slow`, the rest. `npm test -- SUITE ARGUMENTS` runs one suite on a development
 * build, and gives the arguments to its runner.
 */

import { attempt, fail, filesIn, run } from './lib/shell.js';
import { needChromium, needFirefox, needRust, needWasmPack, wantWebKit } from './lib/tools.js';

const isSlow = process.argv[2] === '--slow';
const [only, ...filter] = process.argv.slice(isSlow ? 3 : 2);

function native() {
  const slow = isSlow ? ['--tests', '--', '--ignored'] : [];
  return attempt('cargo', ['test', '--locked', '--quiet', ...filter, ...slow]);
}

function firefox() {
  needWasmPack();
  // wasm-pack builds in the dev profile first, and would then build again in the test profile.
  const cargo = ['--test=web', '--profile=dev', ...filter];
  return attempt('wasm-pack', ['test', '--headless', '--firefox', ...cargo], needFirefox());
}

function node() {
  const isMine = (/** @type {string} */ file) => file.endsWith('.test.js') && file.includes('/package/') === isSlow;
  const files = filter.some((argument) => argument.endsWith('.js')) ? [] : filesIn('tests').filter(isMine);
  return attempt('node', ['--test', '--test-concurrency=2', '--test-reporter=spec', ...filter, ...files]);
}

async function browser() {
  if (isSlow) wantWebKit();
  const tools = { CHROMIUM: await needChromium(), FIREFOX_LIBRARIES: isSlow ? needFirefox().LD_LIBRARY_PATH : '' };
  return attempt('playwright', ['test', `--project=${isSlow ? 'slow' : 'everyday'}`, ...filter], tools);
}

const all = isSlow ? [native, node, browser] : [native, firefox, node, browser];
const suites = all.filter(({ name }) => name === (only ?? name));
if (suites.length === 0) fail(`"${only}" is not a suite. The suites are ${all.map(({ name }) => name).join(', ')}.`);

if (suites.includes(node) || suites.includes(browser))
  run('node', ['scripts/build.js', ...(only && !isSlow ? ['--dev'] : [])]);
needRust();
const results = [];
for (const suite of suites) {
  const started = performance.now();
  const passed = await suite();
  results.push({ suite: suite.name, passed, seconds: Math.round((performance.now() - started) / 1000) });
}
console.table(results);
if (results.some(({ passed }) => !passed)) fail('Some tests failed.');
