/** The command line, checked. */

import { parseArgs } from 'node:util';
import { PART_NAMES } from '../page/generated/facts.js';
import type { Speed } from '../page/generated/types.js';
import { UsageError } from './errors.js';
import type { InstallOptions } from './steps.js';

export const USAGE = `Usage: golf-director install CLIENT_FOLDER [OPTIONS] [--dry-run]
       golf-director uninstall CLIENT_FOLDER [--dry-run]
       golf-director timing [CLIENT_FOLDER]

install     Copies the drop-in to CLIENT_FOLDER/golf-director, and puts its script tag in
            index.html in place of state-differ.js and animation-queue.js. Run it again to upgrade.
uninstall   Restores index.html byte for byte, removes the copied files, and undoes --csp.
timing      Prints a block for the end of timing-config.js, with every duration, its default and
            its meaning. With a folder, those that its timing-config.js sets already are marked.

Options of install. One that is not given stays as the last install left it.
  --hints, --no-hints     A Hint button.
  --review, --no-review   A review of each hole, from the scoresheet.
  --speed SPEED           normal, fast or instant, until a player picks another.
  --without "A B"         Switches parts off by name. --without= switches them all on again.
  --lean, --no-lean       Leaves out what only hints, the review and offline play need.
  --csp                   Allows WebAssembly in the policy of the server beside the client.

--dry-run   Says what would change, and changes nothing.
--version   Shows the version.
--help      Shows this text.`;

const SPEEDS: Record<Speed, true> = { normal: true, fast: true, instant: true };
const FLAG = { type: 'boolean' } as const;
const OF_INSTALL = {
  hints: FLAG,
  review: FLAG,
  speed: { type: 'string' },
  without: { type: 'string', multiple: true },
  lean: FLAG,
  csp: FLAG,
} as const;

export type Request =
  | { command: 'help' | 'version' }
  | { command: 'timing'; client: string | undefined }
  | { command: 'uninstall'; client: string; dryRun: boolean }
  | { command: 'install'; client: string; dryRun: boolean; options: InstallOptions };

function parse() {
  try {
    const options = { ...OF_INSTALL, 'dry-run': FLAG, version: FLAG, help: { ...FLAG, short: 'h' } };
    return parseArgs({ options, allowPositionals: true, allowNegative: true });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

export function readRequest(): Request {
  const { values, positionals } = parse();
  const [command, client, extra] = positionals;
  if (values.help) return { command: 'help' };
  if (values.version) return { command: 'version' };
  if (extra !== undefined) throw new UsageError(`Unexpected argument '${extra}'.`);
  if (command !== 'install' && command !== 'uninstall' && command !== 'timing') {
    throw new UsageError(command ? `Unknown command '${command}'.` : 'Name a command.');
  }
  const stray = command !== 'install' && Object.keys(OF_INSTALL).find((name) => name in values);
  if (stray) throw new UsageError(`--${stray} is an option of install.`);
  if (command === 'timing') return { command, client };
  if (!client) throw new UsageError("Name the game's client folder.");
  const dryRun = values['dry-run'] === true;
  if (command === 'uninstall') return { command, client, dryRun };

  const { hints, review, speed, without, lean, csp = false } = values;
  if (speed !== undefined && !Object.hasOwn(SPEEDS, speed)) {
    throw new UsageError(`Unknown speed '${speed}'. The speeds are ${Object.keys(SPEEDS).join(', ')}.`);
  }
  const given = Object.entries({ hints, review, speed, without: without && partNames(without) });
  const tag = given.flatMap(([name, value]) => (value === undefined ? [] : [[`data-${name}`, value] as const]));
  return { command, client, dryRun, options: { tag: Object.fromEntries(tag), lean, csp } };
}

/** False if there are none. */
function partNames(lists: string[]): string | false {
  const names = [...new Set(lists.flatMap((list) => list.match(/[^\s,]+/g) ?? []))];
  const unknown = names.find((name) => !PART_NAMES.some((part) => part === name));
  if (unknown) throw new UsageError(`Unknown part '${unknown}'. The parts are ${PART_NAMES.join(', ')}.`);
  return names.join(' ') || false;
}
