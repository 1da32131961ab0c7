// The existing server sends a date and no cache header, so a browser keeps each file for as long as it sees fit.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { version } from 'golf-director';
import { serve } from '../../scripts/lib/serve.js';
import { CLIENT, clientFolder } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';

const BUILD = version.split('+')[1];
const status = async (page) =>
  (await page.waitForFunction(() => document.documentElement.dataset.golfDirector)).jsonValue();

/** A page of a server whose drop-in can be changed for one of another build. */
async function upgradable(page, onEnd) {
  const folder = mkdtempSync(join(tmpdir(), 'golf-upgrade-'));
  cpSync(clientFolder, folder, { recursive: true });
  const server = await serve({ '/': folder }, { headers: { 'Last-Modified': new Date(0).toUTCString() } });
  onEnd(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  const upgrade = () => {
    for (const path of readdirSync(join(folder, 'golf-director')).map((file) => join(folder, 'golf-director', file)))
      writeFileSync(path, readFileSync(path, 'latin1').replaceAll(BUILD, 'upgraded'), 'latin1');
  };
  const refetch = (file) =>
    page.evaluate(async (url) => void (await (await fetch(url, { cache: 'reload' })).blob()), `golf-director/${file}`);
  return { url: server.url, upgrade, refetch };
}

test('a new script gets past the old wasm in the cache', async ({ page, onEnd }) => {
  const { url, upgrade, refetch } = await upgradable(page, onEnd);
  await page.goto(url);
  expect(await status(page)).toBe('ready');
  upgrade();
  await refetch('drop-in.js');
  await page.reload();
  expect(await status(page)).toBe('ready');
  const cached = await page.evaluate(async () => (await fetch('golf-director/drop-in.wasm')).text());
  expect(cached).toContain('+upgraded');
});

test('an old script in the cache refuses the new wasm, and a plain reload then mends it', async ({
  page,
  errors,
  onEnd,
}) => {
  const { url, upgrade, refetch } = await upgradable(page, onEnd);
  await page.goto(url);
  expect(await status(page)).toBe('ready');
  upgrade();
  await refetch('drop-in.wasm');
  await page.reload();
  expect(await status(page)).toBe('off');
  expect(errors.pop()).toMatch(/drop-in\.wasm belongs to another version\. Reload the page/);
  await page.reload();
  expect(await status(page)).toBe('ready');
});

test('an old script in the cache refuses a new part, and a plain reload then mends it', async ({
  page,
  errors,
  onEnd,
}) => {
  const { url, upgrade } = await upgradable(page, onEnd);
  await page.goto(url);
  expect(await status(page)).toBe('ready');
  upgrade();
  const refusal = page.waitForEvent('console', (message) =>
    /tuner\.js.* belongs to another version/.test(message.text()),
  );
  await page.goto(`${url}/?golf-director=tune`);
  await refusal;
  expect(errors.splice(0)).toEqual([expect.stringContaining('belongs to another version')]);
  expect([await status(page), await page.locator('.gd-tuner').count()]).toStrictEqual(['ready', 0]);
  await page.reload();
  await page.waitForSelector('.gd-tuner', { state: 'attached' });
  expect(await page.evaluate(() => window.golfDirector.version)).toMatch(/\+upgraded$/);
});

for (const [browser, age] of Object.entries({
  'Chrome 92': () => delete Object.hasOwn,
  'Safari 15, which does not know the CSP token': () => {
    delete HTMLFormElement.prototype.requestSubmit;
    WebAssembly.compile = () => Promise.reject(new Error("Refused to create a WebAssembly object: 'unsafe-eval'"));
  },
})) {
  test(`in ${browser}, the message blames the browser`, async ({ page, errors }) => {
    await page.addInitScript(age);
    await page.goto(CLIENT);
    expect(await status(page)).toBe('off');
    expect(errors.pop()).toMatch(/This browser is too old\. Use iOS or Safari 16, Chrome 105/);
  });
}
