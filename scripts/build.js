/**
 * Builds the package into dist/ and the playable page into site/, skipping whatever has not changed.
 * `--package` leaves out the page, and `--no-types` the declarations.
 * `--dev` compiles the wasm quickly, and leaves it large.
 */

import { parseArgs } from 'node:util';
import { needPackages } from './lib/tools.js';
import { buildWasm } from './lib/wasm.js';

const flag = /** @type {const} */ ({ type: 'boolean' });
const { values } = parseArgs({ options: { package: flag, dev: flag, 'no-types': flag } });

needPackages();
buildWasm(values.dev ? 'dev' : 'release');
// Imported only now, since it needs the packages.
const { buildPackage, buildSite } = await import('./lib/bundle.js');
await buildPackage({ withTypes: !values['no-types'] });
if (!values.package) await buildSite();
