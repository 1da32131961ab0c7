/** Measures the built package and page. Prints Markdown. `docs/performance.md` gives the method. */

import { cpus } from 'node:os';
import { run } from './lib/shell.js';

if (!process.argv.includes('--no-build')) run('node', ['scripts/build.js']);
const { engineRows } = await import('./bench/engine.js');
const { frameRows } = await import('./bench/frames.js');
const { gzippedBytes, LOADED_AT_START, LOADED_ON_REQUEST } = await import('./lib/sizes.js');

/** @param {string[]} header @param {(string | number)[][]} rows */
function table(header, rows) {
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n${lines.join('\n')}`);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
table(['Call', 'Median', 'p99'], await engineRows());
table(
  ['Files', 'Gzipped'],
  [LOADED_AT_START, LOADED_ON_REQUEST].map((files) => [
    files.join(' + '),
    `${(gzippedBytes(files) / 1000).toFixed(1)} KB`,
  ]),
);
table(['CPU slowed four times', 'Frames', 'Work within 16.7 ms', 'Work p99', 'Not dropped'], await frameRows());
