/** Ties the files of one build to each other, so that a cache or a half-made copy cannot mix two builds. */

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE } from './catalogue.js';
import { filesIn, hashOf } from './inputs.js';
import { ROOT } from './shell.js';
import { GENERATED } from './wasm.js';

/** Writes the version that the scripts import: the package's, and a hash of what is built. @returns {string} */
export function writeVersion() {
  const sources = filesIn('src/page').filter((file) => !file.startsWith('src/page/generated/'));
  const build = hashOf([
    ...sources,
    ...filesIn(CATALOGUE),
    'build/lean/engine_bg.wasm',
    'build/full/engine_bg.wasm',
  ]).slice(0, 8);
  const version = `${JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version}+${build}`;
  writeFileSync(
    join(GENERATED, 'version.ts'),
    `/** The package's version, a plus sign, and a hash of its build. */\nexport const version: string = '${version}';\n`,
  );
  return version;
}

/**
 * An empty custom section whose name holds the version, for the loader to look for. It can follow any wasm module.
 * The format is section id 0, the section's length, and the name with its length. A length below 128 is one byte.
 * @param {string} version
 */
export function versionSection(version) {
  const name = Buffer.from(`golf-director ${version}`);
  return Buffer.from([0, name.length + 1, name.length, ...name]);
}
