import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { serve } from '../../scripts/lib/serve.js';
import { ROOT } from '../../scripts/lib/shell.js';
import { installedClient } from './install.js';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const clientFolder = installedClient();
const server = await serve({ '/any/sub/path/': join(ROOT, 'site'), '/': clientFolder });
export const browser = await launchChromium();
export const WWW = `${server.url}/any/sub/path/`;
export const CLIENT = `${server.url}/`;

after(async () => {
  await browser.close();
  server.close();
  rmSync(clientFolder, { recursive: true });
});

/**
 * A page that fails its test if it logs an error that the test has not taken from `page.errors`.
 * It has no service worker unless it asks, since one would answer requests that a test means to route.
 */
export async function newPage(t, options = DESKTOP) {
  const page = await browser.newPage({ serviceWorkers: 'block', ...options });
  page.errors = [];
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => page.errors.push(error.message));
  page.on('console', (message) => {
    const isMissingFile = message.text().startsWith('Failed to load resource');
    const isOurs = /golf-director|sub\/path/.test(message.location().url);
    if (message.type() === 'error' && (isOurs || !isMissingFile)) page.errors.push(message.text());
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(page.errors, []);
  });
  return page;
}

/** Gives the page this `TIMING`, and keeps the client from putting its own in its place. */
export const withTiming = (timing) => (page) =>
  page.addInitScript(
    (value) => Object.defineProperty(window, 'TIMING', { configurable: true, get: () => value, set() {} }),
    timing,
  );

const AXE = readFileSync(join(ROOT, 'node_modules/axe-core/axe.min.js'), 'utf8');

/** Runs in the page. Words that are still fading in have not reached their contrast. */
function fadesAreOver() {
  const passing = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations !== Infinity);
  return passing.every(({ playState }) => playState !== 'running');
}

export async function violations(page) {
  await page.evaluate(AXE);
  await page.waitForFunction(fadesAreOver);
  const results = await page.evaluate(() => window.axe.run());
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export async function assertAccessible(page) {
  assert.deepEqual(await violations(page), []);
}

/** Runs in the page. After `window.trap(name)`, the next call of that wasm export really traps. */
export function armTraps() {
  const instantiate = WebAssembly.instantiate;
  let doomed;
  window.trap = (name) => {
    doomed = name;
  };
  WebAssembly.instantiate = async (...details) => {
    const { instance, module } = await instantiate(...details);
    const wrap =
      (name, call) =>
      (pointer, ...rest) => {
        if (name !== doomed) return call(pointer, ...rest);
        doomed = undefined;
        return call(0x7fff_fff0, ...rest);
      };
    const entries = Object.entries(instance.exports);
    const exports = entries.map(([name, value]) => [name, typeof value === 'function' ? wrap(name, value) : value]);
    return { module, instance: { exports: Object.fromEntries(exports) } };
  };
}
