/** Compares a client with the one that we know, and says what follows from each difference. It needs no DOM. */

import { fingerprint, tokensOf } from './fingerprint.js';
import {
  DISCARDING,
  type Feature,
  GIVES_WAY,
  KNOWN_CLIENT,
  type Known,
  NEEDS,
  type Need,
  RECTANGLES,
} from './needs.js';

/** What can be found out about a client, from its page or from its files. */
export interface Evidence {
  has(need: Need): boolean;
  /** A method's code. Undefined if there is no such method. */
  source(name: string): string | undefined;
}

export interface Difference {
  name: string;
  status: 'missing' | 'changed';
  /**
   * - `off`: the drop-in does not start.
   * - `part-off`: the parts in `off` are lost.
   * - `slower`: everything works, with more work for each move.
   * - `none`: everything works, and the client's own code stands in for whatever is in `off`.
   */
  cost: 'off' | 'part-off' | 'slower' | 'none';
  off: readonly Feature[];
  /** All of that as a sentence. */
  message: string;
}

type Consequence = [cost: Difference['cost'], off: readonly Feature[], words: string];

const SLOWER: Consequence = ['slower', ['patching'], 'so your own renderGame draws every move, which is slower'];
const WATCHED: Known = Object.assign({}, ...Object.values(GIVES_WAY), RECTANGLES, DISCARDING);

/** Whether the text has this name, and not only a longer one that begins with it. */
export const mentions = (text: string, word: string): boolean =>
  new RegExp(`${word.replaceAll('.', '\\.')}(?![\\w-])`).test(text);

const featuresOf = (name: string): Feature[] =>
  Object.entries(GIVES_WAY).flatMap(([feature, methods]) => (name in methods ? (feature as Feature) : []));

function whenMissing({ neededBy }: Need): Consequence {
  if (!neededBy) return ['off', [], `and the drop-in cannot start without it. ${KNOWN_CLIENT} has it`];
  if (neededBy.includes('patching')) return SLOWER;
  if (neededBy.length > 0) return ['part-off', neededBy, `so this is lost: ${neededBy.join(', ')}`];
  return ['none', [], 'and the drop-in goes on without it'];
}

function whenChanged(name: string): Consequence {
  const features = featuresOf(name);
  if (features.includes('patching')) return SLOWER;
  if (features.length > 0) return ['none', features, `so yours runs in place of our ${features.join(', ')}`];
  return ['none', [], name in RECTANGLES ? 'so our cards fly to where it says' : 'so yours runs'];
}

function difference(name: string, status: Difference['status'], [cost, off, words]: Consequence): Difference {
  return {
    name,
    status,
    cost,
    off,
    message: `${name} ${status === 'missing' ? 'is missing' : 'has changed'}, ${words}.`,
  };
}

function absences(client: Evidence): Need[] {
  const watched = Object.keys(WATCHED).filter((name) => !NEEDS.some((need) => need.name === name));
  const methods = watched.map(
    (name): Need => ({ name, kind: 'method', neededBy: name in GIVES_WAY.patching ? ['patching'] : [] }),
  );
  return [...NEEDS, ...methods].filter((need) => !client.has(need));
}

/** Whether this is the known code once one of the members that it uses has its old name back. */
function differsByRenaming(tokens: string[], known: string, oldName: string): boolean {
  const isMember = (_: string, at: number): boolean => tokens[at - 1]?.endsWith('.') ?? false;
  const renamed = (member: string): string[] =>
    tokens.map((it, at) => (it === member && isMember(it, at) ? oldName : it));
  return [...new Set(tokens.filter(isMember))].some((member) => fingerprint(renamed(member)) === known);
}

/** Those of these methods that have been edited. Following the renaming of the one thing that is missing is no edit. */
export function editedAmong(methods: Known, client: Evidence): string[] {
  const [missing, ...others] = absences(client);
  const oldName = others.length === 0 && missing?.name.split('.').at(-1);
  return Object.entries(methods).flatMap(([name, known]) => {
    const tokens = tokensOf(client.source(name) ?? '');
    const isKnown = fingerprint(tokens) === known || (oldName && differsByRenaming(tokens, known, oldName));
    return tokens.length === 0 || isKnown ? [] : name;
  });
}

/** With `keepsOurs`, code that looks edited, as minified code does, takes no part from us. */
export function differences(client: Evidence, keepsOurs = false): Difference[] {
  const missing = absences(client).map((need) => difference(need.name, 'missing', whenMissing(need)));
  const fatal = missing.filter(({ cost }) => cost === 'off');
  // Without an object, each of its members is missing too. And nothing else matters until the drop-in can start.
  if (fatal.length > 0) return fatal[0]?.name.startsWith('window.') ? fatal.slice(0, 1) : fatal;
  const watched = keepsOurs ? { ...GIVES_WAY.patching, ...RECTANGLES, ...DISCARDING } : WATCHED;
  return [...missing, ...editedAmong(watched, client).map((name) => difference(name, 'changed', whenChanged(name)))];
}
