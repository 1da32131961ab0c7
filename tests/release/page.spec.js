// What a page that installed a release relies on: the tag's attributes, the globals, TIMING and the CSS variables.

import { withTiming } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { withTag } from '../support/offline.js';
import { BO, KENJI, State } from '../support/states.js';
import { DURATIONS, PATHS } from './surface.js';

const variable = (name) => `--gd-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

test('data-hints, data-speed, the stored speed and the globals', async ({ openRig }) => {
  const rig = await openRig('drop-in', new State(), { prepare: withTag('data-hints data-speed="fast"') });
  expect((await rig.texts('.gd-control')).sort()).toStrictEqual(['2×', 'Hint']);
  const globals = () => ['StateDiffer', 'AnimationQueue', 'countRemainingTurns'].map((name) => typeof window[name]);
  expect(await rig.page.evaluate(globals)).toStrictEqual(Array(3).fill('function'));
  await rig.page.evaluate(() => localStorage.setItem('golf-director.speed', 'instant'));
  await rig.page.reload();
  await rig.page.waitForSelector('.gd-control:text-is("»")', { state: 'attached' });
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

test('--gd-banner-top and --gd-notice-bottom place the banner and the notices', async ({ openRig }) => {
  const before = new State().with({ knock_early: true, active_rules: ['Knock Bonus'] }).hand(1, 'Q♦ 5♠ 2♣ 3♣ ? ?');
  const rig = await openRig('drop-in', before);
  await rig.page.$eval('#game-screen', ({ style }) => {
    style.setProperty('--gd-banner-top', '123px');
    style.setProperty('--gd-notice-bottom', '45px');
  });
  await rig.play(before.hand(1, 'Q♦ 5♠ 2♣ 3♣ 7♣ A♣').finishedBy(KENJI).turn(BO));
  const edges = () => {
    const box = (selector) => document.querySelector(selector).parentElement.getBoundingClientRect();
    return [box('.gd-banner').top, innerHeight - box('.gd-notice').bottom];
  };
  expect(await rig.page.evaluate(edges)).toStrictEqual([123, 45]);
});
