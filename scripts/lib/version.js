/** Ties the files of one build to each other, so that a cache or a half-made copy cannot mix two builds. */

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT } from './shell.js';
import { GENERATED } from './wasm.js';

/** What wasm-bindgen calls the module that the wasm imports from. */
const IMPORTS = './engine_bg.js';

/** @param {string} path From the root. */
const read = (path) => readFileSync(join(ROOT, path));

/**
 * Writes the version that the scripts import: the package's, and a hash of what is built.
 * @returns {{ version: string, stamp(text: string): string }} `stamp` names a wasm's or its glue's imports after the hash.
 */
export function writeVersion() {
  const sources = readdirSync(join(ROOT, 'src/page'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|css)$/.test(file) && !file.startsWith('generated'))
    .sort();
  const hash = createHash('sha256');
  for (const file of sources) hash.update(read(`src/page/${file}`));
  for (const name of ['lean', 'full']) hash.update(read(`build/${name}/engine_bg.wasm`));
  const build = hash.digest('hex').slice(0, 8);
  const version = `${JSON.parse(read('package.json').toString()).version}+${build}`;
  writeFileSync(
    join(GENERATED, 'version.ts'),
    `/** The package's version, a plus sign, and a hash of its build. */\nexport const version: string = '${version}';\n`,
  );

  // Of the same length, so that no size or offset in the wasm changes.
  const name = `build-${build}`.padEnd(IMPORTS.length);
  /** @param {string} text */
  const stamp = (text) =>
    text.includes(IMPORTS) ? text.replaceAll(IMPORTS, name) : fail(`wasm-bindgen no longer imports from ${IMPORTS}.`);
  return { version, stamp };
}
