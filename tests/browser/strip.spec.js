// Words are shown one at a time, in order of need.

import { assertAccessible } from '../support/browser.js';
import { elapse, resumeClock } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { OwnHost } from '../support/own-host.js';
import { round, State } from '../support/states.js';

const start = new State();
const [kenjiHolds, kenjiDone, , mine] = round();
const PROMPT = 'prompt: Your turn: draw a card';

test.beforeEach(({ page }) => OwnHost.open(page));

test('a stopped game comes before a hint, a notice, the guide and the prompt, and no card moves', async ({ page }) => {
  const table = await OwnHost.mount(page, mine, { strip: true, input: true });
  const hand = () => page.locator('[data-place="area me"]').boundingBox();
  const before = await hand();
  expect(await table.strip()).toBe(PROMPT);
  await table.evaluate(({ stage, sent }) =>
    stage.showGuide({
      text: 'Look at the piles.',
      advice: stage.advise(),
      button: { label: 'Skip', press: () => sent.push('skip') },
    }),
  );
  await page.getByRole('button', { name: 'Skip' }).click();
  expect([await table.strip(), await table.sent()]).toEqual(['guide: Look at the piles.', ['skip']]);
  await table.deliver({ type: 'error', message: 'Not <b>now</b>.' });
  expect(await table.strip()).toBe('notice: Not played. Not <b>now</b>.');
  await page.keyboard.press('h');
  expect(await table.strip()).toMatch(/^hint: (Draw|Take)/);
  expect(await hand()).toEqual(before);

  await page.keyboard.press('Escape');
  expect(await table.strip()).toMatch(/^notice/);
  await page.getByRole('button', { name: 'Close' }).click();
  expect([await table.strip(), await page.locator('.gd-hinted').count()]).toEqual(['guide: Look at the piles.', 1]);
  await table.evaluate(({ stage }) => stage.showGuide(null));
  expect([await table.strip(), await page.locator('.gd-hinted').count()]).toEqual([PROMPT, 0]);

  await table.evaluate(({ stage }) => [stage.disconnected(), stage.notify('Late.', 'News')]);
  await page.keyboard.press('Escape');
  expect(await table.strip()).toMatch(/^stopped: The game has stopped\. The connection/);
});

test('notices wait their turn, and one that keeps another waiting is shown for half its time', async ({ page }) => {
  const table = await OwnHost.mount(page, mine, { strip: true });
  await table.deliver(...['One', 'Two'].map((message) => ({ type: 'error', message })));
  const shown = [];
  for (const time of [1400, 200, 2800, 200]) {
    await elapse(page, time);
    shown.push(await table.strip());
  }
  expect(shown).toEqual(['notice: Not played. One', 'notice: Not played. Two', 'notice: Not played. Two', PROMPT]);
});

test('what does not fit opens as a sheet, which a tap, Escape or the next move closes', async ({ page }) => {
  const table = await OwnHost.mount(page, mine, { strip: true, input: true, shadow: true });
  const [sheet, more] = [page.getByRole('dialog'), page.locator('.gd-more')];
  const long = 'A notice that goes on and on. '.repeat(9).trim();
  await table.evaluate(({ stage }) => stage.notify('Short.', 'It fits'));
  await elapse(page, 50);
  await expect(more).toBeHidden();
  await table.evaluate(({ stage }, text) => stage.notify('Long.', text), long);
  await more.click();
  await elapse(page, 10_000);
  await expect(sheet).toContainText(long);
  await page.keyboard.press('d');
  await page.mouse.click(600, 20);
  expect([await sheet.count(), await table.sent()]).toEqual([0, []]);

  await page.keyboard.press('h');
  for (const key of ['Escape', 'c']) {
    await elapse(page, 500);
    await page.keyboard.press('c');
    await expect(sheet.getByRole('row')).toHaveCount(3);
    await elapse(page, 500);
    await page.keyboard.press(key);
    await expect(sheet).toHaveCount(0);
    expect(await table.strip()).toMatch(/^hint/);
  }
  await elapse(page, 500);
  await more.click();
  await resumeClock(page);
  await assertAccessible(page);
  await table.deliver(mine.draws('2♠'));
  await expect(sheet).toHaveCount(0);
});

test('a screen reader hears the game that goes on behind a modal dialog', async ({ page }) => {
  const table = await OwnHost.mount(page, start, { shadow: true });
  const session = await page.context().newCDPSession(page);
  const heard = async () => {
    const { nodes } = await session.send('Accessibility.getFullAXTree');
    return nodes
      .filter(({ ignored }) => !ignored)
      .map(({ name }) => name?.value)
      .join('\n');
  };
  await page.evaluate(() => {
    document.body.insertAdjacentHTML('beforeend', '<dialog><button>Menu</button></dialog>');
    document.querySelector('dialog').showModal();
  });
  await expect(page.locator('dialog [aria-live]')).toHaveCount(1);
  await table.play(kenjiHolds);
  expect(await heard()).toContain('Kenji draws');
  await page.evaluate(() => document.querySelector('dialog').remove());
  await table.play(kenjiDone);
  expect(await heard()).toContain('swaps out a jack');
});
