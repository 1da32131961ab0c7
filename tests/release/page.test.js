// What a page that installed a release relies on: the tag's attributes, the globals, TIMING and the CSS variables.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { CLIENT, clientFolder, DESKTOP, withTiming } from '../support/browser.js';
import { Rig } from '../support/rig.js';
import { BO, KENJI, State } from '../support/states.js';
import { DURATIONS, PATHS } from './surface.js';

const html = readFileSync(join(clientFolder, 'index.html'), 'utf8');
const variable = (name) => `--gd-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
const open = (t, state, prepare) => Rig.open(t, 'drop-in', state, { ...DESKTOP, prepare });
const withTag = (attributes) => (page) =>
  page.route(CLIENT, (route) =>
    route.fulfill({ body: html.replace('type="module"', `$& ${attributes}`), contentType: 'text/html' }),
  );

test('data-hints, data-speed, the stored speed and the globals', async (t) => {
  const rig = await open(t, new State(), withTag('data-hints data-speed="fast"'));
  assert.deepEqual((await rig.texts('.gd-control')).sort(), ['2×', 'Hint']);
  const globals = () => ['StateDiffer', 'AnimationQueue', 'countRemainingTurns'].map((name) => typeof window[name]);
  assert.deepEqual(await rig.page.evaluate(globals), Array(3).fill('function'));
  await rig.page.evaluate(() => localStorage.setItem('golf-director.speed', 'instant'));
  await rig.page.reload();
  await rig.page.waitForSelector('.gd-control:text-is("»")', { state: 'attached' });
});

test('every duration is a CSS variable, and every path in TIMING sets its own', async (t) => {
  const timing = {};
  for (const [index, path] of Object.keys(PATHS).entries()) {
    const [group, key] = path.split('.');
    timing[group] = { ...timing[group], [key]: 701 + index };
  }
  const rig = await open(t, new State(), withTiming(timing));
  const read = (names) =>
    rig.page.evaluate(
      (list) => list.map((name) => getComputedStyle(document.documentElement).getPropertyValue(name)),
      names.map(variable),
    );
  assert.ok((await read(DURATIONS)).every((value) => /^\d+ms$/.test(value)));
  assert.deepEqual(
    await read(Object.values(PATHS)),
    Object.keys(PATHS).map((_, index) => `${701 + index}ms`),
  );
});

test('--gd-banner-top and --gd-notice-bottom place the banner and the notices', async (t) => {
  const before = new State().with({ knock_early: true, active_rules: ['Knock Bonus'] }).hand(1, 'Q♦ 5♠ 2♣ 3♣ ? ?');
  const rig = await open(t, before);
  await rig.page.$eval('#game-screen', ({ style }) => {
    style.setProperty('--gd-banner-top', '123px');
    style.setProperty('--gd-notice-bottom', '45px');
  });
  await rig.play(before.hand(1, 'Q♦ 5♠ 2♣ 3♣ 7♣ A♣').finishedBy(KENJI).turn(BO));
  const edges = () => {
    const box = (selector) => document.querySelector(selector).parentElement.getBoundingClientRect();
    return [box('.gd-banner').top, innerHeight - box('.gd-notice').bottom];
  };
  assert.deepEqual(await rig.page.evaluate(edges), [123, 45]);
});
