/** The block that gives every duration a place in `timing-config.js`. */

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { TIMING_TABLE } from '../page/generated/facts.js';
import { readUtf8 } from './text.js';

type Timing = Record<string, Record<string, unknown> | undefined>;

const HEADER = `// golf-director's durations, in milliseconds. This block goes at the end of timing-config.js.
// It only fills gaps: a value that TIMING has above wins, and every other key of its group stays.
// Browsers cache timing-config.js, so hold Shift as you reload the page after an edit.`;

/** With a client, the values that it sets already are shown as comments, since an edit to them here would do nothing. */
export function timingBlock(client: string | undefined): string {
  const timing = client === undefined ? {} : readTiming(client);
  const groups = new Map<string, string[]>();
  for (const { path, default: length, meaning } of TIMING_TABLE) {
    const [group = '', key = ''] = path.split('.');
    const own = timing[group]?.[key];
    const line =
      own === undefined
        ? `${`${key}: ${length},`.padEnd(24)} // ${meaning}`
        : `${`// ${key}`.padEnd(24)} // ${meaning}. Set above to ${JSON.stringify(own)}; the default is ${length}`;
    groups.set(group, [...(groups.get(group) ?? []), `        ${line}`]);
  }
  return [
    HEADER,
    'for (const [group, values] of Object.entries({',
    ...[...groups].flatMap(([group, lines]) => [`    ${group}: {`, ...lines, '    },']),
    '})) {',
    '    TIMING[group] = { ...values, ...TIMING[group] };',
    '}',
  ].join('\n');
}

/** The file is a script, so it is run as the page would run it. */
function readTiming(client: string): Timing {
  const filename = join(client, 'timing-config.js');
  if (!existsSync(filename))
    throw new Error(`There is no timing-config.js in ${client}. Name the game's client folder.`);
  const script = `var window = globalThis;\n${readUtf8(filename)}\n;({ ...TIMING })`;
  try {
    return runInNewContext(script, {}, { filename, timeout: 1000 });
  } catch (error) {
    throw new Error(
      `${filename} could not be read (${(error as Error).message}). Leave out the folder for every default.`,
    );
  }
}
