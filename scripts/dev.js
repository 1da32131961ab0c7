/** Serves www/, and rebuilds and reloads it on every change. `--client DIR` also keeps the drop-in fresh there. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { fail, ROOT } from './lib/shell.js';

const { values } = parseArgs({ options: { client: { type: 'string' } } });
// npm runs scripts in the project's root, but the path was typed wherever npm was called.
const client = values.client && resolve(process.env.INIT_CWD ?? '.', values.client);
const WATCHED = ['src', 'tools', 'build.rs', 'Cargo.toml', 'Cargo.lock'].map((path) => join(ROOT, path));
/** An editor's "save all" writes several files, which should cause one build. */
const QUIET_MS = 50;

/** @param {string[]} args */
async function node(...args) {
  const [status] = await once(spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }), 'exit');
  return status === 0;
}

async function build() {
  const isBuilt = await node('scripts/build.js', '--dev', '--package', '--no-types');
  return isBuilt && (!client || node('dist/cli.js', 'install', client));
}

if (!(await build())) fail('The first build failed, so there is nothing to serve.');

const vite = await import('vite');
const server = await vite.createServer({
  configFile: join(ROOT, 'www/vite.config.ts'),
  server: {
    host: '127.0.0.1',
    port: Number(process.env.PORT ?? 4653),
    // A build writes dist/ file by file. The page reloads once, when all of it is there.
    watch: { ignored: [join(ROOT, 'dist/**'), '**/generated/**'] },
  },
});

async function rebuild() {
  const started = performance.now();
  if (await build()) {
    server.moduleGraph.invalidateAll();
    server.ws.send({ type: 'full-reload' });
    console.log(`Rebuilt in ${((performance.now() - started) / 1000).toFixed(1)} s.`);
  } else {
    server.ws.send({ type: 'error', err: { message: 'The build failed. The terminal says why.', stack: '' } });
  }
}

let building = Promise.resolve();
/** @type {NodeJS.Timeout | undefined} */
let timer;
server.watcher.add(WATCHED).on('all', (_, path) => {
  if (!WATCHED.some((watched) => path.startsWith(watched))) return;
  clearTimeout(timer);
  timer = setTimeout(() => {
    building = building.then(rebuild);
  }, QUIET_MS);
});

await server.listen();
console.log(`\nPlay at ${server.resolvedUrls?.local[0]} (Ctrl+C stops the server)`);
