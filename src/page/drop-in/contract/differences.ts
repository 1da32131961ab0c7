/** Compares a client with the one that we know, and says what each difference costs. It needs no DOM. */

import { fingerprint } from './fingerprint.js';
import type { Feature, Need } from './need.js';
import { KNOWN_CLIENT, NEEDS } from './needs.js';

/** What can be found out about a client, from its page or from its files. */
export interface Evidence {
  has(need: Need): boolean;
  /** The code of a method that it has, as `fingerprint` takes it. */
  source(method: Need): string;
}

/** Whether the text has this name, and not only a longer one that begins with it. */
export const mentions = (text: string, word: string): boolean =>
  new RegExp(`${word.replaceAll('.', '\\.')}(?![\\w-])`).test(text);

export interface Difference {
  name: string;
  status: 'missing' | 'changed';
  /**
   * - `off`: the drop-in does not start.
   * - `part-off`: the features in `off` are switched off.
   * - `not-running`: the client's change has no effect.
   * - `slower`: everything works, with more work for each move.
   * - `none`: everything works.
   */
  cost: 'off' | 'part-off' | 'not-running' | 'slower' | 'none';
  off: readonly Feature[];
  /** All of that as a sentence. */
  message: string;
}

type Consequence = [cost: Difference['cost'], off: readonly Feature[], words: string];

const SLOWER: Consequence = ['slower', ['patching'], 'so your own renderGame draws every move, which is slower'];

function whenMissing({ essential, neededBy = [] }: Need): Consequence {
  const parts = neededBy.filter((feature) => feature !== 'patching');
  if (essential) return ['off', [], `and the drop-in cannot work without it. ${KNOWN_CLIENT} has it`];
  if (parts.length > 0) return ['part-off', neededBy, `so this is off: ${parts.join(', ')}`];
  return neededBy.length > 0 ? SLOWER : ['none', [], 'and the drop-in goes on without it'];
}

function whenChanged({ ifChanged, standIn = 'patching' }: Need): Consequence {
  switch (ifChanged) {
    case 'lost':
      return ['not-running', [], `but your change is not running: our part "${standIn}" stands in for that method`];
    case 'yields':
      return ['part-off', [standIn], `so yours runs, and our part "${standIn}" is off`];
    case 'runs':
      return ['none', [], 'so yours runs'];
    default:
      return SLOWER;
  }
}

export function differences(client: Evidence): Difference[] {
  return NEEDS.flatMap((need): Difference[] => {
    const isMissing = !client.has(need);
    const isChanged = !isMissing && need.known !== undefined && fingerprint(client.source(need)) !== need.known;
    // A method that never ran is not missed.
    if (isMissing ? need.use === 'bypass' : !isChanged) return [];
    const [cost, off, words] = isMissing ? whenMissing(need) : whenChanged(need);
    const message = `${need.name} ${isMissing ? 'is missing' : 'has changed'}, ${words}.`;
    return [{ name: need.name, status: isMissing ? 'missing' : 'changed', cost, off, message }];
  });
}
