import { readFileSync } from 'node:fs';
import { review } from 'golf-director';
import { assertAccessible, DESKTOP, PHONE } from '../support/browser.js';
import { resumeClock, stopClock, until } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { carelessGame, carelessGameThat } from '../support/records.js';
import { inReview, positionIn } from '../support/review.js';

const isFault = ({ grade, repeatOf }) => grade !== 'best' && grade !== 'good' && repeatOf === null;
const isBadSwap = (move) => isFault(move) && move.action.type === 'swap';
const endsWithBadSwap = (game) => review(game.record).holes.at(-1).decisions.some(isBadSwap);
const { record } = carelessGameThat(endsWithBadSwap);
const reviewed = review(record);
const lastHole = reviewed.holes[1];
const faults = lastHole.decisions.filter(isFault);
const badSwap = faults.find(isBadSwap);
const firstEntry = lastHole.graph[0].entry;
const rowOf = (page, move) => inReview(page, '.moments li:has(.again)').nth(faults.indexOf(move));
const textOf = (page, selector) => inReview(page, selector).textContent();
const shows = (page, selector, hasText) => inReview(page, selector).filter({ hasText }).waitFor();
const titleOf = (move) => move.alternatives.find(({ action }) => action.position === move.action.position).title;
const choice = (page, name) => page.getByRole('button', { name, exact: true }).first();
const faces = (page) => inReview(page, '.card-name').allTextContents();
const openFile = (page, text) =>
  inReview(page, '[type=file]').setInputFiles({ name: 'mine.json', mimeType: 'text/plain', buffer: Buffer.from(text) });

async function save(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save the record').click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('it shows the last hole as review() has it, from a worker, and leads to the others', async ({ reviewPage }) => {
  const page = await reviewPage(record);
  expect(page.workers()[0].url()).toMatch(/review-worker\.js/);
  expect(await textOf(page, '.summary')).toBe(lastHole.summary);
  expect(await textOf(page, '.totals > p')).toBe(reviewed.totals.summary);
  expect(await inReview(page, '.mark').count()).toBe(lastHole.moments.length);
  expect(await inReview(page, '.moment small').allTextContents()).toEqual(lastHole.moments.map(({ text }) => text));
  await expect(rowOf(page, badSwap)).toContainText('You swapped the');

  await test.step("the account's figures are the review's, and add up to the lead by the scores", async () => {
    const figures = async (selector) =>
      (await inReview(page, selector).allTextContents()).map((text) => Number(text.replace('−', '-')));
    const [edge, luck, theirs, own, lead] = await figures('.account dd');
    const [score, ...others] = record.entries.findLast(({ scores }) => scores).scores;
    expect(lead).toBe((others[0] + others[1]) / 2 - score);
    expect(edge + luck + theirs + own).toBeCloseTo(lead);
    const misses = [luck - lastHole.luck, theirs - lastHole.opponentsLost, own + lastHole.pointsLost];
    expect(Math.max(...misses.map(Math.abs))).toBeLessThan(0.1);
    expect(await figures('.totals tbody tr:last-child td')).toEqual([edge, luck, theirs, own, lead]);
  });

  await test.step('a mark shows the table before the mistake, what the move cost, and then the better one', async () => {
    await inReview(page, '.mark.under').nth(faults.indexOf(badSwap)).press('Enter');
    expect(await positionIn(page)).toBe(badSwap.entry - firstEntry - 1);
    const card = inReview(page, '#own .card').nth(badSwap.action.position);
    expect(await card.locator('.card-name').textContent()).toMatch(/^face down/);
    expect(await card.locator('.pointer.played').count()).toBe(1);
    expect(await inReview(page, '.pointer.better').count()).toBe(1);
    await shows(page, '.detail > :first-child', badSwap.reason);
    await shows(page, '.spoken', badSwap.alternatives[0].title);
    await assertAccessible(page);

    await page.keyboard.press('ArrowLeft');
    expect(await inReview(page, ':is(.pointer, .detail)').count()).toBe(0);
  });

  await page.getByRole('button', { name: 'Hole 1' }).click();
  expect(await textOf(page, '.summary')).toBe(reviewed.holes[0].summary);
  expect(await inReview(page, '.gd-replay').count()).toBe(1);

  const stopped = new Promise((resolve) => page.workers()[0].on('close', resolve));
  await page.keyboard.press('Escape');
  await page.waitForSelector('.gd-review', { state: 'detached' });
  await stopped;
});

