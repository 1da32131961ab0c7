import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { ROOT } from '../../scripts/lib/shell.js';
import { CLIENT, PHONE } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { cli, installedClient } from '../support/install.js';
import { round } from '../support/states.js';

const [, , boHolds, mine] = round();
const AXE = readFileSync(join(ROOT, 'node_modules/axe-core/axe.min.js'), 'utf8');

/** The tuner, over a table where a swap has just been played and it is the viewer's turn. */
async function tune(openRig, options) {
  const prepare = (page) => page.addInitScript(() => history.replaceState(null, '', '?golf-director=tune'));
  const rig = await openRig('drop-in', boHolds, { ...options, prepare });
  await rig.play(mine);
  const panel = rig.page.locator('.gd-tuner');
  if (options.isMobile) await panel.getByText('Timing', { exact: true }).tap();
  const takes = (text) => panel.locator('caption', { hasText: text }).waitFor();
  await takes('swap takes');
  return { rig, page: rig.page, panel, takes, changes: () => panel.getByLabel('Changed values').inputValue() };
}

test('by keyboard, a slider changes the next plan, the change is ready to paste, and its limits are named', async ({
  openRig,
}) => {
  const { rig, page, panel, takes, changes } = await tune(openRig, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const stock = await page.evaluate(() => window.TIMING);
  const tabTo = async (target) => {
    for (let tabs = 0; !(await target.evaluate((element) => element.matches(':focus-visible'))); tabs++) {
      expect(tabs, `Tab never reaches ${target}`).toBeLessThan(60);
      await page.keyboard.press('Tab');
    }
  };
  await tabTo(panel.getByRole('button', { name: 'swap' }));
  await rig.forget();
  await page.keyboard.press('Enter');
  await takes('swap takes 520 ms');
  await rig.calm();
  expect((await rig.read('states')).some(({ flying }) => flying.length === 2)).toBeTruthy();

  await tabTo(panel.getByRole('slider', { name: 'swap.arc' }));
  await page.keyboard.press('ArrowRight');
  await takes('swap takes 525 ms');
  await page.keyboard.press('Tab');
  await page.keyboard.type('612');
  await page.keyboard.press('Enter');
  await takes('swap takes 812 ms');
  await rig.assertSettled(mine);
  await page.keyboard.press('d');
  expect(await rig.read('sent'), 'no key in the panel is a move').toStrictEqual([]);

  await tabTo(panel.getByRole('button', { name: 'Copy' }));
  await page.keyboard.press('Enter');
  await expect(panel.getByRole('status').first()).toHaveText(/^Copied.*cache/);
  const pasted = { TIMING: structuredClone(stock) };
  runInNewContext(await page.evaluate(() => navigator.clipboard.readText()), pasted);
  expect(structuredClone(pasted.TIMING)).toStrictEqual({ ...stock, swap: { ...stock.swap, arc: 612 } });

  await tabTo(panel.getByRole('button', { name: 'Reset' }));
  await page.keyboard.press('Enter');
  expect([await changes(), await page.evaluate(() => window.TIMING)]).toStrictEqual(['', stock]);

  // The limits that would shorten a move in a game are named, and their sliders are open.
  await panel.getByRole('button', { name: 'swap' }).click();
  const limits = panel.locator('.limits');
  await expect(limits).toContainText('pace.maxBehind (900 ms)');
  await expect(limits).not.toContainText('too long');

  await rig.calm();
  await panel.getByRole('spinbutton', { name: 'swap.arc in ms' }).fill('3000');
  await page.keyboard.press('Enter');
  await takes('swap takes 3200 ms');
  await expect(limits).toContainText('This swap is too long');

  await panel.getByRole('spinbutton', { name: 'pace.maxBehind in ms' }).fill('4000');
  await expect(limits).toContainText('pace.maxBehind (4000 ms)');
  await expect(limits).toContainText('This swap is too long');
  await panel.getByRole('spinbutton', { name: 'pace.maxLag in ms' }).fill('4000');
  await expect(limits).not.toContainText('too long');

  await panel.getByRole('button', { name: 'tally' }).click();
  await expect(limits).toContainText('tally.limit (9500 ms)');
});

test('on a phone it fits, has every duration, takes no bad value, and folds out of the way', async ({ openRig }) => {
  const { rig, page, panel, changes } = await tune(openRig, PHONE);
  const { stdout } = cli('timing');
  expect(stdout).toMatch(/^\/\/.*cache/m);
  const durations = stdout.match(/^ +\w+: \d+,/gm).length;
  expect(await panel.locator('[type=range]').count()).toBe(durations);
  await panel.getByRole('button', { name: 'knock' }).tap();
  await panel.getByText('No knock has been played yet').waitFor();
  const box = panel.getByRole('spinbutton', { name: 'knock.shake in ms' });
  for (const bad of ['-5', '', '70000']) await box.fill(bad);
  expect(await changes()).toBe('');
  await box.fill('40');
  expect(await changes()).toBe('TIMING.knock = { ...TIMING.knock, shake: 40 };');
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await panel.getByRole('button', { name: 'Copy' }).tap();
  await expect(panel.getByRole('status').first()).toHaveText(/^The values are selected.*cache/);

  const { x, y, width, height } = await panel.locator('.panel').boundingBox();
  expect(x).toBeGreaterThanOrEqual(0);
  expect(y).toBeGreaterThanOrEqual(0);
  expect(x + width).toBeLessThanOrEqual(360);
  expect(y + height).toBeLessThanOrEqual(640);
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run('.gd-tuner'));
  expect(violations.map(({ id }) => id)).toStrictEqual([]);
  await panel.getByText('Timing', { exact: true }).tap();
  await rig.assertInputWorks();
});

test('it loads only when asked for, and needs no file that a lean install leaves out', async ({ page, onEnd }) => {
  const lean = installedClient('--lean');
  onEnd(() => rmSync(lean, { recursive: true }));
  await page.route('**/golf-director/*', (route) =>
    route.fulfill({ path: join(lean, new URL(route.request().url()).pathname) }),
  );
  await page.goto(CLIENT);
  await page.waitForFunction(() => window.golfDirector?.version);
  expect(await page.locator('.gd-tuner').count()).toBe(0);
  await page.goto(`${CLIENT}?golf-director=tune`);
  await page.getByRole('button', { name: 'swap' }).waitFor();
});
