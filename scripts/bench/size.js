/** What a player downloads. */

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../lib/shell.js';
import { gzippedBytes, LOADED_AT_START, LOADED_ON_REQUEST } from '../lib/sizes.js';
import { sum } from './statistics.js';

const kilobytes = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1)} KB`;

export function measure() {
  const rows = [LOADED_AT_START, LOADED_ON_REQUEST, ['review.js', 'review-worker.js'], ['tuner.js']].map((files) => [
    files.map((file) => `\`${file}\``).join(', '),
    kilobytes(sum(files.map((file) => statSync(join(ROOT, 'dist', file)).size))),
    kilobytes(gzippedBytes(files)),
  ]);
  return [['Files', 'Uncompressed', 'Gzipped'], ...rows];
}
