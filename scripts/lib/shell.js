import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const DIST = join(ROOT, 'dist');
export const GENERATED = join(ROOT, 'src/page/generated');

/** @param {string} file From the root. @param {BufferEncoding} [encoding] */
export const readText = (file, encoding = 'utf8') => readFileSync(join(ROOT, file), encoding);

/** Every file in or under a folder. All paths are from the root. @param {string} folder */
export const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .map((path) => join(folder, path))
    .filter((path) => statSync(join(ROOT, path)).isFile())
    .sort();

/** @param {string} name @returns {string | undefined} */
export function which(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** @param {string} folder */
export function addToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** @param {string} command @param {string[]} args @param {NodeJS.ProcessEnv} [env] @returns {boolean} */
export function attempt(command, args, env) {
  console.error(`\n> ${command} ${args.join(' ')}`);
  return spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env } }).status === 0;
}

/** @param {string} command @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
export function run(command, args, env) {
  if (!attempt(command, args, env)) fail(`${command} failed.`);
}

/** As `run`, but other work can go on meanwhile. @type {(...details: Parameters<typeof run>) => Promise<void>} */
export async function start(command, args, env) {
  const [status] = await once(
    spawn(command, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env } }),
    'exit',
  );
  if (status !== 0) fail(`${command} ${args.join(' ')} failed.`);
}

/** What a command prints, or '' if it fails. @param {string} command @param {string[]} args @returns {string} */
export function output(command, args) {
  const { status, stdout } = spawnSync(command, args, { cwd: ROOT, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : '';
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
