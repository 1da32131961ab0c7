import { readFileSync } from 'node:fs';
import { review } from 'golf-director';
import { assertAccessible, DESKTOP, PHONE, WWW } from '../support/browser.js';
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
const rowOf = (page, move) => inReview(page, '.moments li:has(.again)').nth(faults.indexOf(move));
const textOf = (page, selector) => inReview(page, selector).textContent();
const shows = (page, selector, hasText) => inReview(page, selector).filter({ hasText }).waitFor();
const choice = (page, { title }) => page.getByRole('button', { name: title, exact: true }).first();
const faces = (page) => inReview(page, '.card-name').allTextContents();
const openFile = (page, text) =>
  inReview(page, '[type=file]').setInputFiles({ name: 'mine.json', mimeType: 'text/plain', buffer: Buffer.from(text) });

test('it shows the last hole as review() has it, from a worker, and leads to the others', async ({ reviewPage }) => {
  const page = await reviewPage(record);
  expect(page.workers()[0].url()).toMatch(/review-worker\.js/);
  expect(await textOf(page, '.summary')).toBe(lastHole.summary);
  expect(await textOf(page, '.totals > p')).toBe(reviewed.totals.summary);
  const result = Number((await textOf(page, '.account div:last-child dd')).replace('−', '-'));
  expect(result).toBe(lastHole.margin);
  expect(await inReview(page, '.mark').count()).toBe(faults.length + 2);
  await shows(page, '.moment:has(.lucky)', lastHole.luckiest.text);
  await shows(page, '.moment:has(.unlucky)', lastHole.unluckiest.text);
  await assertAccessible(page);

  await page.getByRole('button', { name: 'Hole 1' }).click();
  expect(await textOf(page, '.summary')).toBe(reviewed.holes[0].summary);
  expect(await inReview(page, '.gd-replay').count()).toBe(1);

  const stopped = new Promise((resolve) => page.workers()[0].on('close', resolve));
  await page.keyboard.press('Escape');
  await page.waitForSelector('.gd-review', { state: 'detached' });
  await stopped;
});

test('each figure says what it is, and plus is good in all of them', async ({ reviewPage }) => {
  const page = await reviewPage(record);
  const term = (name) => inReview(page, '.account div').filter({ hasText: name });
  const figure = async (name) => Number((await term(name).locator('dd').textContent()).replace('−', '-'));
  for (const [name, exact] of [
    ['Luck', lastHole.luck],
    ['Your mistakes', -lastHole.pointsLost],
    ['Their mistakes', lastHole.opponentsLost],
  ]) {
    expect(Math.abs((await figure(name)) - exact), name).toBeLessThan(0.051);
    await expect(term(name).locator('small')).toHaveText(/^\w.+\.$/);
  }
  const [own, ...others] = record.entries.findLast(({ scores }) => scores).scores;
  const scores = `You scored ${own}, and your opponents averaged ${(others[0] + others[1]) / 2}.`;
  await expect(term('Your lead').locator('small')).toHaveText(scores.replaceAll('-', '−'));
});

test('a move made on a hint is marked so, and leads to its step', async ({ reviewPage }) => {
  const hinted = structuredClone(record);
  hinted.entries[badSwap.entry].hinted = true;
  const page = await reviewPage(hinted);
  expect(await inReview(page, '.again').count()).toBe(faults.length - 1);
  await page.getByText('1 move was made on a hint').click();
  await inReview(page, '.moment:has(.hinted)').filter({ hasText: badSwap.title }).click();
  expect(await positionIn(page)).toBe(badSwap.entry - lastHole.firstEntry);
  await assertAccessible(page);
});

test('a chance that was passed up several times is listed once, and says so', async ({ reviewPage }) => {
  const repeatsIn = (game) => review(game.record).holes[0].decisions.filter(({ repeatOf }) => repeatOf !== null);
  const isListed = (game) => repeatsIn(game).some(({ grade }) => grade !== 'good');
  const game = carelessGameThat(isListed, { holes: 1, discards: true });
  const page = await reviewPage(game.record);
  expect(await inReview(page, '.again').count()).toBe(review(game.record).holes[0].decisions.filter(isFault).length);
  const rows = inReview(page, '.moment').filter({ hasText: /You passed up this chance .+, and it counts once/ });
  await expect(rows.first()).toBeVisible();
});

