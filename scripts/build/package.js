/** Bundles the package into dist/. */

import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { TARGETS } from '../lib/browsers.js';
import { readCatalogue } from '../lib/catalogue.js';
import { DIST, GENERATED, ROOT } from '../lib/shell.js';
import { bundledLicences } from './licences.js';
import { version, versionSection } from './version.js';

const WASM = { 'drop-in.wasm': 'lean', 'golf-director.wasm': 'full' };
const wasmOf = (/** @type {string} */ name) => readFileSync(join(GENERATED, name, 'engine_bg.wasm'));
/** The worker does without it, since it is sent messages that are parsed already. */
const PARSER = '@formatjs/icu-messageformat-parser';

/** @type {import('esbuild').Plugin} */
const SOURCES = {
  name: 'golf-director',
  setup({ onLoad, onResolve }) {
    // `openReview` and `loadWords` import their parts on demand, from beside `index.js`.
    onResolve({ filter: /words\/main\.js$/ }, () => ({ path: './words.js', external: true }));
    onResolve({ filter: /review\/main\.js$/ }, () => ({ path: './review.js', external: true }));
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const loader = /** @type {const} */ ({ '.webp': 'dataurl', '.svg': 'dataurl' });
      const style = await build({
        entryPoints: [path],
        bundle: true,
        write: false,
        minify: true,
        target: TARGETS,
        loader,
      });
      return { contents: style.outputFiles[0]?.text ?? '', loader: 'text' };
    });
  },
};

/** @param {import('esbuild').BuildOptions} options */
const bundle = (options) =>
  build({
    absWorkingDir: ROOT,
    bundle: true,
    format: 'esm',
    target: TARGETS,
    sourcemap: true,
    metafile: true,
    plugins: [SOURCES],
    ...options,
  });

/** A script that the drop-in loads on demand, with `loadPart`, which checks its export `version`. */
const part = (/** @type {string} */ file, /** @type {string} */ entry, alias = {}) => {
  const contents = `export * from './${entry}'; export { version } from './generated/version.ts';`;
  return bundle({
    outfile: `dist/${file}`,
    stdin: { contents, resolveDir: join(ROOT, 'src/page') },
    alias,
    minify: true,
  });
};

// What Rust knows and the command line and the tuner need, neither of which has the full wasm.
const engine = await import(pathToFileURL(join(GENERATED, 'full/engine.js')).href);
engine.initSync({ module: wasmOf('full') });
writeFileSync(
  join(GENERATED, 'facts.ts'),
  `import type { Part, TimingRow } from './types.js';
export const PART_NAMES: Part[] = ${JSON.stringify(engine.partNames())};
export const TIMING_TABLE: TimingRow[] = ${JSON.stringify(engine.timingTable())};\n`,
);
writeFileSync(
  join(GENERATED, 'version.ts'),
  `/** The package's version, a plus sign, and a hash of its build. */\nexport const version: string = '${version}';\n`,
);

const scripts = await Promise.all([
  // The two entry points share their code, and with it one wasm instance.
  bundle({
    outdir: 'dist',
    entryPoints: ['src/page/index.ts', 'src/page/table.ts'],
    splitting: true,
  }),
  bundle({
    outfile: 'dist/index.cjs',
    entryPoints: ['src/page/index.ts'],
    format: 'cjs',
    platform: 'node',
    define: { 'import.meta.url': 'moduleUrl' },
    banner: { js: "'use strict';\nconst moduleUrl = require('node:url').pathToFileURL(__filename).href;" },
  }),
  bundle({
    outfile: 'dist/drop-in.js',
    entryPoints: ['src/page/drop-in/main.ts'],
    minify: true,
    // A module is read as UTF-8, whatever the server says.
    charset: 'utf8',
    tsconfig: 'tsconfig.drop-in.json',
  }),
  part('review.js', 'review/main.ts'),
  part('review-worker.js', 'review/worker.ts', { [PARSER]: `${PARSER}/no-parser.js` }),
  part('tuner.js', 'tuner/index.ts'),
  part('words.js', 'words/main.ts'),
]);

const chunks = Object.keys(scripts[0].metafile?.outputs ?? {}).filter((path) => /\/chunk-\w+\.js$/.test(path));
const cli = await bundle({
  outfile: 'dist/cli.js',
  entryPoints: ['src/install/cli.ts'],
  platform: 'node',
  target: 'node20',
  sourcemap: false,
  define: { BUILT: JSON.stringify({ version, chunks: chunks.map((path) => basename(path)) }) },
});
chmodSync(join(DIST, 'cli.js'), 0o755);

writeFileSync(join(DIST, 'licences.txt'), bundledLicences([...scripts, cli]));
writeFileSync(join(DIST, 'words.en.json'), JSON.stringify(readCatalogue(), null, 2));
for (const [file, name] of Object.entries(WASM))
  writeFileSync(join(DIST, file), Buffer.concat([wasmOf(name), versionSection]));
