#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { PageError } from './markup.js';
import { installSteps, uninstallSteps } from './steps.js';

const USAGE = `Usage: golf-director install CLIENT_FOLDER [--dry-run]
       golf-director uninstall CLIENT_FOLDER [--dry-run]

install     Copies the drop-in to CLIENT_FOLDER/golf-director, and puts its script tag in
            index.html in place of state-differ.js and animation-queue.js. Run it again to upgrade.
uninstall   Restores index.html byte for byte, and removes the copied files.
--dry-run   Says what would change, and changes nothing.
--help      Shows this text.`;

const CSP_CHANGE = `
The server must allow WebAssembly. In server/middleware/security.py, change
  script-src 'self'
to
  script-src 'self' 'wasm-unsafe-eval'`;

class UsageError extends Error {}

function readArguments(): { command: string | undefined; client: string | undefined; dryRun: boolean; help: boolean } {
  try {
    const options = { 'dry-run': { type: 'boolean' }, help: { type: 'boolean', short: 'h' } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const [command, client, extra] = positionals;
    if (extra !== undefined) throw new Error(`Unexpected argument '${extra}'.`);
    return { command, client, dryRun: values['dry-run'] === true, help: values.help === true };
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

function main(): void {
  const { command, client, dryRun, help } = readArguments();
  if (help) {
    console.log(USAGE);
    return;
  }
  if (command !== 'install' && command !== 'uninstall') {
    throw new UsageError(command ? `Unknown command '${command}'.` : 'Name a command.');
  }
  if (!client) throw new UsageError("Name the game's client folder.");

  const dist = fileURLToPath(new URL('.', import.meta.url));
  const steps = command === 'install' ? installSteps(client, dist) : uninstallSteps(client);
  for (const step of steps) {
    if (!dryRun) step.run();
    console.log(`${dryRun ? 'Would' : 'Done:'} ${step.description}`);
  }
  if (steps.length === 0) console.log(command === 'install' ? 'Already up to date.' : 'Not installed.');
  if (command === 'install') console.log(CSP_CHANGE);
}

try {
  main();
} catch (error) {
  const afterword =
    error instanceof UsageError ? `\n\n${USAGE}` : error instanceof PageError ? ' Nothing was changed.' : '';
  console.error(`golf-director: ${(error as Error).message}${afterword}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