test("its table has the playable page's cards", async ({ reviewPage, device }) => {
  const firstEnd = ({ messages }) => messages.find((it) => it.game_state?.phase === 'round_over').game_state;
  const isKing = ({ rank, suit }) => rank === 'K' && suit === 'spades';
  const hasKing = (game) => firstEnd(game).players.some(({ cards }) => cards.some(isKing));
  const [review, game] = [await reviewPage(carelessGameThat(hasKing).record), await (await device())(WWW)];
  const spades = '.card[data-look="K spades"] .face';
  const king = await game.locator(`#lobby ${spades}`).innerHTML();
  const slider = inReview(review, '[type=range]');
  await review.getByRole('combobox', { name: 'Hole' }).selectOption('1');
  const looks = await inReview(review, '.seat .card').evaluateAll((cards) => cards.map((card) => card.dataset.look));
  expect(looks).toContain('K spades');
  expect(await inReview(review, spades).first().innerHTML()).toBe(king);
  await slider.fill('0');
  const backArt = (back) => getComputedStyle(back, '::before').backgroundImage;
  expect(await inReview(review, '#deck .back').evaluate(backArt)).toMatch(/^url\("data:image\/webp/);
});

test('a mark shows the table before the mistake, with the move played and the better one', async ({ reviewPage }) => {
  const page = await reviewPage(record);
  await inReview(page, '.mark.under').nth(faults.indexOf(badSwap)).press('Enter');
  expect(await positionIn(page)).toBe(badSwap.entry - lastHole.firstEntry - 1);
  const card = inReview(page, '#own .card').nth(badSwap.action.position);
  expect(await card.locator('.card-name').textContent()).toMatch(/^face down/);
  expect(await card.locator('.pointer.played').count()).toBe(1);
  expect(await inReview(page, '.pointer.better').count()).toBe(1);
  await shows(page, '.detail .better', badSwap.reason);
  await shows(page, '.spoken', badSwap.bestTitle);
  await assertAccessible(page);

  await page.keyboard.press('ArrowLeft');
  expect(await inReview(page, ':is(.pointer, .detail)').count()).toBe(0);
});

test('Try again hides the answer, and says whether the player found it', async ({ reviewPage }) => {
  const page = await reviewPage(record, { device: PHONE });
  await rowOf(page, badSwap).locator('.again').tap();
  expect(await inReview(page, '.pointer').count()).toBe(0);
  expect(!(await textOf(page, '.detail')).includes(badSwap.bestTitle)).toBeTruthy();
  await assertAccessible(page);

  await page.keyboard.press('ArrowRight');
  expect(
    await inReview(page, '.choice')
      .nth(1)
      .evaluate((second) => second.matches(':focus')),
  ).toBe(true);
  await choice(page, badSwap).tap();
  await shows(page, '.detail', 'Not that one.');
  await choice(page, badSwap.alternatives[0]).press('Enter');
  await shows(page, '.detail', 'You found it.');
  expect(await inReview(page, '.choice').count()).toBe(0);
  expect(await inReview(page, '.moments :focus').count()).toBe(1);
});

test('a step is animated inside the dialog, and ends on the table that a jump shows', async ({ reviewPage }) => {
  const page = await reviewPage(record, { timing: { deckTravel: 60_000, pileTravel: 60_000, maxBehind: 60_000 } });
  const draw = record.entries.findIndex((entry, at) => at > lastHole.firstEntry && entry.action?.type === 'draw');
  const position = draw - lastHole.firstEntry;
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
  await inReview(page, '.overlays').evaluate((layer) => {
    window.flown = 0;
    new MutationObserver(() => (window.flown += layer.querySelectorAll('.gd-flying').length)).observe(layer, {
      childList: true,
    });
  });
  await page.keyboard.press('Home');
  for (let step = 0; step < last; step++) await page.keyboard.press('ArrowRight');
  expect([await positionIn(page), await page.evaluate(() => window.flown)]).toStrictEqual([last, 0]);
});

test('a part that could not be read is marked', async ({ reviewPage }) => {
  const gapped = carelessGame({ holes: 1, hears: (_, index) => index < 20 || index > 32 }).record;
  const page = await reviewPage(gapped);
  expect(await inReview(page, '.unread').count()).toBe(1);
  await shows(page, '.gap', 'could not be read');
});

test("another person's play can be reviewed, and names stay text", async ({ reviewPage }) => {
  const { id, name } = record.entries[0].game_state.players[1];
  const shared = JSON.parse(JSON.stringify(record).replaceAll(id, 'second').replaceAll(`"${name}"`, '"<i>Bo"'));
  const page = await reviewPage(shared, { hole: 1 });
  const people = page.getByRole('combobox', { name: 'Player' });
  expect(await people.locator('option').allTextContents()).toStrictEqual(['Ada', '<i>Bo']);
  await people.selectOption('second');
  await shows(page, '#own', '<i>Bo');
  expect(await textOf(page, '.summary')).toBe(review(shared, { player: 'second' }).holes[0].summary);
});

test('a saved record opens again, however it was stored; a bad one names its cause and loses nothing', async ({
  reviewPage,
}) => {
  const page = await reviewPage(null);
  await assertAccessible(page);
  await openFile(page, `\ufeff${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}`);
  await shows(page, '.summary', lastHole.summary);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save the record').click()]);
  const saved = readFileSync(await download.path(), 'utf8');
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

test('with five opponents, it fits every screen, also at twice the text size', async ({ reviewPage }) => {
  const crowded = carelessGameThat(endsWithBadSwap, { holes: 1, opponents: 5 });
  const page = await reviewPage(crowded.record, { device: DESKTOP });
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
    }
  }
});
