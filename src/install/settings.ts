/** The values that the drop-in's tag may have, on the command line and in the page alike. */

import { PART_NAMES } from '../page/generated/facts.js';
import type { Speed } from '../page/generated/types.js';

const SPEEDS: Record<Speed, true> = { normal: true, fast: true, instant: true };

/** For each setting, what one of its values is called, and what they can be. */
const CHOICES = {
  speed: ['speed', Object.keys(SPEEDS)],
  motion: ['motion', ['anime', 'browser']],
  without: ['part', PART_NAMES],
} satisfies Record<string, [string, readonly string[]]>;

export type Setting = keyof typeof CHOICES;
export const SETTINGS = Object.keys(CHOICES) as Setting[];

export const namesIn = (list: string): string[] => [...new Set(list.match(/[^\s,]+/g))];

/** Undefined if the value is good. */
export function mistakeIn(setting: Setting, value: string): string | undefined {
  const [noun, choices]: [string, readonly string[]] = CHOICES[setting];
  const unknown = (setting === 'without' ? namesIn(value) : [value]).find((name) => !choices.includes(name));
  return unknown === undefined ? undefined : `Unknown ${noun} '${unknown}'. The ${noun}s are ${choices.join(', ')}.`;
}
