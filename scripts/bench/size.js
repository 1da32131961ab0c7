/** What a player downloads. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from '../lib/shell.js';
import { sum } from './statistics.js';

export const LOADED_AT_START = ['drop-in.js', 'drop-in.wasm'];

const read = (/** @type {string} */ file) => readFileSync(join(DIST, file));
export const gzippedBytes = (/** @type {string[]} */ files) =>
  sum(files.map((file) => gzipSync(read(file), { level: 9 }).length));
const kilobytes = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1)} KB`;

export function measure() {
  const chunks = readdirSync(DIST).filter((file) => /^chunk-\w+\.js$/.test(file));
  const imported = ['index.js', ...chunks, 'golf-director.wasm'];
  const rows = [LOADED_AT_START, imported, ['table.js'], ['review.js', 'review-worker.js'], ['tuner.js']].map(
    (files) => [
      files.map((file) => `\`${file}\``).join(', '),
      kilobytes(sum(files.map((file) => read(file).length))),
      kilobytes(gzippedBytes(files)),
    ],
  );
  return [['Files', 'Uncompressed', 'Gzipped'], ...rows];
}
