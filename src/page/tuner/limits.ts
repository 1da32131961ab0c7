/** The limits that can make a move shorter in a game than it is in the tuner. */

import type { PlanKind } from '../generated/types.js';
import type { Setting } from './settings.js';

/** A deal and a tally have a limit of their own, which the tuner's replay keeps to as well. */
const OWN_LIMITS: Partial<Record<PlanKind, string>> = { deal: 'dealing.limit', tally: 'tally.limit' };

/** `length` is that of the move when nothing hurries it. */
export function limitsOn(move: PlanKind, length: number, settings: Setting[]): { text: string; isOver: boolean } {
  const valueAt = (path: string): number => settings.find(({ row }) => row.path === path)?.value ?? 0;
  const named = (path: string): string => `${path} (${valueAt(path)} ms)`;
  const own = OWN_LIMITS[move];
  if (own) return { text: `A ${move} is sped up to fit ${named(own)}.`, isOver: false };

  const isOver = length > Math.min(valueAt('pace.maxBehind'), valueAt('pace.maxLag'));
  const sentences = [
    isOver ? `This ${move} is too long to always play in full.` : '',
    `In a game, moves must end within ${named('pace.maxBehind')} if you are to play next,`,
    `and within ${named('pace.maxLag')} once another move is waiting.`,
  ];
  return { text: sentences.join(' ').trim(), isOver };
}
