/** Tells whether the inputs of a build step have changed, by their contents. */

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.js';

/** @param {string} path A file or a folder, from the root. @returns {string[]} */
export function filesIn(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}

/** @param {string[]} files From the root. @param {string} [settings] Whatever else the result depends on. */
export function hashOf(files, settings = '') {
  const hash = createHash('sha256').update(settings);
  for (const file of files) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex').slice(0, 16);
}

/**
 * Does the work, unless its result is there and was made from the same inputs.
 * @param {string} result A folder in the root. @param {string} inputs A hash. @param {() => Promise<void>} work
 */
export async function unlessCurrent(result, inputs, work) {
  const record = join(ROOT, 'build', `${result}.hash`);
  if (existsSync(join(ROOT, result)) && existsSync(record) && readFileSync(record, 'utf8') === inputs) return;
  rmSync(record, { force: true });
  await work();
  mkdirSync(join(ROOT, 'build'), { recursive: true });
  writeFileSync(record, inputs);
}
