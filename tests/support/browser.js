import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { ROOT } from '../../scripts/lib/shell.js';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const WWW = `${process.env.GOLF_TEST_URL}/any/sub/path/`;
export const CLIENT = `${process.env.GOLF_TEST_URL}/`;
export const clientFolder = process.env.GOLF_TEST_CLIENT_FOLDER;
export const clientHtml = () => readFileSync(join(clientFolder, 'index.html'), 'utf8');

/** Gives a check whose failure is reported at the test's own line. */
export const check = (title, body) => test.step(title, body, { box: true });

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

export const assertAccessible = (page) =>
  check('The page is accessible', async () => expect(await violations(page), 'what axe found').toEqual([]));

/** Runs in the page. After `window.trap(name)`, the next call of that wasm export really traps. */
export function armTraps() {
  const instantiate = WebAssembly.instantiate;
  let doomed;
  window.trap = (name) => {
    doomed = name;
  };
  WebAssembly.instantiate = async (...details) => {
    const instance = await instantiate(...details);
    const wrap =
      (name, call) =>
      (pointer, ...rest) => {
        if (name !== doomed) return call(pointer, ...rest);
        doomed = undefined;
        return call(0x7fff_fff0, ...rest);
      };
    const entries = Object.entries(instance.exports);
    const exports = entries.map(([name, value]) => [name, typeof value === 'function' ? wrap(name, value) : value]);
    return { instance: { exports: Object.fromEntries(exports) }, module: details[0] };
  };
}
