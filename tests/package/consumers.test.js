// The packed tarball, installed outside the checkout and used as its users would use it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import * as vite8 from 'vite';
import * as vite6 from 'vite6';
import * as vite7 from 'vite7';
import webpack from 'webpack';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { serve } from '../../scripts/lib/serve.js';
import { filesIn, ROOT } from '../../scripts/lib/shell.js';
import { PLAYS_A_HOLE } from '../support/consumer.js';

const scratch = mkdtempSync(join(tmpdir(), 'golf-consumers-'));
after(() => rmSync(scratch, { recursive: true }));

// The outer npm's settings must not reach the inner one.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
const [packed] = JSON.parse(run(ROOT, 'npm', 'pack', '--ignore-scripts', '--json', '--pack-destination', scratch));
const TARBALL = join(scratch, packed.filename);

const USE = 'init().then(() => new Table({ seed: 1 }).send({ type: "create_room" })[0].type)';
const inPage = (from) => `import { init, Table } from '${from}'; ${USE}.then((type) => { document.title = type; });`;
const html = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;

function consumer(name, files, source = TARBALL) {
  const folder = join(scratch, name);
  mkdirSync(join(folder, 'src'), { recursive: true });
  for (const [file, text] of Object.entries({ 'package.json': '{}', ...files }))
    writeFileSync(join(folder, file), text);
  run(folder, 'npm', 'install', source);
  return folder;
}

const browser = await launchChromium();
after(() => browser.close());

async function assertPageWorks(url) {
  const [page, errors] = [await browser.newPage(), []];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (message) => {
    if (message.type() === 'error' && !message.location().url.endsWith('favicon.ico')) errors.push(message.text());
  });
  await page.goto(url);
  await page.waitForFunction(() => document.title === 'room_created');
  // Left open, a dev server's page would report that its server had gone.
  await page.close();
  assert.deepEqual(errors, []);
}

async function assertFolderWorks(t, folder) {
  const server = await serve({ '/': folder });
  t.after(() => server.close());
  await assertPageWorks(server.url);
}

test('the tarball holds the wasm, the types, the docs and a source map for each script, and nothing stray', () => {
  const paths = packed.files.map(({ path }) => path.replace(/chunk-\w+/, 'chunk'));
  const modules = ['chunk', 'drop-in', 'index', 'review', 'review-worker', 'table', 'tuner', 'words'];
  const scripts = ['index.cjs', ...modules.map((name) => `${name}.js`)];
  const others = ['cli.js', 'licences.txt', 'words.en.json', 'drop-in.wasm', 'golf-director.wasm'];
  const types = ['index.d.ts', 'table.d.ts', 'types/package.json'];
  const built = [...scripts.flatMap((script) => [script, `${script}.map`]), ...others, ...types];
  const read = ['CHANGELOG.md', 'LICENSE', 'README.md', 'package.json', ...filesIn('docs')];
  assert.deepEqual(
    paths.filter((path) => !/^dist\/types\/.*\.d\.ts$/.test(path)).sort(),
    [...read, ...built.map((file) => `dist/${file}`)].sort(),
  );
  assert.match(readFileSync(join(ROOT, 'dist/licences.txt'), 'utf8'), /^acorn \d.*\n\nMIT License/m);
  const { sources, sourcesContent } = JSON.parse(readFileSync(join(ROOT, 'dist/drop-in.js.map'), 'utf8'));
  assert.match(sourcesContent[sources.indexOf('../src/page/engine/loader.ts')], /export function load\(/);
});

test('publint and arethetypeswrong find nothing', () => {
  assert.match(run(ROOT, 'publint', '--strict', TARBALL), /All good/);
  assert.match(run(ROOT, 'attw', TARBALL, '--entrypoints', '.'), /No problems found/);
  // The table needs a browser, so it has no CommonJS form.
  assert.match(
    run(ROOT, 'attw', TARBALL, '--entrypoints', 'table', '--profile', 'esm-only'),
    /from ESM.*🟢.*bundler.*🟢/s,
  );
});

test('Node, as ESM and as CommonJS, with types that check', () => {
  const typed =
    'import { Director } from "golf-director"; export const pile: "deck" | "discard" | null = new Director().likelyPile();';
  const mistyped = '\n// @ts-expect-error\nnew Director().receive({})[0]?.nonsense;';
  const folder = consumer('node', {
    'a.mjs': `import * as golf from 'golf-director'; ${PLAYS_A_HOLE}`,
    'b.cjs': `const golf = require('golf-director'); ${PLAYS_A_HOLE}`,
    'c.mts': typed + mistyped,
    'd.cts': typed + mistyped,
  });
  for (const file of ['a.mjs', 'b.cjs']) assert.equal(run(folder, 'node', file), 'game_over');
  assert.equal(run(folder, 'tsc', '--strict', '--noEmit', '--module', 'node16', 'c.mts', 'd.cts'), '');
});

test('npx installs the drop-in', () => {
  const folder = consumer('npx', {});
  cpSync(join(ROOT, 'tests/fixtures/client'), join(folder, 'client'), { recursive: true });
  run(folder, 'npx', '--no', 'golf-director', 'install', 'client');
  assert.ok(readdirSync(join(folder, 'client/golf-director')).includes('drop-in.wasm'));
});

for (const [name, vite] of Object.entries({ vite6, vite7, vite8 })) {
  test(`Vite ${vite.version}, in development and built`, async (t) => {
    const root = consumer(name, { 'index.html': html('/src/index.js'), 'src/index.js': inPage('golf-director') });
    const server = await vite.createServer({ root, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
    await server.listen();
    t.after(() => server.close());
    await assertPageWorks(server.resolvedUrls.local[0]);
    await vite.build({ root, logLevel: 'error' });
    await assertFolderWorks(t, join(root, 'dist'));
  });
}

test('webpack 5', async (t) => {
  const context = consumer('webpack', { 'src/index.js': inPage('golf-director') });
  const stats = await promisify(webpack)({ context, mode: 'production', output: { path: join(context, 'dist') } });
  assert.deepEqual(stats.toJson().errors, []);
  writeFileSync(join(context, 'dist/index.html'), html('main.js'));
  await assertFolderWorks(t, join(context, 'dist'));
});

test('a plain module tag', async (t) => {
  const files = { 'index.html': html('main.js'), 'main.js': inPage('./node_modules/golf-director/dist/index.js') };
  await assertFolderWorks(t, consumer('plain', files));
});
