import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.js';

/** Every sentence that a player sees. */
export const CATALOGUE = 'src/words/en.json';
/** The groups that become TypeScript, and the source folder of each. `build.rs` turns the others into Rust. */
export const SCRIPT_GROUPS = { page: 'src/page', www: 'www/src' };

/** @returns {Record<string, string>} */
export const readCatalogue = () => JSON.parse(readFileSync(join(ROOT, CATALOGUE), 'utf8'));

export function rustMessages() {
  return Object.entries(readCatalogue()).filter(([key]) => !Object.hasOwn(SCRIPT_GROUPS, key.replace(/\..*/, '')));
}
