import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from './shell.js';

export const LOADED_AT_START = ['drop-in.js', 'drop-in.wasm'];
export const LOADED_ON_REQUEST = ['index.js', 'golf-director.wasm'];

/** @param {string[]} files In dist/. @returns {number} */
export function gzippedBytes(files) {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(ROOT, 'dist', file)), { level: 9 }).length, 0);
}
