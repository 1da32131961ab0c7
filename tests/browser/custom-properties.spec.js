/** Every custom property that the docs offer changes what they say that it changes. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/shell.js';
import { expect, test } from '../support/fixtures.js';
import { withTag } from '../support/offline.js';
import { HOSTS } from '../support/rig.js';
import { BO, card, KENJI, lastTurn, ME, State } from '../support/states.js';

const documented = (page) => {
  const rows = readFileSync(join(ROOT, 'docs', page), 'utf8').match(/^\| `--gd-[^|]+/gm);
  return rows.join().match(/--gd-[a-z-]+/g);
};

/** The elements that each property styles, and how. */
const TABLE = {
  '--gd-accent': ['.gd-total background-color', '.revealing outline-color'],
  '--gd-on-accent': ['.gd-total color'],
  '--gd-panel': ['.gd-notice background-color'],
  '--gd-on-panel': ['.gd-notice color', '.knocker-badge color'],
  '--gd-good': ['.gd-label.gd-good background-color'],
  '--gd-bad': ['.gd-label.gd-bad background-color'],
  '--gd-alert': ['.gd-banner background-color', '.knocker-badge background-color', '.gd-urgent background-color'],
  '--gd-hint': ['.gd-hinted outline-color'],
  '--gd-considered': ['.being-considered outline-color'],
  '--gd-banner-size': ['.gd-banner font-size'],
  '--gd-notice-size': ['.gd-notice font-size'],
  '--gd-face-size': ['.thinking-indicator font-size'],
  '--gd-control-size': ['.gd-control height'],
  '--gd-banner-top': ['.gd-banners:has(*) top'],
  '--gd-notice-bottom': ['.gd-notices:has(*) bottom'],
};

/** A value for each property that no stylesheet has by chance. */
const oddValues = (names) =>
  Object.fromEntries(
    names.map((name, index) => [name, /size|top|bottom/.test(name) ? `${21 + index}px` : `rgb(1, 2, ${index})`]),
  );

/** Runs in the page. Sets the properties, and notes each use's value whenever its element is there. */
function watchUses({ values, uses }) {
  const rules = Object.entries(values).map(([name, value]) => `${name}: ${value};`);
  const css = `:root { ${rules.join('')} } * { transition: none !important }`;
  document.head.append(Object.assign(document.createElement('style'), { textContent: css }));
  window.seen = {};
  new MutationObserver(() => {
    for (const use of uses) {
      const [selector, style] = use.split(' ');
      const element = document.querySelector(selector);
      if (element) window.seen[use] = getComputedStyle(element).getPropertyValue(style);
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['class'] });
}

test("the docs offer exactly the table's custom properties that are tested here", () => {
  expect(documented('integration.md').sort()).toEqual(Object.keys(TABLE).sort());
});

for (const host of Object.keys(HOSTS)) {
  test(`${host}: each custom property styles what the docs say`, async ({ openRig }) => {
    const start = new State().with({ discard_top: card('K♥') });
    const rig = await openRig(host, start.turn(ME), { prepare: withTag('data-hints') });
    const values = oddValues(Object.keys(TABLE));
    // The playable page has buttons of its own.
    const tested = Object.entries(TABLE).filter(([name]) => host === 'drop-in' || name !== '--gd-control-size');
    const expected = Object.fromEntries(tested.flatMap(([name, uses]) => uses.map((use) => [use, values[name]])));
    await rig.page.evaluate(watchUses, { values, uses: Object.keys(expected) });

    await rig.page.keyboard.press('h');
    await rig.glimpse('.gd-hinted');
    await rig.setUp(start);
    const aboutToGoOut = start.hand(2, 'K♣ 8♦ 3♠ 4♠ 5♠ ?').turn(BO).draws('6♠');
    await rig.setUp(aboutToGoOut);
    await rig.play(aboutToGoOut.leaves('9♣').hand(2, 'K♣ 8♦ 3♠ 4♠ 5♠ 6♠').finishedBy(BO).turn(ME));
    await rig.setUp(start.hand(2, 'K♣ 8♦ 3♠ 4♠ 5♠ 6♠').finishedBy(BO).turn(KENJI));
    const { holding, ending } = lastTurn();
    await rig.setUp(holding);
    await rig.deliver(...ending);
    await rig.glimpse('.gd-label.gd-bad');
    await rig.glimpse('.gd-label.gd-good');
    expect(await rig.page.evaluate(() => window.seen)).toEqual(expected);
  });
}
