/** Measures the built package and page, and prints Markdown. `docs/performance.md` gives the method. */

import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { findCheckout } from './bench/checkout.js';
import { fail, run } from './lib/shell.js';

const SECTIONS = ['calls', 'reasons', 'luck', 'size', 'frames', 'moves', 'cpus'];
const NEED_THE_GAME = ['moves', 'cpus'];

const USAGE = `Usage: npm run bench -- [SECTION...] [--client DIR] [--quick] [--no-build]

  SECTION       ${SECTIONS.join(', ')}. Without any, all that can run.
  --client DIR  A checkout of golfgame, or its client folder. ${NEED_THE_GAME.join(' and ')} need it.
  --quick       Runs each section at a small size, to check that it works.
  --no-build    Measures dist/ and site/ as they are.`;

function readArguments() {
  try {
    const flag = /** @type {const} */ ({ type: 'boolean' });
    const options = { client: /** @type {const} */ ({ type: 'string' }), quick: flag, 'no-build': flag };
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  }
}

const { values, positionals } = readArguments();
const possible = SECTIONS.filter((name) => values.client !== undefined || !NEED_THE_GAME.includes(name));
const chosen = positionals.length > 0 ? positionals : possible;
for (const name of chosen) {
  if (!SECTIONS.includes(name)) fail(`There is no section called "${name}".\n\n${USAGE}`);
  if (!possible.includes(name)) fail(`The section "${name}" needs --client DIR.\n\n${USAGE}`);
}
const checkout = values.client === undefined ? undefined : findCheckout(values.client, chosen.includes('cpus'));
if (!values['no-build']) run('node', ['scripts/build.js']);

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of chosen) {
  // Sections import the package, so they are loaded only once it is built.
  const { measure } = await import(`./bench/${name}.js`);
  /** @type {string[][]} */
  const [header = [], ...rows] = await measure({ quick: values.quick, checkout });
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n${lines.join('\n')}`);
}
