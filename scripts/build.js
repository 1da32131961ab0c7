/** Builds the package into dist/ and, without --package, the playable page into site/. */

import { buildPackage, buildSite } from './lib/bundle.js';
import { needPackages, needRust } from './lib/tools.js';
import { buildWasm } from './lib/wasm.js';

needPackages();
needRust();
buildWasm();
await buildPackage();
if (!process.argv.includes('--package')) await buildSite();
