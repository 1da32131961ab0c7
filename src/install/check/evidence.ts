/** Answers from a client's files what the drop-in would ask of its page. */

import type { AnyNode } from 'acorn';
import { differences, type Evidence, mentions } from '../../page/drop-in/contract/differences.js';
import { fingerprint } from '../../page/drop-in/contract/fingerprint.js';
import type { Need } from '../../page/drop-in/contract/need.js';
import { type Finding, finding } from './finding.js';
import { Globals, isFunction, pathOf } from './globals.js';
import { mayMatch, type Tag } from './html.js';
import { Sources } from './sources.js';

const OWNERS = ['game', 'cardAnimations'];

const unreadable = (reason: string): Finding =>
  finding('client.scripts', 'unknown', 'unknown', `${reason} The client was not compared with the one that we know.`);

export function clientFindings(client: string, html: string, tags: Tag[]): Finding[] {
  const sources = new Sources(client, html, tags);
  if (sources.faults.length > 0) return [unreadable(sources.faults.join(' '))];
  const globals = new Globals(sources.scripts);
  const owners = new Map(OWNERS.map((name) => [name, globals.instance(name)]));
  const unread = OWNERS.find((name) => !owners.get(name));
  const hasEveryScript = sources.scripts.length > 0 && sources.absentScripts.length === 0;
  // Without an object, each of its members is missing too, which need not be said.
  if (unread && !globals.has(unread) && hasEveryScript)
    return differences({ has: () => false, source: () => '' }).filter(({ name }) => name === `window.${unread}`);
  if (unread) return [unreadable(`No script that index.html loads sets window.${unread} to an instance of its class.`)];

  const memberAt = (name: string) => {
    const [owner = '', key = ''] = name.split('.');
    return owners.get(owner)?.members.get(key);
  };
  const has = ({ name, kind, spelt }: Need): boolean => {
    if (spelt) return mentions(owners.get('game')?.code ?? '', spelt);
    if (kind === 'markup') return mayMatch(tags, name);
    if (kind === 'style') return sources.selectors === undefined || mentions(sources.selectors, name);
    if (kind === 'global') return hasGlobal(name.replace('window.', ''), globals, sources);
    const value = memberAt(name)?.value;
    if (!value) return false;
    return kind === 'method' ? isFunction(value) : kind === 'field' || mayBeElement(value, tags);
  };
  const evidence: Evidence = { has, source: ({ name }) => memberAt(name)?.source ?? '' };
  return differences(evidence).map((it) =>
    it.status === 'changed' ? { ...it, fingerprint: fingerprint(memberAt(it.name)?.source ?? '') } : it,
  );
}

/** A library assigns itself to whatever it is handed as the global object, and may be on another server. */
function hasGlobal(name: string, globals: Globals, { scripts, absentScripts }: Sources): boolean {
  const isLibrary = (text: string): boolean => text.includes('define.amd') && mentions(text, `.${name}`);
  return (
    globals.has(name) || scripts.some(({ text }) => isLibrary(text)) || absentScripts.some((it) => it.includes(name))
  );
}

/** False if it is looked up by an id or a class that the page does not have. */
function mayBeElement(value: AnyNode, tags: Tag[]): boolean {
  if (value.type === 'ChainExpression') return mayBeElement(value.expression, tags);
  if (value.type !== 'CallExpression') return value.type !== 'Literal';
  const [argument] = value.arguments;
  const method = pathOf(value.callee).split('.').at(-1);
  if (argument?.type !== 'Literal') return true;
  if (method === 'getElementById') return mayMatch(tags, `#${argument.value}`);
  return method !== 'querySelector' || mayMatch(tags, `${argument.value}`);
}
