/** Installs every tool that the tests need, and prints the PATH that has them. */

import { needChromium, needFirefox, needPackages, needRust, needWasmPack, wantWebKit } from './lib/tools.js';

needPackages();
needRust();
needWasmPack();
const { LD_LIBRARY_PATH } = needFirefox();
await needChromium();
wantWebKit();
console.log(`export PATH="${process.env.PATH}"`);
if (LD_LIBRARY_PATH) console.log(`export LD_LIBRARY_PATH="${LD_LIBRARY_PATH}"`);
