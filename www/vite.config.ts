import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { TARGETS } from '../scripts/lib/browsers.js';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('.'),
  // Relative addresses, so that the site works from any sub-path.
  base: './',
  logLevel: 'warn',
  resolve: { alias: { 'golf-director': here('../dist/index.js') } },
  build: { target: TARGETS, outDir: here('../site'), emptyOutDir: true, assetsInlineLimit: 0, modulePreload: false },
});
