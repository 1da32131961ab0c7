import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { review } from 'golf-director';
import { assertAccessible, DESKTOP, PHONE } from '../support/browser.js';
import { carelessGame } from '../support/records.js';
import { inReview, positionIn, reviewPage } from '../support/review.js';

const { record } = carelessGame();
const reviewed = review(record);
const lastHole = reviewed.holes[1];
const isSound = ({ grade }) => grade === 'best' || grade === 'good';
const faults = lastHole.decisions.filter((move) => !isSound(move));
const badSwap = faults.find(({ action }) => action.type === 'swap');
const rowOf = (page, move) => inReview(page, '.moments li:has(.again)').nth(faults.indexOf(move));
const textOf = (page, selector) => inReview(page, selector).textContent();
const shows = (page, selector, hasText) => inReview(page, selector).filter({ hasText }).waitFor();
const choice = (page, { title }) => page.getByRole('button', { name: title, exact: true }).first();
const faces = (page) => inReview(page, '.card > .face').evaluateAll((all) => all.map((face) => face.ariaLabel));
const openFile = (page, text) =>
  inReview(page, '[type=file]').setInputFiles({ name: 'mine.json', mimeType: 'text/plain', buffer: Buffer.from(text) });

test('it shows the last hole as review() has it, from a worker, and leads to the others', async (t) => {
  const page = await reviewPage(t, record);
  assert.match(page.workers()[0].url(), /review-worker\.js/);
  assert.equal(await textOf(page, '.summary'), lastHole.summary);
  assert.equal(await textOf(page, '.totals > p'), reviewed.totals.summary);
  const result = Number((await textOf(page, '.account div:last-child dd')).replace('−', '-'));
  assert.equal(result, lastHole.margin);
  assert.equal(await inReview(page, '.mark').count(), faults.length + 2);
  await shows(page, '.moment:has(.lucky)', lastHole.luckiest.text);
  await shows(page, '.moment:has(.unlucky)', lastHole.unluckiest.text);
  await assertAccessible(page);

  await page.getByRole('button', { name: 'Hole 1' }).click();
  assert.equal(await textOf(page, '.summary'), reviewed.holes[0].summary);
  assert.equal(await inReview(page, '.gd-replay').count(), 1);

  const stopped = new Promise((resolve) => page.workers()[0].on('close', resolve));
  await page.keyboard.press('Escape');
  await page.waitForSelector('.gd-review', { state: 'detached' });
  await stopped;
});

test('a mark shows the table before the mistake, with the move played and the better one', async (t) => {
  const page = await reviewPage(t, record);
  await inReview(page, '.mark.under').nth(faults.indexOf(badSwap)).press('Enter');
  assert.equal(await positionIn(page), badSwap.entry - lastHole.firstEntry - 1);
  const card = inReview(page, '.own .card').nth(badSwap.action.position);
  assert.match(await card.locator('.face').getAttribute('aria-label'), /^face down/);
  assert.equal(await card.locator('.pointer.played').count(), 1);
  assert.equal(await inReview(page, '.pointer.better').count(), 1);
  await shows(page, '.detail .better', badSwap.reason);
  await shows(page, '.spoken', badSwap.bestTitle);
  await assertAccessible(page);

  await page.keyboard.press('ArrowLeft');
  assert.equal(await inReview(page, ':is(.pointer, .detail)').count(), 0);
});

test('Try again hides the answer, and says whether the player found it', async (t) => {
  const page = await reviewPage(t, record, { device: PHONE });
  await rowOf(page, badSwap).locator('.again').tap();
  assert.equal(await inReview(page, '.pointer').count(), 0);
  assert.ok(!(await textOf(page, '.detail')).includes(badSwap.bestTitle));
  await assertAccessible(page);

  await page.keyboard.press('ArrowRight');
  assert.equal(
    await inReview(page, '.choice')
      .nth(1)
      .evaluate((second) => second.matches(':focus')),
    true,
  );
  await choice(page, badSwap).tap();
  await shows(page, '.detail', 'Not that one.');
  await choice(page, badSwap.alternatives[0]).press('Enter');
  await shows(page, '.detail', 'You found it.');
  assert.equal(await inReview(page, '.choice').count(), 0);
  assert.equal(await inReview(page, '.moments :focus').count(), 1);
});

