/** Answers from a client's files what the drop-in would ask of its page. */

import type { AnyNode } from 'acorn';
import { differences, type Evidence, mentions } from '../../page/drop-in/contract/differences.js';
import { fingerprint, tokensOf } from '../../page/drop-in/contract/fingerprint.js';
import { namesIn } from '../settings.js';
import { type Finding, finding } from './finding.js';
import { Globals, isFunction, pathOf } from './globals.js';
import { mayMatch, type Tag } from './html.js';
import { replacedFindings } from './replaced.js';
import { Sources } from './sources.js';

const OWNERS = ['game', 'cardAnimations'];

const aboutScripts = (cost: Finding['cost'], message: string): Finding =>
  finding('client.scripts', 'unknown', cost, message);

export function clientFindings(client: string, tags: Tag[]): Finding[] {
  const { scripts, faults, absent, isWhole } = new Sources(client, tags);
  const globals = new Globals(scripts);
  const unread = OWNERS.find((name) => !globals.instance(name));
  if (unread && faults.length > 0) return [aboutScripts('off', faults.join(' '))];
  if (unread && !globals.has(unread) && absent.length > 0)
    return [aboutScripts('install', `No script sets window.${unread}, and the folder lacks ${absent.join(', ')}.`)];
  // A script on another server, or a function that makes the object, may well give all that is needed.
  if (unread && (globals.has(unread) || !isWhole)) {
    const reason = `No script in the folder sets window.${unread} to an instance of its class`;
    return [aboutScripts('unknown', `${reason}, so the client was not compared with the one that we know.`)];
  }

  const evidence = evidenceOf(globals, tags);
  const options = tags.find(({ attributes }) => attributes.get('src')?.includes('/drop-in.js'))?.attributes;
  const keepsOurs = ![undefined, 'false'].includes(options?.get('data-keep-ours'));
  const found = differences(evidence, keepsOurs);
  const isFatal = found.some(({ cost }) => cost === 'off');
  const notes = isFatal || keepsOurs ? [] : replacedFindings(evidence, namesIn(options?.get('data-without') ?? ''));
  const withFingerprint = (it: Finding): Finding =>
    it.status === 'changed' ? { ...it, fingerprint: fingerprint(tokensOf(evidence.source(it.name) ?? '')) } : it;
  return [...found, ...notes].map(withFingerprint).concat(faults.map((fault) => aboutScripts('unknown', fault)));
}

function evidenceOf(globals: Globals, tags: Tag[]): Evidence {
  const owners = new Map(OWNERS.map((name) => [name, globals.instance(name)]));
  const memberAt = (name: string) => {
    const [owner = '', key = ''] = name.split('.');
    return owners.get(owner)?.members.get(key);
  };
  return {
    has({ name, kind, spelt }) {
      if (spelt) return mentions(owners.get('game')?.code ?? '', spelt);
      if (kind === 'global') return globals.has(name.replace('window.', ''));
      const value = memberAt(name)?.value;
      if (!value) return false;
      return kind === 'method' ? isFunction(value) : kind === 'field' || mayBeElement(value, tags);
    },
    source: (name) => (isFunction(memberAt(name)?.value) ? memberAt(name)?.source : undefined),
  };
}

/** False if it is looked up by an id or a class that the page does not have. */
function mayBeElement(value: AnyNode, tags: Tag[]): boolean {
  if (value.type === 'ChainExpression') return mayBeElement(value.expression, tags);
  if (value.type !== 'CallExpression') return value.type !== 'Literal';
  const [argument] = value.arguments;
  const method = value.callee.type === 'MemberExpression' ? pathOf(value.callee.property) : '';
  if (argument?.type !== 'Literal') return true;
  if (method === 'getElementById') return mayMatch(tags, `#${argument.value}`);
  return !['querySelector', 'closest'].includes(method) || mayMatch(tags, `${argument.value}`);
}
