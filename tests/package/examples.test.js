// Each example, with the packed tarball installed in a copy of it, is played through a hole in a browser.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { createServer } from 'vite';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { serve } from '../../scripts/lib/serve.js';
import { ROOT } from '../../scripts/lib/shell.js';

const scratch = mkdtempSync(join(tmpdir(), 'golf-examples-'));
const browser = await launchChromium();
after(() => browser.close().then(() => rmSync(scratch, { recursive: true })));

// The outer npm's settings must not reach the inner one.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);
const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const [{ filename }] = JSON.parse(npm(ROOT, 'pack', '--ignore-scripts', '--json', '--pack-destination', scratch));

/** The example's other dependencies are borrowed from the checkout, so that the test needs no network. */
function installed(example, borrowed = []) {
  const folder = join(scratch, example);
  cpSync(join(ROOT, 'examples', example), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  npm(folder, 'install', join(scratch, filename));
  for (const name of borrowed) symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name));
  return folder;
}

/** Gives the page at the hole's end. The deal is watched at the usual speed, and the rest is played at once. */
async function playHole(url) {
  const [page, errors] = [await browser.newPage(), []];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(url);
  await page.locator('.draw-anim-card').first().waitFor({ state: 'attached' });
  for (let presses = 0; presses < 2; presses++) await page.click('#change-speed');

  const offered = '[aria-disabled="false"]';
  const next = page.locator(`#scorecard[open], #deck${offered}, #own [aria-label^="face down"]${offered}`).first();
  while ((await next.getAttribute('id')) !== 'scorecard') {
    await next.click();
    // A second press on one card within half a second would be taken for a double press.
    await page.waitForTimeout(550);
  }
  assert.match(await page.textContent('#scorecard-title'), /(wins?|share) hole 1$/);
  assert.deepEqual(errors, []);
  return page;
}

test('the plain page plays a hole, and reviews it', async (t) => {
  const server = await serve({ '/': installed('plain') });
  t.after(() => server.close());
  const page = await playHole(server.url);
  assert.equal(await page.locator('#scorecard tbody tr').count(), 3);
  await page.click('#scorecard-review');
  await page.locator('.gd-review .summary').waitFor();
  await page.close();
});

test("the React page plays a hole under strict mode, at one table, and React's state follows it", async (t) => {
  const root = installed('react', ['react', 'react-dom']);
  const server = await createServer({ root, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
  t.after(() => server.close());
  await server.listen();
  const page = await playHole(server.resolvedUrls.local[0]);
  assert.equal(await page.locator('golf-table').count(), 1);
  assert.match(await page.textContent('#score'), new RegExp(`^Ada: ${await page.textContent('#own .showing')}, `));
  await page.close();
});
