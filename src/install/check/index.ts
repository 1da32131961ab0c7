/** Gathers what is found, and judges it. */

import { applyAll } from '../changes.js';
import { readPage } from '../client.js';
import { Refusal } from '../errors.js';
import { readAccepted, saveAccepted } from './accepted.js';
import { clientFindings } from './evidence.js';
import type { Finding } from './finding.js';
import { tagsOf } from './html.js';
import { installFindings } from './installed.js';
import { pagePolicyFindings, serverPolicyFindings, servingFindings } from './server.js';

export interface Judged extends Finding {
  verdict: 'fail' | 'accepted' | 'note';
}

/** Only what is broken fails, and of that only the loss of a part can be accepted. */
function judge(findings: Finding[], accepted: string[]): Judged[] {
  return findings.map((finding) => {
    if (finding.cost === 'part-off')
      return { ...finding, verdict: accepted.includes(finding.name) ? 'accepted' : 'fail' };
    return { ...finding, verdict: finding.cost === 'off' || finding.cost === 'install' ? 'fail' : 'note' };
  });
}

/** All that `install` does not itself put right. */
function gameFindings(client: string, html: string): Finding[] {
  const tags = tagsOf(html);
  return [...servingFindings(client), ...pagePolicyFindings(tags), ...clientFindings(client, tags)];
}

export const mayBeAccepted = ({ cost }: Judged): boolean => cost === 'part-off';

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
    const choices = open.length > 0 ? `You can accept ${open.map(({ name }) => name).join(', ')}` : 'No part is lost';
    throw new Refusal(`'${stray}' cannot be accepted: only the loss of a part can. ${choices}.`);
  }
  const kept = open.filter(({ name, verdict }) => verdict === 'accepted' || names.includes(name));
  applyAll([
    saveAccepted(
      client,
      kept.map(({ name }) => name),
    ),
  ]);
  return judge(findings, readAccepted(client));
}

/** What the game itself would cost an install. */
export function checkBeforeInstall(client: string, html: string): Judged[] {
  return judge(gameFindings(client, html), readAccepted(client));
}
