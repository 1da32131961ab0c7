/** Findings as text and as JSON. */

import { KNOWN_CLIENT } from '../../page/drop-in/contract/needs.js';
import { built } from '../built.js';
import { ACCEPTED_FILE } from './accepted.js';
import { type Judged, mayBeAccepted } from './index.js';

const ORDER: Judged['verdict'][] = ['fail', 'accepted', 'note'];
const MARGIN = 10;

export const failures = (findings: Judged[]): Judged[] => findings.filter(({ verdict }) => verdict === 'fail');

/** A line or more for each, the failures first. */
export function listed(findings: Judged[]): string {
  return ORDER.flatMap((verdict) => findings.filter((it) => it.verdict === verdict))
    .map(({ verdict, message }) => verdict.padEnd(MARGIN) + message.replaceAll('\n', `\n${' '.repeat(MARGIN)}`))
    .join('\n');
}

/** Empty if there is nothing to accept. */
export function howToAccept(client: string, findings: Judged[]): string {
  const names = failures(findings).filter(mayBeAccepted);
  if (names.length === 0) return '';
  const folder = /^[\w./:-]+$/.test(client) ? client : `'${client.replaceAll("'", "'\\''")}'`;
  return `To go on without what is lost, run this and commit ${ACCEPTED_FILE}:
  golf-director check ${folder} --accept ${names.map(({ name }) => name).join(',')}`;
}

export function asText(client: string, findings: Judged[]): string {
  const { length } = failures(findings);
  const fits =
    findings.length === 0 ? `the client has all that it needs, as in ${KNOWN_CLIENT}` : 'nothing needs your action';
  const summary =
    length === 0
      ? `Passed: golf-director ${built.version} is installed, and ${fits}.`
      : `Failed: ${length} ${length === 1 ? 'problem' : 'problems'}. ${howToAccept(client, findings)}`.trim();
  return [listed(findings), summary].filter(Boolean).join('\n\n');
}

export function asJson(findings: Judged[]): string {
  const ok = failures(findings).length === 0;
  return JSON.stringify({ ok, version: built.version, knownClient: KNOWN_CLIENT, findings }, null, 2);
}
