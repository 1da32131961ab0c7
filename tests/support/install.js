import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT } from '../../scripts/lib/shell.js';
import { knowingTheStandIn } from './known-client.js';

export const PAGE = readFileSync(join(ROOT, 'tests/fixtures/client/index.html'), 'utf8');
export const POLICY = `# script-src 'self' keeps other scripts out.
policy = [
    "default-src 'none'",
    "script-src 'self'",
]
`;
export const CLI = join(ROOT, 'dist/cli.js');

export const cli = (...args) => spawnSync('node', [CLI, ...args], { encoding: 'utf8' });

/** Makes, in this new folder, a command line to which the stand-in is the known client. */
export function standInCli(folder) {
  mkdirSync(folder);
  for (const file of readdirSync(dirname(CLI))) symlinkSync(join(dirname(CLI), file), join(folder, file));
  const script = join(folder, 'cli.mjs');
  writeFileSync(script, knowingTheStandIn(readFileSync(CLI, 'utf8')));
  return (...args) => spawnSync('node', [script, ...args], { encoding: 'utf8' });
}

/** A game's checkout with this page and, if there is a policy, a server and a Dockerfile. */
export function client(t, content, policy) {
  const root = mkdtempSync(join(tmpdir(), 'golf game '));
  t.after(() => rmSync(root, { recursive: true }));
  const write = (file, text) => {
    const path = join(root, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  };
  const index = write('client/index.html', content);
  const source = policy && write('server/middleware/security.py', policy);
  if (policy) write('Dockerfile', '');
  const [folder, page] = [dirname(index), () => readFileSync(index, 'latin1')];
  const files = () => readdirSync(folder, { recursive: true }).sort();
  return { root, folder, index, page, original: page(), files, server: () => readFileSync(source, 'utf8') };
}

/** Set GOLF_CLIENT to the existing game's client folder to run the drop-in's tests on it, not on the stand-in. */
export function installedClient(...flags) {
  const folder = mkdtempSync(join(tmpdir(), 'golf-client-'));
  cpSync(join(ROOT, 'node_modules/animejs/lib/anime.min.js'), join(folder, 'anime.min.js'));
  cpSync(process.env.GOLF_CLIENT ?? join(ROOT, 'tests/fixtures/client'), folder, { recursive: true });
  execFileSync('node', [CLI, 'install', folder, ...flags]);
  const script = join(folder, 'golf-director/drop-in.js');
  if (!process.env.GOLF_CLIENT) writeFileSync(script, knowingTheStandIn(readFileSync(script, 'utf8')));
  return folder;
}
