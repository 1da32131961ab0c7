/** The differences that the game's maintainer has accepted, in a file for their repository. */

import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Change, create, edit } from '../changes.js';
import { Refusal } from '../errors.js';
import type { Finding } from './finding.js';

/** Outside our own folder, which a repository may ignore and an upgrade may replace. */
export const ACCEPTED_FILE = 'golf-director-accepted.json';

/** Each name, with the state in which it was accepted. */
export type Accepted = Map<string, string>;

/** It names the code too, so that an acceptance lapses when the method changes again. */
export const stateOf = ({ status, fingerprint }: Finding): string =>
  fingerprint ? `${status} ${fingerprint}` : status;

export function readAccepted(client: string): Accepted {
  const path = join(client, ACCEPTED_FILE);
  if (!existsSync(path)) return new Map();
  try {
    const names: unknown = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    const entries = names?.constructor === Object ? Object.entries(names) : undefined;
    if (entries?.every(([, state]) => typeof state === 'string')) return new Map(entries);
    throw new Error('it is not an object of strings');
  } catch (error) {
    throw new Refusal(`${path} cannot be read (${(error as Error).message}). Mend it, or delete it and accept again.`);
  }
}

export function saveAccepted(client: string, findings: Finding[]): Change {
  const path = join(client, ACCEPTED_FILE);
  const entries = findings.map((it) => [it.name, stateOf(it)]).sort();
  const text = `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
  return existsSync(path)
    ? edit(path, readFileSync(path, 'latin1'), text)
    : create(path, statSync(join(client, 'index.html')), Buffer.from(text));
}
