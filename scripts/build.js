/**
 * Builds the package into dist/ and the playable page into site/. wireit skips each step whose inputs are unchanged.
 * `--package` leaves out the page, and `--no-types` the declarations. `--dev` compiles a large wasm quickly.
 */

import { parseArgs } from 'node:util';
import { run } from './lib/shell.js';
import { needPackages, needRust } from './lib/tools.js';

const flag = /** @type {const} */ ({ type: 'boolean' });
const { values } = parseArgs({ options: { package: flag, dev: flag, 'no-types': flag } });

needPackages();
needRust();
const build = (/** @type {string} */ step) =>
  run('npm', ['run', '--silent', `build:${step}`], { PROFILE: values.dev ? 'dev' : 'release' });
build(values.package ? 'package' : 'site');
if (!values['no-types']) build('types');
