import { chmodSync, copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './shell.js';

const DIST = join(ROOT, 'dist');

export async function buildPackage() {
  const { build, transform } = await import('esbuild');
  /** @type {import('esbuild').Plugin} */
  const inlineStyles = {
    name: 'inline-styles',
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const { code } = await transform(readFileSync(path, 'utf8'), { loader: 'css', minify: true });
        return { contents: code, loader: 'text' };
      }),
  };
  /** @param {string} entry @param {string} file @param {import('esbuild').BuildOptions} options */
  const bundle = (entry, file, options) =>
    build({
      absWorkingDir: ROOT,
      entryPoints: [entry],
      outfile: join(DIST, file),
      bundle: true,
      format: 'esm',
      target: 'es2022',
      plugins: [inlineStyles],
      ...options,
    });

  rmSync(DIST, { recursive: true, force: true });
  await Promise.all([
    bundle('src/page/index.ts', 'index.js', {}),
    bundle('src/page/index.ts', 'index.cjs', {
      format: 'cjs',
      platform: 'node',
      define: { 'import.meta.url': 'moduleUrl' },
      banner: { js: "'use strict';\nconst moduleUrl = require('node:url').pathToFileURL(__filename).href;" },
    }),
    bundle('src/page/drop-in/main.ts', 'drop-in.js', { minify: true, tsconfig: 'tsconfig.drop-in.json' }),
    bundle('src/install/cli.ts', 'cli.js', { platform: 'node' }),
  ]);
  chmodSync(join(DIST, 'cli.js'), 0o755);
  copyFileSync(join(ROOT, 'build/full/engine_bg.wasm'), join(DIST, 'golf-director.wasm'));
  copyFileSync(join(ROOT, 'build/lean/engine_bg.wasm'), join(DIST, 'drop-in.wasm'));

  // One set of declarations serves both module systems: it is CommonJS, and the ES entry re-exports it.
  run('tsc', ['-p', 'tsconfig.types.json']);
  writeFileSync(join(DIST, 'types/package.json'), '{ "type": "commonjs" }\n');
  writeFileSync(join(DIST, 'index.d.ts'), "export * from './types/index.js';\n");
  for (const name of ['stage/announcer', 'stage/badges', 'drop-in', 'dom', 'motion']) {
    for (const path of [name, `${name}.d.ts`]) rmSync(join(DIST, 'types', path), { recursive: true, force: true });
  }
}

export async function buildSite() {
  const { build } = await import('vite');
  await build({ configFile: join(ROOT, 'www/vite.config.ts') });
}
