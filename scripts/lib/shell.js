import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const onWindows = process.platform === 'win32';
/** On Windows, npm and the commands that it installs are batch files, which need a shell. */
const needsShell = (/** @type {string} */ command) => onWindows && /\.cmd$/.test(which(command) ?? '');

/** @param {string} name @returns {string | undefined} */
export function which(name) {
  const files = onWindows ? [`${name}.exe`, `${name}.cmd`] : [name];
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.flatMap((folder) => files.map((file) => join(folder, file))).find(existsSync);
}

/** @param {string} folder */
export function addToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** @param {string} command @param {string[]} args @param {NodeJS.ProcessEnv} [env] @returns {boolean} */
export function attempt(command, args, env) {
  console.error(`\n> ${command} ${args.join(' ')}`);
  const shell = needsShell(command);
  return spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', shell, env: { ...process.env, ...env } }).status === 0;
}

/** @param {string} command @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
export function run(command, args, env) {
  if (!attempt(command, args, env)) fail(`${command} failed.`);
}

/** What a command prints, or '' if it fails. @param {string} command @param {string[]} args @returns {string} */
export function output(command, args) {
  const { status, stdout } = spawnSync(command, args, { cwd: ROOT, encoding: 'utf8', shell: needsShell(command) });
  return status === 0 ? stdout.trim() : '';
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
