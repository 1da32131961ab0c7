// "Learn to play".

import { assertAccessible, PHONE, WWW } from '../support/browser.js';
import { until } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { drag, pause } from '../support/player.js';

const GUIDE = '.gd-strip[data-kind=guide]';
const says = (page, words) => until(page, ([at, text]) => $one(at)?.textContent.includes(text), [GUIDE, words]);

async function pressWhatIsLit(page) {
  await pause(page);
  await until(page, () => $one('.gd-hinted'));
  await page.locator('.gd-hinted').first().click();
}

test('the guide lights each move beside its topic, gives way to a hint, and can be skipped for good', async ({
  device,
}) => {
  const page = await (await device({}, PHONE))(WWW);
  await page.click('#learn');
  await says(page, 'Turn up top left and top middle');
  await expect(page.locator(GUIDE)).toContainText('six cards');
  await assertAccessible(page);

  await pressWhatIsLit(page);
  await pressWhatIsLit(page);
  await says(page, 'a king 0');

  await test.step('a hint says why', async () => {
    await page.click('#hint');
    await expect(page.locator('.gd-strip[data-kind=hint]')).toContainText('will help you more than the eight');
    await page.keyboard.press('Escape');
    await says(page, 'a king 0');
  });

  await test.step('a reload neither loses a topic nor repeats one', async () => {
    await pressWhatIsLit(page);
    await says(page, 'are a pair');
    await page.reload();
    await says(page, 'are a pair');
    await pressWhatIsLit(page);
    await says(page, 'The ten on the pile');
  });

  await test.step('a topic that came during a drag is not counted as read', async () => {
    await pause(page);
    await drag(page, '.gd-hinted', '#own .card:nth-child(3)');
    await says(page, 'Draw from the deck');
    await pressWhatIsLit(page);
    await says(page, 'Swap the card that you draw');
  });

  await pause(page);
  await page.locator(`${GUIDE} .gd-action`).click();
  await expect(page.locator(`${GUIDE}, .gd-hinted`)).toHaveCount(0);
  await page.reload();
  await page.waitForSelector('#own .card');
  await expect(page.locator(GUIDE)).toHaveCount(0);
});