test('a hint, a repeat, a gap, an unknown rule and another person are each shown as such', async ({ reviewPage }) => {
  const page = await reviewPage(null);
  const open = (game) => openFile(page, JSON.stringify(game));

  await test.step('a move made on a hint', async () => {
    const hinted = structuredClone(record);
    hinted.entries[badSwap.entry].hinted = true;
    await open(hinted);
    await page.getByText('1 move was made on a hint').click();
    expect(await inReview(page, '.again').count()).toBe(faults.length - 1);
    await inReview(page, '.moment:has(.hinted)').press('Enter');
    expect(await positionIn(page)).toBe(badSwap.entry - firstEntry);
  });

  await test.step('a chance that was passed up several times', async () => {
    const hasRepeat = (game) => review(game.record).holes[0].moments.some(({ text }) => text.includes('counts once'));
    await open(carelessGameThat(hasRepeat, { holes: 1, discards: true }).record);
    await expect(inReview(page, '.notes')).toContainText(/You passed up this chance .+, and it counts once/);
  });

  await test.step('a part that could not be read', async () => {
    await open(carelessGame({ holes: 1, hears: (_, index) => index < 20 || index > 32 }).record);
    await shows(page, '.gap', 'could not be read');
    expect(await inReview(page, '.unread').count()).toBe(1);
  });

  await test.step('an unknown rule is replayed, and not graded', async () => {
    await open({ ...record, unknownRule: true });
    await shows(page, '.status', 'a rule that the review does not know');
    expect(await inReview(page, ':is(.summary, .graph, .again, .totals, .showing):visible').count()).toBe(0);
    await page.getByRole('combobox', { name: 'Hole' }).selectOption('1');
    await inReview(page, '[type=range]').fill('0');
    await shows(page, '.gd-replay-caption', 'Hole 1 of 2 is dealt');
  });

  await test.step("another person's name stays text, and the record that they save opens as them", async () => {
    const { id, name } = record.entries[0].game_state.players[1];
    const shared = JSON.parse(JSON.stringify(record).replaceAll(id, 'second').replaceAll(`"${name}"`, '"<i>Bo"'));
    await open(shared);
    const people = page.getByRole('combobox', { name: 'Player' });
    await expect(people.locator('option')).toHaveText(['Ada', '<i>Bo']);
    await people.selectOption('second');
    await shows(page, '#own', '<i>Bo');
    const saved = await save(page);
    await open(record);
    await shows(page, '#own', 'Ada');
    await openFile(page, saved);
    await shows(page, '.summary', review(shared, { player: 'second' }).holes[1].summary);
  });
});

test('Try again hides the answer, and says whether the player found it', async ({ reviewPage }) => {
  const page = await reviewPage(record, { device: PHONE });
  await rowOf(page, badSwap).locator('.again').tap();
  expect(await inReview(page, '.pointer').count()).toBe(0);
  expect(!(await textOf(page, '.detail')).includes(badSwap.alternatives[0].title)).toBeTruthy();
  await assertAccessible(page);

  await page.keyboard.press('ArrowRight');
  expect(
    await inReview(page, '.choice')
      .nth(1)
      .evaluate((second) => second.matches(':focus')),
  ).toBe(true);
  await choice(page, titleOf(badSwap)).tap();
  await shows(page, '.detail', 'Not that one.');
  await choice(page, badSwap.alternatives[0].title).press('Enter');
  await shows(page, '.detail', 'You found it.');
  expect(await inReview(page, '.choice').count()).toBe(0);
  expect(await inReview(page, '.moments :focus').count()).toBe(1);
});

test('a step is animated inside the dialog, and ends on the table that a jump shows', async ({ reviewPage }) => {
  const page = await reviewPage(record, { timing: { deckTravel: 60_000, pileTravel: 60_000, maxBehind: 60_000 } });
  const draw = record.entries.findIndex((entry, at) => at > firstEntry && entry.action?.type === 'draw');
  const position = draw - firstEntry;
  await inReview(page, '[type=range]').fill(`${position - 1}`);
  await page.keyboard.press('ArrowRight');
  await inReview(page, '.gd-flying').waitFor();
  expect(await textOf(page, '.gd-replay-caption')).toMatch(/draws? the|picks? up/);

  await page.keyboard.press('ArrowRight');
  await inReview(page, '.gd-flying').first().waitFor({ state: 'detached' });
  const stepped = await faces(page);
  await page.keyboard.press('Home');
  expect(await faces(page)).not.toStrictEqual(stepped);
  await inReview(page, '[type=range]').fill(`${position + 1}`);
  expect(await faces(page)).toStrictEqual(stepped);

  const plot = await inReview(page, '.plot').boundingBox();
  await page.mouse.move(plot.x + 2, plot.y + 2);
  await page.mouse.down();
  expect(await positionIn(page)).toBe(0);
  await page.mouse.move(plot.x + plot.width + 9, plot.y + 2);
  await page.mouse.up();
  expect(await textOf(page, '.gd-replay-caption')).toMatch(/The hole is over/);
});

