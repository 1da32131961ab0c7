import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { TARGETS } from '../scripts/lib/browsers.js';
import { fillMarkup } from '../scripts/lib/markup.js';
import { offline } from './offline-plugin.js';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('.'),
  // Relative addresses, so that the site works from any sub-path.
  base: './',
  publicDir: here('src/offline/public'),
  logLevel: 'warn',
  plugins: [{ name: 'words', transformIndexHtml: { order: 'pre', handler: fillMarkup } }, offline(TARGETS)],
  build: { target: TARGETS, outDir: here('../site'), emptyOutDir: true, assetsInlineLimit: 0, modulePreload: false },
});
