/** Works out every change before any is made. */

import { existsSync, lstatSync, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Change, create, edit, remove } from './changes.js';
import { checkBeforeInstall } from './check/index.js';
import { failures, howToAccept, listed } from './check/report.js';
import { FOLDER, filesFor, isOurs, readPage } from './client.js';
import { allowWasm, restorePolicy } from './csp.js';
import { Refusal } from './errors.js';
import { dropInTag, type TagOptions, withDropIn, withoutDropIn } from './markup.js';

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

/** The page goes after the files, so that it never names a script that is not there. */
export function installJob(client: string, dist: string, options: InstallOptions): Job {
  const { path, html } = readPage(client);
  const after = withDropIn(html, options.tag);
  const files = filesFor(client, dropInTag(after) ?? '', options.lean);
  const findings = checkFirst(client, after);
  const policy = allowWasm(client, options.csp);
  const description = dropInTag(html)
    ? "update the drop-in's tag in index.html"
    : 'replace two script tags in index.html';
  const page = after === html ? [] : [described(description, edit(path, html, after))];
  const changes = [...copies(client, dist, files, statSync(path)), ...page, ...policy.changes];
  return { changes, notes: [...job(client, changes, policy.note).notes, ...findings] };
}

/** Refuses an install that could not start. Anything less is the owner's to weigh, so it is only reported. */
function checkFirst(client: string, html: string): string[] {
  const findings = checkBeforeInstall(client, html).filter(({ cost }) => cost !== 'none');
  const fatal = failures(findings).filter(({ cost }) => cost === 'off');
  if (fatal.length > 0) throw new Refusal(`The drop-in would not start in this game.\n\n${listed(fatal)}\n`);
  if (findings.length === 0) return [];
  return [`golf-director check says:\n${listed(findings)}`, howToAccept(client, findings)].filter(Boolean);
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
    return found ? [...changes, ...removals(folder, files)] : [create(folder, statSync(client)), ...changes];
  }
  if (changes.length === 0) return [];
  throw new Refusal(`${folder} is a link, and nothing is written through one. Remove it, or update what it points to.`);
}

function removals(folder: string, wanted: string[]): Change[] {
  return readdirSync(folder)
    .filter((file) => isOurs(file) && !wanted.includes(file) && !entry(join(folder, file))?.isDirectory())
    .map((file) => described(`remove ${FOLDER}/${file}`, remove(join(folder, file))));
}

/** Anything else that was put in our folder stays, and so then does the folder. */
export function uninstallJob(client: string): Job {
  const { path, html } = readPage(client);
  const after = withoutDropIn(html);
  const page = after === html ? [] : [described('restore two script tags in index.html', edit(path, html, after))];
  const folder = join(client, FOLDER);
  const files = entry(folder)?.isDirectory() ? removals(folder, []) : [];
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
