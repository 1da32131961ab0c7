import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from './inputs.js';
import { ROOT } from './shell.js';

/** Every sentence that a player sees, in a folder for each program that says it. */
export const CATALOGUE = 'src/words/en';
/** The folders that become TypeScript, and the source folder of each. `build.rs` turns `core` into Rust. */
export const SCRIPT_GROUPS = { page: 'src/page', www: 'www/src' };

/** @param {string} [group] @returns {Record<string, string>} */
export const readCatalogue = (group = '') =>
  Object.assign(
    {},
    ...filesIn(join(CATALOGUE, group)).map((file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'))),
  );
