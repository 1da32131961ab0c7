import { defineConfig } from '@playwright/test';

const QUIET = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];
/** Without it, the headless shell's page crashes where a browser's would throw. */
const CATCHABLE_TRAPS = '--js-flags=--wasm-enforce-bounds-checks';

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.js',
  // Playwright would otherwise rewrite these as it imports them, and the stand-in's fingerprints with them.
  build: { external: ['**/tests/fixtures/**', '**/dist/**'] },
  outputDir: 'build/test-results',
  globalSetup: './tests/support/serve-pages.js',
  projects: [
    { name: 'everyday', grepInvert: /@slow/ },
    { name: 'slow', grep: /@slow/ },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  // These limits only end a test that is stuck, so they leave room for a busy machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1280, height: 800 },
    // A service worker would answer requests that a test means to route.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: process.env.CHROMIUM, args: ['--disable-gpu', CATCHABLE_TRAPS, ...QUIET] },
  },
});
