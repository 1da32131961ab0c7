// The playable page, kept on the device by its service worker.

import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../../scripts/lib/serve.js';
import { ROOT } from '../../scripts/lib/shell.js';
import { writeWorker } from '../../www/offline-plugin.ts';
import { check } from '../support/browser.js';
import { test as base, expect } from '../support/fixtures.js';
import { cardsOn, playOn, withSettings } from '../support/player.js';
import { withGame } from '../support/prepared.js';

const READY = 'This game is ready to play offline.';

/** A copy of the built site. */
class Site {
  folder = fs.mkdtempSync(join(tmpdir(), 'golf-site-'));
  #version = 0;

  constructor() {
    fs.cpSync(join(ROOT, 'site'), this.folder, { recursive: true });
  }

  read = (file) => fs.readFileSync(join(this.folder, file));
  write = (file, content) => fs.writeFileSync(join(this.folder, file), content);
  remove = (file) => fs.rmSync(join(this.folder, file));
  files = () => fs.readdirSync(this.folder, { recursive: true }).filter((file) => file.includes('.'));
  find = (pattern) => this.files().find((file) => pattern.test(file));
  /** The page's script, which `publish` renames. */
  script = () => /assets\/index-[^"]*\.js/.exec(this.read('index.html'))[0];

  /** As a new build would: the code has new names, each file that names it changes, and the old files are gone. */
  publish() {
    const mark = `v${++this.#version}`;
    const renamed = (text) => text.replace(/\b(?!rescue)([a-z-]+-[\w-]{8})(?:v\d)?\.(js|wasm)\b/g, `$1${mark}.$2`);
    this.remove('sw.js');
    for (const file of this.files().filter((name) => !name.includes('rescue'))) {
      const content = /\.(html|js)$/.test(file) ? renamed(`${this.read(file)}`) : this.read(file);
      this.remove(file);
      this.write(renamed(file), content);
    }
    writeWorker(this.folder, []);
  }
}

const test = base.extend({
  /** The site under a sub-path of a server that lets everything be cached, and a tab with a game saved. */
  host: async ({ newContext }, use) => {
    const site = new Site();
    const server = await serve({ '/some/where/': site.folder }, { headers: { 'Cache-Control': 'max-age=3600' } });
    const context = await newContext({ serviceWorkers: 'allow' });
    await withSettings(context);
    const page = await context.newPage();
    await withGame({ at: 'lastTurn' })(page);
    await use({ site, server, context, page, url: `${server.url}/some/where/` });
    server.close();
    fs.rmSync(site.folder, { recursive: true });
  },

  /** The same, after one visit. `cards` are those of the saved game. */
  visit: async ({ host }, use) => {
    await host.page.goto(host.url);
    await expect(host.page.locator('#offline-note')).toHaveText(READY);
    await use({ ...host, cards: await cardsShown(host.page) });
  },
});

const cardsShown = (page) => page.waitForSelector('#own .card').then(() => cardsOn(page));
const runs = (page, script) => page.waitForSelector(`script[src$="${script}"]`, { state: 'attached' });

/** Has the browser look for a new version, and gives the state in which that ends. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });

const clearCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((it) => caches.delete(it))));
const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event('visibilitychange')));

test('it can be installed, refills its cache, says so only when that is full, and plays with no server', async ({
  visit: { site, server, context, page, url },
}) => {
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // A test's browser context is a private window, from which nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toStrictEqual([]);
  const { manifest } = await devtools.send('Page.getAppManifest');
  expect([manifest.startUrl, manifest.scope]).toStrictEqual([url, url]);

  const html = site.read('index.html');
  site.remove('index.html');
  await clearCaches(page);
  await comeBack(page);
  await expect(page.locator('#offline-note')).toBeEmpty();
  site.write('index.html', html);
  await comeBack(page);
  await expect(page.locator('#offline-note')).toHaveText(READY);

  server.close();
  await devtools.send('Network.clearBrowserCache');
  const files = site.files().filter((file) => file !== 'sw.js');
  const lengths = (list) => Promise.all(list.map(async (file) => (await (await fetch(file)).blob()).size));
  expect(await page.evaluate(lengths, files)).toStrictEqual(files.map((file) => site.read(file).length));
  await page.goto(`${url}?from=a-friend`);
  await playOn(page);
  await expect(page.locator('#scorecard-title')).toHaveText(/the game/);
});

test("the owner's edits to the page, its words and its sounds reach a returning player, offline too", async ({
  visit: { site, server, context, page },
}) => {
  const attributes = '<html data-words="de.json" data-sound-win="win.mp3"';
  site.write('index.html', `${site.read('index.html')}`.replace('<html', attributes));
  site.write('win.mp3', 'a fanfare');
  for (const title of ['Sechs Karten', 'Golf mit sechs Karten']) {
    site.write('de.json', JSON.stringify({ 'www.app.title': title }));
    await page.reload();
    await expect(page).toHaveTitle(title);
    await expect(page.locator('#offline-note')).toHaveText(READY);
  }
  server.close();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await expect(page).toHaveTitle('Golf mit sechs Karten');
  expect(await page.evaluate(async () => (await fetch('win.mp3')).text())).toBe('a fanfare');
});

test('an update waits for every tab, and then comes with the game kept, or with the link followed', async ({
  visit: { site, context, page, url, cards },
}) => {
  const old = site.script();
  site.publish();
  expect(await update(page)).toBe('installed');
  await page.evaluate(() => Object.assign(window, { isSamePage: true }) && undefined);
  const second = await context.newPage();
  await second.goto(`${url}?seed=1`);
  await second.waitForSelector('#resume');
  await runs(second, old);
  await second.close();
  expect(await page.evaluate(async (file) => (await fetch(file)).ok && window.isSamePage, old)).toBe(true);

  await page.goto(`${url}?fbclid=IwAR0`);
  await runs(page, site.script());
  expect(await cardsShown(page)).toStrictEqual(cards);

  for (const [address, shown] of [
    ['?seed=7', '#resume'],
    ['?fbclid=IwAR0#daily=2021-05-17', '#question[open]'],
  ]) {
    site.publish();
    await update(page);
    await page.goto(url + address);
    await runs(page, site.script());
    await expect(page.locator(shown)).toBeVisible();
  }
});

test('a version is not used until all of it has been uploaded', async ({ visit: { site, page, cards } }) => {
  const oldPage = site.read('index.html');
  const half = (content) => content.subarray(0, content.length / 2);
  let repair;
  for (const [fault, name, spoil] of [
    ['The page is still the old one', /index\.html/, () => oldPage],
    ['The page is half written', /index\.html/, half],
    ['The host sends the page for a missing file', /index-.*\.js/, () => site.read('index.html')],
    ['The wasm is half written', /\.wasm$/, half],
  ]) {
    await check(fault, async () => {
      repair?.();
      site.publish();
      const file = site.find(name);
      const whole = site.read(file);
      repair = () => site.write(file, whole);
      site.write(file, spoil(whole));
      expect(await update(page)).toBe('redundant');
    });
  }
  repair();
  expect(await update(page)).toBe('installed');
  await page.reload();
  await runs(page, site.script());
  expect(await cardsShown(page)).toStrictEqual(cards);
});

test('a page that cannot start drops what was kept, and comes back with its game', async ({
  host: { site, page, url },
  errors,
}) => {
  const wasm = site.find(/\.wasm$/);
  await check('A first visit in the middle of an upload leaves half a file in the HTTP cache', async () => {
    const whole = site.read(wasm);
    site.write(wasm, whole.subarray(0, 1000));
    await page.goto(url, { waitUntil: 'commit' });
    await page.waitForEvent('framenavigated');
    await expect(page.locator('.notice')).toContainText('could not start');
    site.write(wasm, whole);
    await page.reload({ waitUntil: 'commit' });
  });
  const cards = await cardsShown(page);

  for (const file of [wasm, site.script()]) {
    await expect(page.locator('#offline-note')).toHaveText(READY);
    await page.evaluate(async (address) => {
      const spoiled = () => new Response('(', { headers: { 'Content-Type': 'text/javascript' } });
      for (const name of await caches.keys()) await (await caches.open(name)).put(address, spoiled());
    }, file);
    await page.reload({ waitUntil: 'commit' });
    expect(await cardsShown(page)).toStrictEqual(cards);
  }
  expect(errors.splice(0)).toEqual([expect.stringContaining('Unexpected end of input')]);
});

test('a device on which the first release keeps a dead page recovers without closing its tab', async ({
  host: { site, page, url },
}) => {
  const worker = site.read('sw.js');
  // As that release's worker does, this one answers from its cache, and gives way only if a page asks it to.
  const deadPage = `new Response('<title>Dead</title>', { headers: { 'Content-Type': 'text/html' } })`;
  site.write(
    'sw.js',
    `oninstall = (event) => event.waitUntil(caches.open('workbox-precache-v2-' + registration.scope));
     onfetch = (event) => event.respondWith(${deadPage});`,
  );
  await page.goto(`${url}icon.svg`);
  await page.evaluate(() => navigator.serviceWorker.register('sw.js').then(() => navigator.serviceWorker.ready));
  await page.goto(url);
  await expect(page).toHaveTitle('Dead');

  site.write('sw.js', worker);
  // The browser would do this itself, some seconds after the visit.
  await page.evaluate(() => void navigator.serviceWorker.ready.then((registration) => registration.update()));
  await page.waitForSelector('#own .card');
  expect(await page.evaluate(async () => (await caches.keys()).join())).not.toContain('workbox');
});
