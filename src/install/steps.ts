/** Works out every change before any is made. */

import { existsSync, lstatSync, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { built } from './built.js';
import { type Change, create, edit, remove } from './changes.js';
import { allowWasm, restorePolicy } from './csp.js';
import { Refusal } from './errors.js';
import { dropInTag, type TagOptions, withDropIn, withoutDropIn } from './markup.js';
import { attribute } from './tags.js';

const FOLDER = 'golf-director';
const FILES = [...built.leanFiles, ...built.otherFiles];
/** Options whose part is in the files that a lean install leaves out. */
const NEED_ALL = ['hints', 'review'];

export interface InstallOptions {
  tag: TagOptions;
  /** Unset to stay as an earlier install was. */
  lean: boolean | undefined;
  csp: boolean;
}

export interface Job {
  changes: Change[];
  /** What is left for the owner to do. */
  notes: string[];
}

const entry = (path: string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false });
const described = (description: string, change: Change): Change => ({ ...change, description });
const kilobytes = ({ length }: Buffer): string => `${Math.ceil(length / 1000)} KB`;

/** Latin-1 maps bytes to characters one to one, so any ASCII-based encoding survives the edit. */
function readPage(client: string): { path: string; html: string } {
  const path = join(client, 'index.html');
  if (!existsSync(path) || !statSync(path).isFile()) {
    throw new Refusal(`There is no index.html in ${client}. Name the game's client folder.`);
  }
  const html = readFileSync(path, 'latin1');
  if (html.includes('\0')) throw new Refusal('index.html looks like UTF-16. Save it as UTF-8.');
  return { path, html };
}

/** The page goes after the files, so that it never names a script that is not there. */
export function installJob(client: string, dist: string, options: InstallOptions): Job {
  const { path, html } = readPage(client);
  const after = withDropIn(html, options.tag);
  const files = isLean(client, dropInTag(after) ?? '', options.lean) ? built.leanFiles : FILES;
  const policy = allowWasm(client, options.csp);
  const description = dropInTag(html)
    ? "update the drop-in's tag in index.html"
    : 'replace two script tags in index.html';
  const page = after === html ? [] : [described(description, edit(path, html, after))];
  return job(client, [...copies(client, dist, files, statSync(path)), ...page, ...policy.changes], policy.note);
}

function isLean(client: string, tag: string, asked: boolean | undefined): boolean {
  const needy = NEED_ALL.find((name) => ![undefined, 'false'].includes(attribute(tag, `data-${name}`)));
  if (asked && needy) throw new Refusal(`data-${needy} needs the files that --lean leaves out. Add --no-${needy}.`);
  const has = (file: string): boolean => existsSync(join(client, FOLDER, file));
  return asked ?? (!needy && has('drop-in.js') && !has('golf-director.wasm'));
}

function copies(client: string, dist: string, files: string[], page: Stats): Change[] {
  const folder = join(client, FOLDER);
  const found = entry(folder);
  if (found && !found.isDirectory() && !found.isSymbolicLink()) throw new Refusal(`${folder} is not a folder.`);
  const changes = files.flatMap((file): Change[] => {
    const [content, target] = [readFileSync(join(dist, file)), join(folder, file)];
    if (entry(target)?.isDirectory()) throw new Refusal(`${target} is a folder.`);
    if (existsSync(target) && readFileSync(target).equals(content)) return [];
    const copy = create(target, page, content);
    return entry(target)
      ? [remove(target), described(`update ${FOLDER}/${file}`, copy)]
      : [described(`add ${FOLDER}/${file} (${kilobytes(content)})`, copy)];
  });
  if (!found?.isSymbolicLink()) {
    const unwanted = FILES.filter((file) => !files.includes(file));
    return [...(found ? [] : [create(folder, statSync(client))]), ...changes, ...removals(folder, unwanted)];
  }
  if (changes.length === 0) return [];
  throw new Refusal(`${folder} is a link, and nothing is written through one. Remove it, or update what it points to.`);
}

function removals(folder: string, files: string[]): Change[] {
  return files
    .filter((file) => entry(join(folder, file))?.isDirectory() === false)
    .map((file) => described(`remove ${FOLDER}/${file}`, remove(join(folder, file))));
}

/** Anything else that was put in our folder stays, and so then does the folder. */
export function uninstallJob(client: string): Job {
  const { path, html } = readPage(client);
  const after = withoutDropIn(html);
  const page = after === html ? [] : [described('restore two script tags in index.html', edit(path, html, after))];
  const folder = join(client, FOLDER);
  const files = entry(folder)?.isDirectory() ? removals(folder, FILES) : [];
  if (files.length > 0 && files.length === readdirSync(folder).length) files.push(remove(folder));
  if (entry(folder)?.isSymbolicLink()) files.push(described(`remove the link ${FOLDER}`, remove(folder)));
  const policy = restorePolicy(client);
  return job(client, [...page, ...files, ...policy.changes], policy.note);
}

function job(client: string, changes: Change[], note: string | undefined): Job {
  const isInImage = changes.length > 0 && existsSync(join(client, '..', 'Dockerfile'));
  const docker = 'A Docker image has its own copy of these files: build it again.';
  return { changes, notes: [...(note ? [note] : []), ...(isInImage ? [docker] : [])] };
}
