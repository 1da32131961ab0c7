/** The game's client folder, and our place in it. */

import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { built } from './built.js';
import { Refusal } from './errors.js';
import { attribute } from './tags.js';

export const FOLDER = 'golf-director';
const LEAN_FILES = ['drop-in.js', 'drop-in.wasm', 'tuner.js', 'words.js', 'licences.txt'];
/** With what hints, the review and offline play need. */
const FILES = [...LEAN_FILES, 'index.js', ...built.chunks, 'golf-director.wasm', 'review.js', 'review-worker.js'];

/** Whether an install of this or any other version copied this file. */
export const isOurs = (file: string): boolean =>
  FILES.includes(file) || /^(chunk-\w+\.js|drop-in\.js\.map)$/.test(file);

/** Options whose part is in the files that a lean install leaves out. */
const NEED_ALL = ['hints', 'review'];

/** Latin-1 maps bytes to characters one to one, so any ASCII-based encoding survives an edit. */
export function readPage(client: string): { path: string; html: string } {
  const path = join(client, 'index.html');
  if (!existsSync(path) || !statSync(path).isFile()) {
    throw new Refusal(`There is no index.html in ${client}. Name the game's client folder.`);
  }
  const html = readFileSync(path, 'latin1');
  if (html.includes('\0')) throw new Refusal('index.html looks like UTF-16. Save it as UTF-8.');
  return { path, html };
}

/** The files that an install with this tag has. Unless `lean` is given, it stays as an earlier install was. */
export function filesFor(client: string, tag: string, lean?: boolean): string[] {
  const needy = NEED_ALL.find((name) => ![undefined, 'false'].includes(attribute(tag, `data-${name}`)));
  if (lean && needy) throw new Refusal(`data-${needy} needs the files that --lean leaves out. Add --no-${needy}.`);
  const has = (file: string): boolean => existsSync(join(client, FOLDER, file));
  const isLean = lean ?? (!needy && has('drop-in.js') && !has('golf-director.wasm'));
  return isLean ? LEAN_FILES : FILES;
}
