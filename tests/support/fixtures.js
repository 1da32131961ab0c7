/** Browser tests take `test` and `expect` from here. Every page has our clock, and any error that it logs is caught. */

import { test as base, expect } from '@playwright/test';
import { installClock } from './clock.js';
import { installDeepQueries } from './deep.js';
import { withSettings } from './player.js';
import { openReview, openSilentClient } from './review.js';
import { Rig } from './rig.js';

export { expect };

function prepare(context, errors) {
  context.on('weberror', (failure) => errors.push(failure.error().message));
  context.on('console', (message) => {
    // The existing client asks for files that only its own server has.
    const isMissingFile = message.text().startsWith('Failed to load resource');
    const isOurs = /golf-director|sub\/path/.test(message.location().url);
    if (message.type() === 'error' && (isOurs || !isMissingFile)) errors.push(message.text());
  });
  return context.addInitScript(`(${installClock})(); (${installDeepQueries})();`);
}

export const test = base.extend({
  /** What the test's pages have thrown or logged as an error. The test fails unless it takes each from this list. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  errors: async ({}, use) => {
    const errors = [];
    await use(errors);
    expect(errors, 'errors in the page').toEqual([]);
  },

  context: async ({ context, errors }, use) => {
    await prepare(context, errors);
    await use(context);
  },

  /** `onEnd(callback)` calls it when the test is over, the latest first. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  onEnd: async ({}, use) => {
    const callbacks = [];
    await use((callback) => callbacks.unshift(callback));
    for (const callback of callbacks) await callback();
  },

  /** `newContext(options)` gives a browser with storage of its own. */
  newContext: ({ browser, errors, onEnd }, use) =>
    use(async (options) => {
      const context = await browser.newContext(options);
      onEnd(() => context.close());
      await prepare(context, errors);
      return context;
    }),

  /** `newPage(options)` is `page` with other options, such as `PHONE`. */
  newPage: ({ newContext }, use) => use(async (options) => (await newContext(options)).newPage()),

  /** `device(settings, options)` gives `open(url, prepare)`, whose tabs of the playable page share their storage. */
  device: ({ newContext }, use) =>
    use(async (settings, options) => {
      const context = await newContext(options);
      await withSettings(context, settings);
      return async (url, prepare) => {
        const page = await context.newPage();
        await prepare?.(page);
        await page.goto(url);
        await page.waitForSelector('#lobby:visible, #game-screen:visible');
        return page;
      };
    }),

  /** `openRig(host, state, options)` gives a `Rig`. `options.prepare(page)` is called before the page loads. */
  openRig: ({ newPage }, use) =>
    use(async (host, state, { prepare, ...options } = {}) => Rig.open(await newPage(options), host, state, prepare)),

  /** `clientPage(attributes, options)` gives the client, with a socket that only notes what is sent. */
  clientPage: ({ newPage }, use) =>
    use(async (attributes, options) => openSilentClient(await newPage(options), attributes)),

  /** `reviewPage(record, options)` gives a page with the review open. `options.device` is for the browser. */
  reviewPage: ({ clientPage }, use) =>
    use(async (record, { device, ...options } = {}) => openReview(await clientPage('', device), record, options)),
});
