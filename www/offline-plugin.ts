// Builds the two scripts that stand apart from the page's bundle: the rescue script and the service worker.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import type { Plugin } from 'vite';

const digest = (content: string | Buffer, encoding: 'base64' | 'hex'): string =>
  createHash('sha256').update(content).digest(encoding);

function compile(name: string, target: string[], define: Record<string, string> = {}): string {
  const entryPoints = [fileURLToPath(new URL(`src/offline/${name}.ts`, import.meta.url))];
  return (
    buildSync({ entryPoints, target, define, bundle: true, minify: true, write: false }).outputFiles[0]?.text ?? ''
  );
}

/** Writes `sw.js` into a site that has none, for the files that are there. */
export function writeWorker(site: string, target: string[]): void {
  const read = (file: string): Buffer => readFileSync(join(site, file));
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(site, file)).isFile())
    .sort();
  const assets = files.filter((file) => file.startsWith('assets/'));
  const build = {
    id: digest(Buffer.concat(files.map(read)), 'hex').slice(0, 12),
    assets: Object.fromEntries(assets.map((file) => [file, `sha256-${digest(read(file), 'base64')}`])),
    entries: assets.filter((file) => /\.(js|css)$/.test(file) && read('index.html').includes(file)),
    editable: files.filter((file) => !assets.includes(file) && file !== 'index.html'),
  };
  writeFileSync(join(site, 'sw.js'), compile('worker', target, { BUILD: JSON.stringify(build) }));
}

export function offline(target: string[]): Plugin {
  const source = compile('rescue', target);
  // Its name changes only when it does, so it is there even in the middle of an upload.
  const fileName = `assets/rescue-${digest(source, 'hex').slice(0, 8)}.js`;
  return {
    name: 'offline',
    apply: 'build',
    buildStart() {
      this.emitFile({ type: 'asset', fileName, source });
    },
    transformIndexHtml: () => [{ tag: 'script', attrs: { src: `./${fileName}` }, injectTo: 'head' }],
    writeBundle: ({ dir = '' }) => writeWorker(dir, target),
  };
}