test('Play, even pressed twice, goes through every step once and stops at the end', async ({ reviewPage }) => {
  const page = await reviewPage(record, { speed: 'instant', timing: { replayRest: 10 } });
  const [end, last] = [await faces(page), await positionIn(page)];
  await inReview(page, '[type=range]').evaluate((slider) => {
    window.seen = new Set();
    new MutationObserver(() => window.seen.add(slider.valueAsNumber)).observe(slider, { attributes: true });
  });
  await stopClock(page);
  await page.getByRole('button', { name: 'Play', exact: true }).dblclick();
  await until(page, (steps) => window.seen.size === steps, last + 1);
  await resumeClock(page);
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  expect(await page.evaluate(() => [...window.seen])).toStrictEqual([...Array(last + 1).keys()]);
  expect(await faces(page)).toStrictEqual(end);
});

test('under reduced motion, a whole hole is stepped through with no card in the air', async ({ reviewPage }) => {
  const page = await reviewPage(record, { device: { reducedMotion: 'reduce' } });
  const last = await positionIn(page);
  await inReview(page, '.view').evaluate((layer) => {
    window.flown = 0;
    new MutationObserver(() => (window.flown += layer.querySelectorAll('.gd-flying').length)).observe(layer, {
      childList: true,
      subtree: true,
    });
  });
  await page.keyboard.press('Home');
  for (let step = 0; step < last; step++) await page.keyboard.press('ArrowRight');
  expect([await positionIn(page), await page.evaluate(() => window.flown)]).toStrictEqual([last, 0]);
});

test('a saved record opens again, however it was stored; a bad one names its cause and loses nothing', async ({
  reviewPage,
}) => {
  const page = await reviewPage(null);
  await assertAccessible(page);
  await openFile(page, `\ufeff${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}`);
  await shows(page, '.summary', lastHole.summary);
  const saved = await save(page);
  expect(JSON.parse(saved)).toStrictEqual(record);

  for (const [text, cause] of [
    [saved.slice(0, 900), /mine\.json was not opened\. It is damaged/],
    [JSON.stringify({ ...record, version: 2 }), /a newer version/],
    [saved.replace('"seat":0', '"seat":9'), /entry \d+ cannot be played/],
    [saved.padEnd(5 * 1024 * 1024 + 1), /over 5 MB/],
    ['null', /record: expected an object/],
    ['', /empty/],
  ]) {
    await openFile(page, text);
    await shows(page, '.problem', cause);
    expect(await textOf(page, '.summary')).toBe(lastHole.summary);
  }

  await openFile(page, JSON.stringify({ ...record, entries: record.entries.slice(0, 9) }));
  await shows(page, '.status', 'no finished hole');
  expect(await inReview(page, ':is(.summary, .felt)').count()).toBe(0);
});

test('with five opponents, it shows every score and label and fits every screen, also at twice the text size', async ({
  reviewPage,
}) => {
  const crowded = carelessGameThat(endsWithBadSwap, { holes: 1, opponents: 5 });
  const page = await reviewPage(crowded.record, { device: DESKTOP });
  await inReview(page, '[type=range]').fill(`${(await positionIn(page)) - 1}`);
  expect((await inReview(page, '.showing').allTextContents()).join(' ')).toMatch(/^(−?\d+ ?){6}$/);
  await inReview(page, '.again').first().click();
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [768, 1024],
    [1920, 1080],
  ]) {
    for (const size of ['100%', '200%']) {
      await page.setViewportSize({ width, height });
      await page.evaluate((fontSize) => Object.assign(document.documentElement.style, { fontSize }) && 0, size);
      const outside = await inReview(page, ':is(.card, .top > *, .gd-replay > *, .notes)').evaluateAll((all) =>
        all.flatMap((element) => {
          const { left, top, right, bottom, height } = element.getBoundingClientRect();
          const isCramped = element.matches('.notes') && (height < 150 || element.scrollWidth > element.clientWidth);
          return isCramped || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
            ? element.className
            : [];
        }),
      );
      expect(outside, `${width}×${height} at ${size}`).toStrictEqual([]);
      const covered = await inReview(page, ':is(.mark .badge, .tick)').evaluateAll((all) => {
        const boxes = all.map((label) => label.getBoundingClientRect());
        const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return boxes.filter((box) => boxes.some((other) => meet(box, other))).length;
      });
      expect(covered, `the graph's labels at ${width}×${height}`).toBe(0);
    }
  }
});
