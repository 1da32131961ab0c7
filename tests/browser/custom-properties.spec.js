/** Every custom property that the docs offer changes what they say that it changes. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/shell.js';
import { expect, test } from '../support/fixtures.js';
import { withTag } from '../support/offline.js';
import { BO, card, KENJI, lastTurn, ME, State } from '../support/states.js';

const documented = (page) => {
  const rows = readFileSync(join(ROOT, 'docs', page), 'utf8').match(/^\| `--gd-[^|]+/gm);
  return rows.join().match(/--gd-[a-z-]+/g);
};

/** The elements that each property styles, and how. */
const TABLE = {
  '--gd-accent': ['.gd-total background-color', '.revealing outline-color'],
  '--gd-on-accent': ['.gd-total color'],
  '--gd-panel': ['[data-kind=hint] background-color'],
  '--gd-on-panel': ['[data-kind=hint] color', '.knocker-badge color'],
  '--gd-good': ['.gd-label.gd-good background-color'],
  '--gd-bad': ['.gd-label.gd-bad background-color'],
  '--gd-alert': [
    '[data-kind=banner] background-color',
    '.knocker-badge background-color',
    '.gd-urgent background-color',
  ],
  '--gd-hint': ['.gd-hinted outline-color'],
  '--gd-considered': ['.being-considered outline-color'],
  '--gd-banner-size': ['[data-kind=banner]>.gd-words font-size'],
  '--gd-notice-size': ['.gd-strip font-size'],
  '--gd-face-size': ['.thinking-indicator font-size'],
  '--gd-control-size': ['.gd-control height'],
  '--gd-strip-lines': ['[data-kind=hint]>.gd-words -webkit-line-clamp'],
};

/** A value for each property that no stylesheet has by chance. */
const oddValues = (names) =>
  Object.fromEntries(
    names.map((name, index) => [
      name,
      /lines/.test(name) ? '7' : /size/.test(name) ? `${21 + index}px` : `rgb(1, 2, ${index})`,
    ]),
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
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['class', 'data-kind'] });
}

test("the docs offer exactly the table's custom properties that are tested here", () => {
  expect(documented('integration.md').sort()).toEqual(Object.keys(TABLE).sort());
});

test('each custom property styles what the docs say', async ({ openRig }) => {
  const start = new State().with({ discard_top: card('K♥') });
  const rig = await openRig('drop-in', start.turn(ME), { prepare: withTag('data-hints') });
  const values = oddValues(Object.keys(TABLE));
  const expected = Object.fromEntries(
    Object.entries(TABLE).flatMap(([name, uses]) => uses.map((use) => [use, values[name]])),
  );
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
