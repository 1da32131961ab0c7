import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { TARGETS } from './browsers.js';
import { readCatalogue } from './catalogue.js';
import { writeFacts } from './facts.js';
import { filesIn, hashOf, unlessCurrent } from './inputs.js';
import { bundledLicences } from './licences.js';
import { ROOT, run } from './shell.js';
import { versionSection, writeVersion } from './version.js';
import { writeWords } from './words.js';

const DIST = join(ROOT, 'dist');
const WASM = { 'drop-in.wasm': 'lean', 'golf-director.wasm': 'full' };
/** The worker does without it, since it is sent messages that are parsed already. */
const PARSER = '@formatjs/icu-messageformat-parser';

/**
 * The scripts that the drop-in loads on demand, with `loadPart`. Each is given the export `version`.
 * `install --lean` copies only those that are marked `lean`, which must do without the full wasm.
 * @type {Record<string, { entry: string, lean?: boolean, alias?: Record<string, string> }>}
 */
export const PARTS = {
  'review.js': { entry: 'src/page/review/main.ts' },
  'review-worker.js': { entry: 'src/page/review/worker.ts', alias: { [PARSER]: `${PARSER}/no-parser.js` } },
  'tuner.js': { entry: 'src/page/tuner/index.ts', lean: true },
  'words.js': { entry: 'src/page/words/main.ts', lean: true },
};

/** @type {import('esbuild').Plugin} */
const SOURCES = {
  name: 'golf-director',
  setup({ onLoad, onResolve }) {
    // `openReview` and `loadWords` import their parts on demand, from beside `index.js`.
    onResolve({ filter: /words\/main\.js$/ }, () => ({ path: './words.js', external: true }));
    onResolve({ filter: /review\/main\.js$/ }, () => ({ path: './review.js', external: true }));
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await stylesheet(path), loader: 'text' }));
  },
};

/** A stylesheet as minified text, with all that it imports. @param {string} path */
async function stylesheet(path) {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    write: false,
    minify: true,
    target: TARGETS,
    loader: { '.webp': 'dataurl', '.svg': 'dataurl' },
  });
  return outputFiles[0]?.text ?? '';
}

const SETTINGS = ['package.json', 'package-lock.json', ...filesIn('scripts/lib')];

/** @param {{ withTypes: boolean }} options */
export async function buildPackage({ withTypes }) {
  const version = writeVersion();
  writeWords();
  await unlessCurrent(
    'dist',
    hashOf([...filesIn('src/install'), 'tsconfig.json', ...SETTINGS], version + withTypes),
    async () => {
      await buildScripts(version);
      if (withTypes) buildTypes();
    },
  );
}

/** @param {string} version */
async function buildScripts(version) {
  await writeFacts();
  /** @param {string} file @param {import('esbuild').BuildOptions} options */
  const bundle = (file, options) =>
    build({
      absWorkingDir: ROOT,
      outfile: join(DIST, file),
      bundle: true,
      format: 'esm',
      target: TARGETS,
      sourcemap: true,
      metafile: true,
      plugins: [SOURCES],
      ...options,
    });
  /** @param {string} entry */
  const withVersion = (entry) => ({
    contents: `export * from './${entry}'; export { version } from './src/page/generated/version.ts';`,
    resolveDir: ROOT,
  });

  rmSync(DIST, { recursive: true, force: true });
  const scripts = await Promise.all([
    bundle('index.js', { entryPoints: ['src/page/index.ts'] }),
    bundle('index.cjs', {
      entryPoints: ['src/page/index.ts'],
      format: 'cjs',
      platform: 'node',
      define: { 'import.meta.url': 'moduleUrl' },
      banner: { js: "'use strict';\nconst moduleUrl = require('node:url').pathToFileURL(__filename).href;" },
    }),
    bundle('drop-in.js', {
      entryPoints: ['src/page/drop-in/main.ts'],
      minify: true,
      // A module is read as UTF-8, whatever the server says.
      charset: 'utf8',
      tsconfig: 'tsconfig.drop-in.json',
    }),
    ...Object.entries(PARTS).map(([file, { entry, alias = {} }]) =>
      bundle(file, { stdin: withVersion(entry), alias, minify: true }),
    ),
  ]);
  writeFileSync(join(DIST, 'words.en.json'), JSON.stringify(readCatalogue(), null, 2));
  for (const [file, name] of Object.entries(WASM)) {
    const module = readFileSync(join(ROOT, 'build', name, 'engine_bg.wasm'));
    writeFileSync(join(DIST, file), Buffer.concat([module, versionSection(version)]));
  }

  const cli = await bundle('cli.js', {
    entryPoints: ['src/install/cli.ts'],
    platform: 'node',
    target: 'node20',
    sourcemap: false,
    define: { BUILT: JSON.stringify({ version, ...installedFiles() }) },
  });
  chmodSync(join(DIST, 'cli.js'), 0o755);
  writeFileSync(join(DIST, 'licences.txt'), bundledLicences([...scripts, cli]));
}

function installedFiles() {
  const parts = Object.keys(PARTS);
  const leanFiles = ['drop-in.js', 'drop-in.wasm', ...parts.filter((file) => PARTS[file]?.lean)];
  const onDemand = ['index.js', 'golf-director.wasm', ...parts.filter((file) => !leanFiles.includes(file))];
  // The other maps stay in the package: they would be the larger part of what the game's repository gains.
  const otherFiles = [...onDemand, 'drop-in.js.map'];
  return { leanFiles, otherFiles };
}

/** One set of declarations serves both module systems: it is CommonJS, and the ES entry re-exports it. */
function buildTypes() {
  run('tsc', ['-p', 'tsconfig.types.json']);
  const types = join(DIST, 'types');
  const reached = new Set([join(types, 'index.d.ts')]);
  for (const file of reached) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/['"](\.[^'"]+)\.js['"]/g))
      reached.add(join(dirname(file), `${path}.d.ts`));
  }
  for (const name of readdirSync(types, { recursive: true, encoding: 'utf8' })) {
    const path = join(types, name);
    if (![...reached].some((file) => file.startsWith(path))) rmSync(path, { recursive: true, force: true });
  }
  writeFileSync(join(types, 'package.json'), '{ "type": "commonjs" }\n');
  writeFileSync(join(DIST, 'index.d.ts'), "export * from './types/index.js';\n");
}

export async function buildSite() {
  await unlessCurrent('site', hashOf([...filesIn('www'), 'build/dist.hash']), async () => {
    const vite = await import('vite');
    await vite.build({ configFile: join(ROOT, 'www/vite.config.ts') });
  });
}
