import { expect, test } from '../support/fixtures.js';
import { carelessGame } from '../support/records.js';

test("the review's figures add up as they are shown, along each row and down each column", async ({ reviewPage }) => {
  const page = await reviewPage(carelessGame({ holes: 5, opponents: 3 }).record);
  const tenths = async (selector) =>
    (await page.locator(selector).allTextContents()).map((text) => Math.round(10 * Number(text.replace('−', '-'))));
  await expect(page.locator('.totals td')).toHaveCount(30);
  const cells = await tenths('.totals td');
  const rows = Array.from({ length: 6 }, (_, row) => cells.slice(5 * row, 5 * row + 5));
  for (const [luck, mistakes, gifts, rest, lead] of rows) expect(luck + mistakes + gifts + rest).toBe(lead);
  const all = rows.pop();
  expect(all).toEqual(all.map((_, column) => rows.reduce((sum, row) => sum + row[column], 0)));
  expect(await tenths('.account dd')).toEqual(rows.at(-1));
});
