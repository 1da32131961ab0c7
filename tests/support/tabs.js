import assert from 'node:assert/strict';
import { browser, DESKTOP } from './browser.js';
import { withSettings } from './player.js';

/** One device: gives a function that opens a tab. Its tabs share their storage, and any error fails the test. */
export async function device(t, settings, options = DESKTOP) {
  const context = await browser.newContext({ serviceWorkers: 'block', ...options });
  const errors = [];
  context.setDefaultTimeout(20_000);
  context.on('weberror', (failure) => errors.push(failure.error().message));
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await withSettings(context, settings);
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return async (url, prepare) => {
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(url);
    await page.waitForSelector('#lobby:visible, #game-screen:visible');
    return page;
  };
}
