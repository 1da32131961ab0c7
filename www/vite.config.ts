import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { TARGETS } from '../scripts/lib/browsers.js';
import { fillMarkup } from '../scripts/lib/markup.js';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const FELT = '#0b2a1d';

const offline = VitePWA({
  // src/offline registers the worker, and decides when a new one takes over.
  injectRegister: false,
  registerType: 'prompt',
  includeManifestIcons: false,
  manifest: {
    name: 'Six-Card Golf',
    short_name: 'Golf',
    description: 'Six-card Golf, with friends or against CPUs. It needs no network and no account.',
    theme_color: FELT,
    background_color: FELT,
    categories: ['games'],
    // The picture keeps to the circle that every mask leaves.
    icons: ['any', 'maskable'].flatMap((purpose) =>
      [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png', purpose })),
    ),
  },
  workbox: {
    globPatterns: ['**/*'],
    globIgnores: ['manifest.webmanifest'],
    // Only the page's own address is answered, with any query. Its neighbours on the same host are left alone.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  root: here('.'),
  // Relative addresses, so that the site works from any sub-path.
  base: './',
  publicDir: here('src/offline/public'),
  logLevel: 'warn',
  plugins: [{ name: 'words', transformIndexHtml: { order: 'pre', handler: fillMarkup } }, offline],
  resolve: { alias: { 'golf-director': here('../dist/index.js') } },
  build: { target: TARGETS, outDir: here('../site'), emptyOutDir: true, assetsInlineLimit: 0, modulePreload: false },
});