test('a step is animated inside the dialog, and ends on the table that a jump shows', async (t) => {
  const page = await reviewPage(t, record, { timing: { deckTravel: 60_000, pileTravel: 60_000, maxBehind: 60_000 } });
  const draw = record.entries.findIndex((entry, at) => at > lastHole.firstEntry && entry.action?.type === 'draw');
  const position = draw - lastHole.firstEntry;
  await inReview(page, '[type=range]').fill(`${position - 1}`);
  await page.keyboard.press('ArrowRight');
  await inReview(page, '.gd-flying').waitFor();
  assert.match(await textOf(page, '.gd-replay-caption'), /draws? the|picks? up/);

  await page.keyboard.press('ArrowRight');
  await inReview(page, '.gd-flying').first().waitFor({ state: 'detached' });
  const stepped = await faces(page);
  await page.keyboard.press('Home');
  assert.notDeepEqual(await faces(page), stepped);
  await inReview(page, '[type=range]').fill(`${position + 1}`);
  assert.deepEqual(await faces(page), stepped);

  const plot = await inReview(page, '.plot').boundingBox();
  await page.mouse.move(plot.x + 2, plot.y + 2);
  await page.mouse.down();
  assert.equal(await positionIn(page), 0);
  await page.mouse.move(plot.x + plot.width + 9, plot.y + 2);
  await page.mouse.up();
  assert.match(await textOf(page, '.gd-replay-caption'), /The hole is over/);
});

test('Play, even pressed twice, goes through every step once and stops at the end', async (t) => {
  const page = await reviewPage(t, record, { speed: 'instant', timing: { replayRest: 10 } });
  const [end, last] = [await faces(page), await positionIn(page)];
  await inReview(page, '[type=range]').evaluate((slider) => {
    window.seen = new Set();
    new MutationObserver(() => window.seen.add(slider.valueAsNumber)).observe(slider, { attributes: true });
  });
  await page.getByRole('button', { name: 'Play', exact: true }).dblclick();
  await page.waitForFunction((steps) => window.seen.size === steps, last + 1);
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  assert.deepEqual(await page.evaluate(() => [...window.seen]), [...Array(last + 1).keys()]);
  assert.deepEqual(await faces(page), end);
});

test('under reduced motion, a whole hole is stepped through with no card in the air', async (t) => {
  const page = await reviewPage(t, record, { device: { ...DESKTOP, reducedMotion: 'reduce' } });
  const last = await positionIn(page);
  await inReview(page, '.overlays').evaluate((layer) => {
    window.flown = 0;
    new MutationObserver(() => (window.flown += layer.querySelectorAll('.gd-flying').length)).observe(layer, {
      childList: true,
    });
  });
  await page.keyboard.press('Home');
  for (let step = 0; step < last; step++) await page.keyboard.press('ArrowRight');
  assert.deepEqual([await positionIn(page), await page.evaluate(() => window.flown)], [last, 0]);
});

test('a part that could not be read is marked', async (t) => {
  const gapped = carelessGame({ holes: 1, hears: (_, index) => index < 20 || index > 32 }).record;
  const page = await reviewPage(t, gapped);
  assert.equal(await inReview(page, '.unread').count(), 1);
  await shows(page, '.gap', 'could not be read');
});

test("another person's play can be reviewed, and names stay text", async (t) => {
  const { id, name } = record.entries[0].game_state.players[1];
  const shared = JSON.parse(JSON.stringify(record).replaceAll(id, 'second').replaceAll(`"${name}"`, '"<i>Bo"'));
  const page = await reviewPage(t, shared, { hole: 1 });
  const people = page.getByRole('combobox', { name: 'Player' });
  assert.deepEqual(await people.locator('option').allTextContents(), ['Ada', '<i>Bo']);
  await people.selectOption('second');
  await shows(page, '.own', '<i>Bo');
  assert.equal(await textOf(page, '.summary'), review(shared, { player: 'second' }).holes[0].summary);
});

test('a saved record opens again, however it was stored; a bad one names its cause and loses nothing', async (t) => {
  const page = await reviewPage(t, null);
  await assertAccessible(page);
  await openFile(page, `\ufeff${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}`);
  await shows(page, '.summary', lastHole.summary);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save the record').click()]);
  const saved = readFileSync(await download.path(), 'utf8');
  assert.deepEqual(JSON.parse(saved), record);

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
    assert.equal(await textOf(page, '.summary'), lastHole.summary);
  }

  await openFile(page, JSON.stringify({ ...record, entries: record.entries.slice(0, 9) }));
  await shows(page, '.status', 'no finished hole');
  assert.equal(await inReview(page, ':is(.summary, .felt)').count(), 0);
});

test('with five opponents, it fits every screen, also at twice the text size', async (t) => {
  const page = await reviewPage(t, carelessGame({ holes: 1, opponents: 5 }).record, { device: DESKTOP });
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
      assert.deepEqual(outside, [], `${width}×${height} at ${size}`);
    }
  }
});
