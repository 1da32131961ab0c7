/** The losses that the game's maintainer has accepted, in a file for their repository. */

import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Change, create, edit } from '../changes.js';
import { Refusal } from '../errors.js';
import { readUtf8 } from '../text.js';

/** Outside our own folder, which a repository may ignore and an upgrade may replace. */
export const ACCEPTED_FILE = 'golf-director-accepted.json';

/** The file gives each name a state. Only the absence of something can need accepting, so other states are ignored. */
export function readAccepted(client: string): string[] {
  const path = join(client, ACCEPTED_FILE);
  if (!existsSync(path)) return [];
  try {
    const names: unknown = JSON.parse(readUtf8(path));
    const entries = names?.constructor === Object ? Object.entries(names) : undefined;
    if (!entries?.every(([, state]) => typeof state === 'string')) throw new Error('it is not an object of strings');
    return entries.flatMap(([name, state]) => (state === 'missing' ? name : []));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`${path} cannot be read (${(error as Error).message}). Mend it, or delete it and accept again.`);
  }
}

export function saveAccepted(client: string, names: string[]): Change {
  const path = join(client, ACCEPTED_FILE);
  const entries = names.map((name) => [name, 'missing']).sort();
  const text = `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
  return existsSync(path)
    ? edit(path, readFileSync(path, 'latin1'), text)
    : create(path, statSync(join(client, 'index.html')), Buffer.from(text));
}
