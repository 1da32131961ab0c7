import { expect, test } from '../support/fixtures.js';
import { OwnHost } from '../support/own-host.js';
import { ME, State } from '../support/states.js';

const mine = new State().turn(ME);
const holding = mine.draws('3♣');
const DRAW = { type: 'draw', source: 'deck' };
const swap = (position) => ({ type: 'swap', position });

/** The layout, the physical key, what it types there, the table, and what must be sent. */
const CASES = [
  ['Russian', 'KeyD', 'в', mine, [DRAW]],
  ['Russian, with Caps Lock', 'KeyX', 'Ч', holding, [{ type: 'discard' }]],
  ['Greek', 'KeyP', 'π', mine, [{ type: 'draw', source: 'discard' }]],
  ['Hindi', 'KeyD', '्', mine, [DRAW]],
  ['AZERTY', 'Digit2', 'é', holding, [swap(1)]],
  ['AZERTY', 'Digit6', '-', holding, [swap(5)]],
  ['Persian', 'Digit3', '۳', holding, [swap(2)]],
  ['Persian', 'Numpad4', '۴', holding, [swap(3)]],
  ['Dvorak', 'KeyH', 'd', mine, [DRAW]],
  ['Dvorak', 'KeyD', 'e', mine, []],
  ['Programmer Dvorak', 'Digit4', '3', holding, [swap(2)]],
  ['Turkish F', 'KeyX', 'ö', holding, []],
  ['any, without Num Lock', 'Numpad1', 'End', holding, []],
];

/** Playwright's keyboard has only the US layout. */
async function type(page, code, key) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, code, key });
}

test('the keys work in every keyboard layout', async ({ page }) => {
  await OwnHost.open(page);
  const table = await OwnHost.mount(page, mine, { input: true });
  await type(page, 'KeyH', 'р');
  expect(await table.strip(), 'р on KeyH in Russian').toMatch(/^hint/);
  for (const [layout, code, key, state, sent] of CASES) {
    await table.setUp(state);
    await type(page, code, key);
    expect.soft(await table.sent(), `${key} on ${code} in ${layout}`).toEqual(sent);
  }
});
