// What a page that installed a release relies on: the tag's attributes, the globals, TIMING and the CSS variables.

import { CLIENT, withTiming } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { withTag } from '../support/offline.js';
import { carelessGame } from '../support/records.js';
import { fixture } from '../support/saves.js';
import { State } from '../support/states.js';
import { CSS_PROPERTIES, DURATIONS, PARTS, PATHS } from './surface.js';

const variable = (name) => `--gd-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

test('data-hints, data-speed, the stored speed and the globals', async ({ openRig }) => {
  const rig = await openRig('drop-in', new State(), { prepare: withTag('data-hints data-speed="fast"') });
  expect((await rig.texts('.gd-control')).sort()).toStrictEqual(['2×', 'Hint']);
  const globals = () => ['StateDiffer', 'countRemainingTurns'].map((name) => typeof window[name]);
  expect(await rig.page.evaluate(globals)).toStrictEqual(['function', 'function']);
  await rig.page.evaluate(() => localStorage.setItem('golf-director.speed', 'instant'));
  await rig.page.reload();
  await rig.page.waitForSelector('.gd-control:text-is("»")', { state: 'attached' });
});

test('the speed and the mute that a release stored', async ({ openRig }) => {
  const prepare = (page) =>
    page.addInitScript((items) => Object.assign(localStorage, items), fixture('drop-in-storage.json'));
  const rig = await openRig('drop-in', new State(), { prepare });
  expect(await rig.texts('.gd-control')).toEqual(['2×']);
  expect(await rig.page.evaluate(() => window.game.soundEnabled)).toBe(false);
});

test("data-without, the handle for the console, and the tuner's address", async ({ page }) => {
  await withTag(`data-without="${PARTS.join(' ')}"`)(page);
  await page.goto(`${CLIENT}?golf-director=tune`);
  await expect(page.locator('.gd-tuner')).toBeAttached();
  expect(await page.evaluate(() => Object.keys(window.golfDirector))).toEqual(
    expect.arrayContaining(['version', 'stage', 'log', 'slowMotion']),
  );
  // The stage still times these, which the client now plays by itself.
  expect(await page.evaluate((parts) => parts.filter((part) => window.golfDirector.stage.has(part)), PARTS)).toEqual([
    'deal',
    'reveal',
    'pair-glow',
    'thinking',
    'swap',
    'draw',
    'sounds',
    'flip',
  ]);
});

test("data-review, and the table's and the review's custom properties", async ({ clientPage }) => {
  const page = await clientPage('data-review data-speed="instant"');
  const hear = (messages) => messages.map((message) => window.game.handleMessage(message));
  await page.evaluate(hear, carelessGame({ holes: 1, opponents: 1 }).messages);
  await page.$eval('html', ({ style }) => style.setProperty('--gd-control-size', '61px'));
  await expect(page.locator('.gd-control').first()).toHaveCSS('height', '61px');
  await page.click('#scoresheet-modal .gd-review-button');
  const unset = (element, names) => names.filter((name) => !getComputedStyle(element).getPropertyValue(name));
  const [table, review] = [
    CSS_PROPERTIES.table.map((it) => `--gd-${it}`),
    CSS_PROPERTIES.review.map((it) => `--gd-review-${it}`),
  ];
  expect(await page.locator('html').evaluate(unset, table)).toEqual([]);
  // The heading font is inherited unless it is set.
  await page.$eval('body', ({ style }) => style.setProperty('--gd-review-heading-font', 'serif'));
  expect(await page.locator('.gd-review').evaluate(unset, review)).toEqual([]);
});

test('every duration is a CSS variable, and every path in TIMING sets its own', async ({ openRig }) => {
  const timing = {};
  for (const [index, path] of Object.keys(PATHS).entries()) {
    const [group, key] = path.split('.');
    timing[group] = { ...timing[group], [key]: 701 + index };
  }
  const rig = await openRig('drop-in', new State(), { prepare: withTiming(timing) });
  const read = (names) =>
    rig.page.evaluate(
      (list) => list.map((name) => getComputedStyle(document.documentElement).getPropertyValue(name)),
      names.map(variable),
    );
  expect((await read(DURATIONS)).filter((value) => !/^\d+ms$/.test(value))).toEqual([]);
  expect(await read(Object.values(PATHS))).toStrictEqual(Object.keys(PATHS).map((_, index) => `${701 + index}ms`));
});
