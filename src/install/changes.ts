/** Changes to files that are made all together or not at all. */

import {
  chmodSync,
  closeSync,
  ftruncateSync,
  lchownSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readlinkSync,
  rmdirSync,
  type Stats,
  symlinkSync,
  unlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { Refusal } from './errors.js';

/** Registers the way back from something that has just been done, or begun. */
type OnFailure = (undo: () => void) => void;

export interface Change {
  /** Unset for housekeeping that is not worth a line. */
  description?: string;
  apply(onFailure: OnFailure): void;
}

export function applyAll(changes: Change[]): void {
  const undos: (() => void)[] = [];
  try {
    for (const change of changes) change.apply((undo) => undos.unshift(undo));
  } catch (error) {
    const stuck = undos.flatMap((undo) => {
      try {
        undo();
        return [];
      } catch (failure) {
        return [(failure as Error).message];
      }
    });
    const { message } = error as Error;
    throw stuck.length === 0
      ? new Refusal(`${message}.`)
      : new Error(`${message}. These could not be undone:\n  ${stuck.join('\n  ')}`);
  }
}

/**
 * Writes into the file itself, so that its owner, its mode and any link or mount on it stay.
 * It is cut to length last: on a full disk, the old bytes still have their room.
 */
export function edit(path: string, before: string, after: string): Change {
  const overwrite = (text: string, opened?: () => void): void => {
    const file = openSync(path, 'r+');
    try {
      opened?.();
      writeFileSync(file, text, 'latin1');
      ftruncateSync(file, text.length);
    } finally {
      closeSync(file);
    }
  };
  return { apply: (onFailure) => overwrite(after, () => onFailure(() => overwrite(before))) };
}

/** A new file or, with no content, a folder. Whoever can read `model` can read it, whatever the user and the umask. */
export function create(path: string, model: Stats, content?: Buffer): Change {
  return {
    apply(onFailure) {
      if (content) closeSync(openSync(path, 'wx'));
      else mkdirSync(path);
      onFailure(() => (content ? unlinkSync : rmdirSync)(path));
      if (content) writeFileSync(path, content);
      imitate(path, model, content ? 0o666 : 0o7777);
    },
  };
}

/** A file, an empty folder, or a link and never what it points to. */
export function remove(path: string): Change {
  return {
    apply(onFailure) {
      const was = lstatSync(path);
      const target = was.isSymbolicLink() && readlinkSync(path);
      const content = was.isFile() && readFileSync(path);
      (was.isDirectory() ? rmdirSync : unlinkSync)(path);
      onFailure(() => {
        if (target) return symlinkSync(target, path);
        if (content) writeFileSync(path, content);
        else mkdirSync(path);
        imitate(path, was, 0o7777);
        utimesSync(path, was.atime, was.mtime);
      });
    },
  };
}

function imitate(path: string, { uid, gid, mode }: Stats, mask: number): void {
  // Only root may give a file away. Anyone else may still choose among their own groups.
  if (process.getuid?.() === 0) lchownSync(path, uid, gid);
  else if (process.getgroups?.().includes(gid)) lchownSync(path, -1, gid);
  chmodSync(path, mode & mask);
}
