import { review } from 'golf-director';
import { PHONE } from '../support/browser.js';
import { elapse } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { pause } from '../support/player.js';
import { openGame } from '../support/prepared.js';
import { carelessGame } from '../support/records.js';
import { inReview } from '../support/review.js';
import { countSounds } from '../support/sounds.js';

const { messages, record } = carelessGame();
const { holes } = review(record);
const secondDeal = messages.findIndex(({ type }) => type === 'round_started');
const firstHole = messages.slice(0, secondDeal);
const REVIEWS = 'data-review data-speed="instant"';
const BUTTON = '.gd-review-button';

const deliver = (page, list) =>
  page.evaluate(async (all) => {
    for (const message of all) window.game.handleMessage(message);
    window.golfDirector.stage.skip();
  }, list);

test('the client offers no review without data-review', async ({ clientPage }) => {
  const page = await clientPage('data-speed="instant"');
  await deliver(page, firstHole);
  await page.waitForSelector('#scoresheet-modal');
  expect(await page.locator(BUTTON).count()).toBe(0);
});

test('it loads on demand from the scoresheet, outlasts the next deal, and says whose turn it is', async ({
  clientPage,
}) => {
  const page = await clientPage(REVIEWS);
  await deliver(page, firstHole.slice(0, 20));
  expect(await page.locator(BUTTON).count()).toBe(0);
  await deliver(page, firstHole.slice(20));
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(loaded.filter((name) => /review|golf-director\.wasm/.test(name))).toStrictEqual([]);

  await page.dblclick(BUTTON);
  expect(await inReview(page, '.summary').textContent()).toBe(holes[0].summary);
  expect(await page.locator('.gd-review').count()).toBe(1);
  expect(page.workers()[0].url()).toMatch(/review-worker\.js\?v=/);
  expect(await inReview(page, '.turn').textContent()).toBe('');

  const turn = messages.findIndex(({ type }, index) => index > secondDeal && type === 'your_turn');
  await deliver(page, messages.slice(secondDeal, turn + 1));
  await inReview(page, '.turn').getByText('It is your turn.').waitFor();
  expect(await page.locator('#scoresheet-modal').count()).toBe(0);
  for (const key of ['d', 'ArrowLeft', '1']) await page.keyboard.press(key);
  expect(await page.evaluate(() => window.sent)).toStrictEqual([]);

  await page.getByText('Back to the game').click();
  await page.click('#deck', { force: true });
  expect(await page.evaluate(() => window.sent)).toStrictEqual([{ type: 'draw', source: 'deck' }]);
});

test('from the final results: a failed load says so, and the next press works, even with no worker', async ({
  errors,
  clientPage,
}) => {
  const page = await clientPage(REVIEWS);
  await page.route('**/review.js*', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.route('**/review-worker.js*', (route) => route.fulfill({ status: 404 }));
  await deliver(page, messages);
  const scores = messages.findLast(({ rankings }) => rankings);
  await deliver(page, [{ type: 'game_over', final_scores: scores.rankings.by_points, rankings: scores.rankings }]);
  await page.evaluate(() => window.game.dismissScoresheetModal());

  await page.click(`#final-results-modal ${BUTTON}`);
  await page.getByText('The review did not open. review.js could not be loaded.').waitFor();
  expect(errors.splice(0).join()).toMatch(/503/);
  await pause(page);
  await page.click(`#final-results-modal ${BUTTON}`);
  expect(await inReview(page, '.summary').textContent()).toBe(holes[1].summary);
  expect(await page.locator('.gd-review-problem').textContent()).toBe('');
  for (const error of errors.splice(0)) expect(error).toContain('404');
});

/** How many sounds the replay's first steps make. */
async function soundsOfReplay(page, opener) {
  await pause(page);
  await page.click(opener);
  await inReview(page, '[type=range]').fill('0');
  const before = await page.evaluate(() => window.soundsHeard);
  for (let step = 0; step < 4; step++) {
    await inReview(page, '[aria-label="Step forward"]').click();
    await elapse(page, 1200);
  }
  const heard = (await page.evaluate(() => window.soundsHeard)) - before;
  await page.keyboard.press('Escape');
  return heard;
}

test('the playable page reviews in its bundled worker, aloud, over a scorecard that gets the focus back', async ({
  device,
}) => {
  const prepare = (tab) => tab.addInitScript(countSounds);
  const page = await openGame(
    device,
    { at: 'holeOver', rounds: 2 },
    { ...PHONE, settings: { speed: 'fast' }, prepare },
  );
  const [opener, workers] = ['#scorecard-review', []];
  page.on('worker', (worker) => workers.push(worker.url()));
  await page.waitForSelector(opener);
  expect(await soundsOfReplay(page, opener)).toBeGreaterThan(1);
  expect(workers).toEqual([expect.stringMatching(/sub\/path\/assets\/review-worker/)]);
  await page.waitForSelector('.gd-review', { state: 'detached' });
  expect(await page.locator('#scorecard[open] :focus').textContent()).toBe('Review');
  await page.$eval('[name=muted]', (box) => box.click());
  expect(await soundsOfReplay(page, opener)).toBe(0);
});

test("in the client, the replay is heard unless the client's sound is off", async ({ clientPage }) => {
  const page = await clientPage('data-review');
  await page.evaluate(countSounds);
  await deliver(page, firstHole);
  expect(await soundsOfReplay(page, BUTTON)).toBeGreaterThan(1);
  await page.evaluate(() => window.game.toggleSound());
  // By now the scoresheet's countdown may have closed it.
  await deliver(page, firstHole);
  expect(await soundsOfReplay(page, BUTTON)).toBe(0);
});

test('Replay directs any host, refuses what the record lacks, and leaves nothing behind', async ({ clientPage }) => {
  const page = await clientPage('');
  const seen = await page.evaluate(async (record) => {
    const { init, Replay } = await import('/golf-director/index.js');
    await init();
    const screen = document.body.appendChild(document.createElement('div'));
    const boards = [];
    const host = {
      screen,
      finalTurnBadge: document.createElement('div'),
      anime: window.anime,
      cards: window.cardAnimations,
      element: () => null,
      deckColor: () => null,
      commit: ({ board }) => boards.push(board),
    };
    const refusals = [{ hole: 7 }, { player: 'nobody' }].map((options) => {
      try {
        return new Replay(host, record, options);
      } catch (error) {
        return `${error.name}: ${error.message}`;
      }
    });
    const replay = new Replay(host, record, { hole: 1, speed: 'instant' });
    replay.addControls(screen);
    const phases = [boards.at(-1).phase];
    replay.previous();
    for (const _ of replay.steps) replay.next();
    phases.push(boards.at(-1).phase);
    const [holes, scores] = [replay.holes, boards.at(-1).seats.map(({ score }) => score)];
    replay.play();
    replay.destroy();
    const commits = boards.length;
    replay.next();
    return { refusals, phases, holes, scores, left: screen.childElementCount + boards.length - commits };
  }, record);
  expect(seen).toStrictEqual({
    refusals: ['InputError: The record has no such hole.', 'InputError: The record has no such player.'],
    phases: ['initial_flip', 'round_over'],
    holes: [1, 2],
    scores: record.entries.find(({ type }) => type === 'scores').scores,
    left: 0,
  });
});
