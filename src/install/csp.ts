/** The Content-Security-Policy of the server that stands beside the client. */

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Change, edit } from './changes.js';
import { Refusal } from './errors.js';

const SOURCE = 'server/middleware/security.py';
const TOKEN = " 'wasm-unsafe-eval'";
/** Tells `uninstall` that the token is ours, and not the owner's. */
const MARK = '  # wasm-unsafe-eval is for golf-director';
/** The directive as a string on a line of its own, where a comment can follow it. */
const DIRECTIVE = /^(?<start>[ \t]*f?"script-src [^"\r\n]*)(?<end>",?[ \t]*(?:#.*)?)$/gm;
const BY_HAND = `The server must allow WebAssembly. In ${SOURCE}, change
  script-src 'self'
to
  script-src 'self'${TOKEN}`;

/** What to do about the policy, and what to tell the owner. */
export interface PolicyWork {
  changes: Change[];
  note?: string;
}

function findDirective(client: string) {
  const path = join(client, '..', SOURCE);
  const text = existsSync(path) ? readFileSync(path, 'latin1') : '';
  const [match, another] = text.matchAll(DIRECTIVE);
  if (!match?.groups || another) return undefined;
  const { 0: line, index, groups } = match;
  const place = `${path}:${text.slice(0, index).split('\n').length}`;
  const changeTo = (replacement: string, description: string): Change => ({
    ...edit(path, text, text.slice(0, index) + replacement + text.slice(index + line.length)),
    description: `${description} in ${place}`,
  });
  return { line, start: groups.start ?? '', end: groups.end ?? '', place, changeTo };
}

export const allowsWasm = (directive: string): boolean => /'(wasm-)?unsafe-eval'/.test(directive);

/** The server's `script-src`, and the file and line that it is on. */
export function policyOf(client: string): { directive: string; place: string } | undefined {
  const found = findDirective(client);
  return found && { directive: found.start, place: found.place };
}

export function allowWasm(client: string, mayChange: boolean): PolicyWork {
  const directive = findDirective(client);
  if (!directive && mayChange)
    throw new Refusal(`--csp found no single script-src line in ${join(client, '..', SOURCE)}.`);
  if (!directive) return { changes: [], note: BY_HAND };
  const { line, start, end, place, changeTo } = directive;
  if (allowsWasm(start)) return { changes: [] };
  if (mayChange) {
    return { changes: [changeTo(start + TOKEN + end + MARK, 'allow WebAssembly')], note: 'Restart the server.' };
  }
  const [before, after] = [line, start + TOKEN + end].map((text) => text.trim());
  const note = `The server refuses WebAssembly. Run this again with --csp, or in ${place} change
  ${before}
to
  ${after}`;
  return { changes: [], note };
}

export function restorePolicy(client: string): PolicyWork {
  const directive = findDirective(client);
  if (!directive?.start.includes(TOKEN)) return { changes: [] };
  const { start, end, place, changeTo } = directive;
  if (!end.includes(MARK)) return { changes: [], note: `${place} still has${TOKEN}, which was not added by --csp.` };
  const change = changeTo(start.replace(TOKEN, '') + end.replace(MARK, ''), 'refuse WebAssembly again');
  return { changes: [change], note: 'Restart the server.' };
}
