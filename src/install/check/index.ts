/** Gathers what is found, and judges it. */

import { applyAll } from '../changes.js';
import { readPage } from '../client.js';
import { Refusal } from '../errors.js';
import { type Accepted, readAccepted, saveAccepted, stateOf } from './accepted.js';
import { clientFindings } from './evidence.js';
import type { Finding } from './finding.js';
import { tagsOf } from './html.js';
import { installFindings } from './installed.js';
import { pagePolicyFindings, serverPolicyFindings, servingFindings } from './server.js';

export interface Judged extends Finding {
  verdict: 'fail' | 'accepted' | 'note';
}

function judge(findings: Finding[], accepted: Accepted): Judged[] {
  return findings.map((finding) => {
    if (finding.cost === 'none' || finding.cost === 'slower') return { ...finding, verdict: 'note' };
    const state = finding.cost === 'install' ? undefined : accepted.get(finding.name);
    if (state === stateOf(finding)) return { ...finding, verdict: 'accepted' };
    const lapse = state === undefined ? '' : ' It has changed again since you accepted it.';
    return { ...finding, message: finding.message + lapse, verdict: 'fail' };
  });
}

/** All that `install` does not itself put right. */
function gameFindings(client: string, html: string): Finding[] {
  const tags = tagsOf(html);
  return [...servingFindings(client), ...pagePolicyFindings(tags), ...clientFindings(client, html, tags)];
}

export const mayBeAccepted = ({ verdict, cost }: Judged): boolean => verdict !== 'note' && cost !== 'install';

/** Accepts the named findings first. Acceptances that no longer apply are then dropped from the file. */
export function check(client: string, dist: string, names: string[]): Judged[] {
  const { html } = readPage(client);
  const findings = [
    ...installFindings(client, html, dist),
    ...serverPolicyFindings(client),
    ...gameFindings(client, html),
  ];
  const judged = judge(findings, readAccepted(client));
  if (names.length === 0) return judged;

  const open = judged.filter(mayBeAccepted);
  const stray = names.find((name) => !open.some((it) => it.name === name));
  if (stray) {
    const choices = open.length > 0 ? `You can accept ${open.map(({ name }) => name).join(', ')}` : 'Nothing needs it';
    throw new Refusal(`'${stray}' is not a difference that can be accepted. ${choices}.`);
  }
  const kept = open.filter(({ name, verdict }) => verdict === 'accepted' || names.includes(name));
  applyAll([saveAccepted(client, kept)]);
  return judge(findings, readAccepted(client));
}

/** What the game itself would cost an install. */
export function checkBeforeInstall(client: string, html: string): Judged[] {
  return judge(gameFindings(client, html), readAccepted(client));
}
