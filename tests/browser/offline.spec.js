// The playable page, kept on the device by its service worker.

import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../../scripts/lib/serve.js';
import { ROOT } from '../../scripts/lib/shell.js';
import { test as base, expect } from '../support/fixtures.js';
import { playOn, startGame } from '../support/player.js';

const test = base.extend({
  /** A copy of the site under a sub-path, and a tab that has been there once. */
  visit: async ({ newContext }, use) => {
    const site = mkdtempSync(join(tmpdir(), 'golf-site-'));
    cpSync(join(ROOT, 'site'), site, { recursive: true });
    const server = await serve({ '/some/where/': site });
    const context = await newContext({ serviceWorkers: 'allow' });
    const url = `${server.url}/some/where/`;
    const page = await context.newPage();
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await use({ site, server, context, page, url });
    server.close();
    rmSync(site, { recursive: true });
  },
});

const filesIn = (site) => readdirSync(site, { recursive: true }).filter((file) => statSync(join(site, file)).isFile());

/** As a new build would: the wasm has a new name, each file that names it changes, and the old files are gone. */
function publishAgain(site) {
  const renamed = (text) => text.replace(/(?<=\b[\w-]+-[\w-]{8})\.(js|wasm)\b/g, '-next.$1');
  for (const file of filesIn(site)) {
    const path = join(site, file);
    if (/\.(html|js)$/.test(file))
      writeFileSync(path, renamed(readFileSync(path, 'utf8')).replace(/revision:"/g, '$&next'));
    renameSync(path, join(site, renamed(file)));
  }
}

/** Returns once the next version has been fetched, and waits to take over. */
async function fetchUpdate(site, page) {
  publishAgain(site);
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    window.isSamePage = true;
  });
}

/** Which versions the page's scripts and wasm came from, once it has started. */
async function versions(page) {
  await page.waitForSelector('#play:visible, #own .card:visible');
  const names = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const code = names.filter((name) => /assets\/.*\.(js|wasm)$/.test(name));
  expect(code.some((name) => name.endsWith('.wasm'))).toBeTruthy();
  return [...new Set(code.map((name) => (name.includes('-next.') ? 'new' : 'old')))];
}

test('after one visit it can be installed, holds every file, and plays a game with no server', async ({ visit }) => {
  const { site, server, context, page, url } = visit;
  await expect(page.locator('#offline-note')).toHaveText('This game is ready to play offline.');
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // A test's browser context is a private window, from which nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toStrictEqual([]);
  const { manifest } = await devtools.send('Page.getAppManifest');
  expect([manifest.startUrl, manifest.scope]).toStrictEqual([url, url]);

  server.close();
  await devtools.send('Network.clearBrowserCache');
  const files = filesIn(site).filter((file) => file !== 'sw.js');
  const lengths = (list) => Promise.all(list.map(async (file) => (await (await fetch(file)).blob()).size));
  expect(await page.evaluate(lengths, files)).toStrictEqual(files.map((file) => statSync(join(site, file)).size));
  await startGame(page, `${url}?seed=1`, { holes: 1 });
  await playOn(page);
  expect(await page.textContent('#scorecard-title')).toMatch(/the game/);
});

test('an update waits while any tab is in a hole, and then comes whole, with the game kept', async ({ visit }) => {
  const { site, context, page, url } = visit;
  await startGame(page, url);
  await playOn(page, (selector) => selector !== '#deck' && page.click(selector));
  const hand = () => page.$$eval('#own .card', (cards) => cards.map((card) => card.getAttribute('aria-label')));
  const before = await hand();

  await fetchUpdate(site, page);
  const second = await context.newPage();
  await second.goto(url);
  expect(await versions(second)).toStrictEqual(['old']);
  await second.close();
  const stillServed = async () => (await fetch(document.querySelector('script[src]').src)).ok && window.isSamePage;
  expect(await page.evaluate(stillServed)).toBe(true);

  await page.reload();
  await page.waitForSelector('script[src*="-next."]', { state: 'attached' });
  expect(await versions(page)).toStrictEqual(['new']);
  await page.waitForSelector('#own .card');
  expect(await hand()).toStrictEqual(before);
});

for (const [address, shown] of [
  ['?fbclid=IwAR0', '#own .card'],
  ['?seed=7', '#resume'],
  ['?fbclid=IwAR0#daily=2021-05-17', '#question[open]'],
]) {
  test(`at ${address} the page takes a new version, and then follows the link`, async ({ visit }) => {
    const { site, page, url } = visit;
    await startGame(page, url);
    await fetchUpdate(site, page);
    await page.goto(url + address);
    await page.waitForSelector('script[src*="-next."]', { state: 'attached' });
    await expect(page.locator(shown).first()).toBeVisible();
  });
}
