/** Ties the files of one build to each other, so that a cache or a half-made copy cannot mix two builds. */

import { createHash } from 'node:crypto';
import { filesIn, readText } from '../lib/shell.js';

const hash = createHash('sha256');
for (const file of filesIn('src/page').filter((path) => !/generated\/(version|facts)\.ts$/.test(path)))
  hash.update(file).update(readText(file, 'latin1'));

export const version = `${JSON.parse(readText('package.json')).version}+${hash.digest('hex').slice(0, 8)}`;

const name = Buffer.from(`golf-director ${version}`);
/**
 * An empty custom section whose name holds the version, for the loader to look for. It can follow any wasm module.
 * The format is section id 0, the section's length, and the name with its length. A length below 128 is one byte.
 */
export const versionSection = Buffer.from([0, name.length + 1, name.length, ...name]);
