/** Works out every change before making any, so that a refusal leaves the folder untouched. */

import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { PageError, withDropIn, withoutDropIn } from './markup.js';

/** The last two are fetched only for a hint, or for offline play. */
const FILES = ['drop-in.js', 'drop-in.wasm', 'index.js', 'golf-director.wasm'];
const FOLDER = 'golf-director';

export interface Step {
  description: string;
  run(): void;
}

/** Latin-1 maps bytes to characters one to one, so any ASCII-based encoding survives the edit. */
function editPage(client: string, edit: (html: string) => string, description: string): Step[] {
  const path = join(client, 'index.html');
  if (!existsSync(path) || !statSync(path).isFile()) {
    throw new PageError(`There is no index.html in ${client}. Name the game's client folder.`);
  }
  const before = readFileSync(path, 'latin1');
  if (before.includes('\0')) throw new PageError('index.html looks like UTF-16. Save it as UTF-8.');
  const after = edit(before);
  const run = (): void => {
    const target = realpathSync(path);
    const draft = `${target}.golf-director`;
    // A copy keeps the page's mode, and the rename means that no reader sees half a page.
    copyFileSync(target, draft);
    writeFileSync(draft, after, 'latin1');
    renameSync(draft, target);
  };
  return after === before ? [] : [{ description, run }];
}

/** Files go first, so that the page never names a script that is not there. */
export function installSteps(client: string, dist: string): Step[] {
  const page = editPage(client, withDropIn, 'replace two script tags in index.html');
  const folder = join(client, FOLDER);
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new PageError(`${folder} is not a folder.`);
  const copies = FILES.flatMap((file): Step[] => {
    const [content, target] = [readFileSync(join(dist, file)), join(folder, file)];
    const exists = existsSync(target);
    if (exists && readFileSync(target).equals(content)) return [];
    const run = (): void => {
      mkdirSync(folder, { recursive: true });
      writeFileSync(target, content);
    };
    return [{ description: `${exists ? 'update' : 'add'} ${FOLDER}/${file}`, run }];
  });
  return [...copies, ...page];
}

/** Anything else that was put in our folder stays, and so then does the folder. */
export function uninstallSteps(client: string): Step[] {
  const folder = join(client, FOLDER);
  const remove = (file: string): Step => ({
    description: `remove ${FOLDER}/${file}`,
    run() {
      rmSync(join(folder, file));
      if (readdirSync(folder).length === 0) rmdirSync(folder);
    },
  });
  const page = editPage(client, withoutDropIn, 'restore two script tags in index.html');
  return [...page, ...FILES.filter((file) => existsSync(join(folder, file))).map(remove)];
}
