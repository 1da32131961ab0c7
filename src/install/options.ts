/** The command line, checked. */

import { parseArgs } from 'node:util';
import { UsageError } from './errors.js';
import { mistakeIn, namesIn, SETTINGS } from './settings.js';
import type { InstallOptions } from './steps.js';

export const USAGE = `Usage: golf-director install CLIENT_FOLDER [OPTIONS] [--dry-run]
       golf-director check CLIENT_FOLDER [--json] [--accept NAME,NAME]
       golf-director uninstall CLIENT_FOLDER [--dry-run]
       golf-director timing [CLIENT_FOLDER]
       golf-director words

install     Copies the drop-in to CLIENT_FOLDER/golf-director, and puts its script tag in
            index.html in place of state-differ.js and animation-queue.js. Run it again to upgrade.
            It checks the game first, and refuses if the drop-in could not start there.
check       Says whether the install is whole and current, whether the server allows it, and what
            each change to the client costs. Exits with 1 if the drop-in cannot start, or a part is lost.
uninstall   Restores index.html byte for byte, removes the copied files, and undoes --csp.
timing      Prints a block for the end of timing-config.js, with every duration, its default and
            its meaning. With a folder, those that its timing-config.js sets already are marked.
words       Prints every sentence that a player sees, as a JSON file to edit and name in data-words.

Options of install. One that is not given stays as the last install left it.
  --hints, --no-hints     A Hint button.
  --review, --no-review   A review of each hole, from the scoresheet.
  --speed SPEED           normal, fast or instant, until a player picks another.
  --motion MOTION         anime or browser: what moves the cards. The default is anime.
  --without "A B"         Leaves these parts to the client. --without= makes them all ours again.
  --keep-ours, --no-keep-ours
                          Plays our animations even where the client's seem edited, as minified ones do.
  --lean, --no-lean       Leaves out what only hints, the review and offline play need.
  --csp                   Allows WebAssembly in the policy of the server beside the client.

Options of check.
  --json                  Prints the result as JSON.
  --accept NAME,NAME      Accepts the loss of these parts, in a file to commit.

--dry-run   Says what would change, and changes nothing.
--version   Shows the version.
--help      Shows this text.`;

const COMMANDS = ['install', 'check', 'uninstall', 'timing', 'words'] as const;
const FLAG = { type: 'boolean' } as const;
const OF_INSTALL = {
  hints: FLAG,
  review: FLAG,
  'keep-ours': FLAG,
  speed: { type: 'string' },
  motion: { type: 'string' },
  without: { type: 'string', multiple: true },
  lean: FLAG,
  csp: FLAG,
} as const;
const OF_CHECK = { json: FLAG, accept: { type: 'string', multiple: true } } as const;

export type Request =
  | { command: 'help' | 'version' | 'words' }
  | { command: 'timing'; client: string | undefined }
  | { command: 'check'; client: string; json: boolean; accept: string[] }
  | { command: 'uninstall'; client: string; dryRun: boolean }
  | { command: 'install'; client: string; dryRun: boolean; options: InstallOptions };

function parse() {
  try {
    const options = { ...OF_INSTALL, ...OF_CHECK, 'dry-run': FLAG, version: FLAG, help: { ...FLAG, short: 'h' } };
    return parseArgs({ options, allowPositionals: true, allowNegative: true });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

export function readRequest(): Request {
  const { values, positionals } = parse();
  const [name, client, extra] = positionals;
  const command = COMMANDS.find((known) => known === name);
  if (values.help) return { command: 'help' };
  if (values.version) return { command: 'version' };
  if (extra !== undefined) throw new UsageError(`Unexpected argument '${extra}'.`);
  if (!command) throw new UsageError(name ? `Unknown command '${name}'.` : 'Name a command.');
  for (const [owner, options] of Object.entries({ install: OF_INSTALL, check: OF_CHECK })) {
    const stray = command !== owner && Object.keys(options).find((name) => name in values);
    if (stray) throw new UsageError(`--${stray} is an option of ${owner}.`);
  }
  if (command === 'words' && client !== undefined) throw new UsageError(`Unexpected argument '${client}'.`);
  if (command === 'words') return { command };
  if (command === 'timing') return { command, client };
  if (!client) throw new UsageError("Name the game's client folder.");
  const dryRun = values['dry-run'] === true;
  if (command === 'uninstall') return { command, client, dryRun };
  if (command === 'check') {
    if (dryRun) throw new UsageError('--dry-run is an option of install and uninstall.');
    return { command, client, json: values.json === true, accept: namesIn(values.accept?.join() ?? '') };
  }

  const { hints, review, speed, motion, lean, csp = false } = values;
  const settings = { speed, motion, without: values.without && namesIn(values.without.join()).join(' ') };
  for (const setting of SETTINGS) {
    const value = settings[setting];
    const mistake = value !== undefined && mistakeIn(setting, value);
    if (mistake) throw new UsageError(mistake);
  }
  // An empty list takes its attribute away.
  const tag = Object.entries({ hints, review, 'keep-ours': values['keep-ours'], ...settings }).flatMap(
    ([name, value]) => (value === undefined ? [] : [[`data-${name}`, value || false] as const]),
  );
  return { command, client, dryRun, options: { tag: Object.fromEntries(tag), lean, csp } };
}
