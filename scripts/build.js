/**
 * Builds the package into dist/ and the playable page into site/. wireit skips each step whose inputs are unchanged.
 * `--package` leaves out the page, and `--dev` compiles a large wasm quickly.
 */

import { run } from './lib/shell.js';
import { needPackages, needRust } from './lib/tools.js';

needPackages();
needRust();
const PROFILE = process.argv.includes('--dev') ? 'dev' : 'release';
for (const step of process.argv.includes('--package') ? ['types'] : ['site', 'types'])
  run('npm', ['run', '--silent', `build:${step}`], { PROFILE });
