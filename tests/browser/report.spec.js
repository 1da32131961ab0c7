// A player saves a report, and the maintainer plays it in the tuner.

import { readFileSync, writeFileSync } from 'node:fs';
import { CLIENT, withTiming } from '../support/browser.js';
import { stopClock, until } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { ME, round, State } from '../support/states.js';

const TOKEN = 'c2VjcmV0LXRva2VuLW9mLUFkYS0xMjM0NTY';
const FIRST_FORMAT = readFileSync(new URL('../fixtures/saves/report-1.json', import.meta.url), 'utf8');
const saveButton = (page) => page.getByRole('button', { name: 'Save a report' });

async function saved(page, save = () => page.evaluate(() => void window.golfDirector.report())) {
  const [download] = await Promise.all([page.waitForEvent('download'), save()]);
  return readFileSync(await download.path(), 'utf8');
}

async function openTuner(newPage) {
  const page = await newPage();
  await page.goto(`${CLIENT}?golf-director=tune`);
  const choose = (content) =>
    page.locator('.gd-tuner [type=file]').setInputFiles({ name: 'r.json', mimeType: '', buffer: Buffer.from(content) });
  return { page, choose, status: page.locator('.gd-tuner .report [role=status]') };
}

/** Runs in the page. Each plan since the first draw, with when it began and how long it was. */
function plansPlayed() {
  const plans = window.golfDirector.log.filter(({ plan }) => plan && plan.kind !== 'deal');
  const played = plans.slice(plans.findIndex(({ plan }) => plan.kind === 'draw'));
  return played.map(({ at, plan }) => ({ kind: plan.kind, at: at - played[0].at, duration: plan.duration }));
}

test('an error offers a report with nothing private in it, even once the wasm has failed', async ({
  openRig,
  errors,
}) => {
  const rig = await openRig('drop-in', new State().hand(0, '9♥ 4♣ ?A♠ ?A♠ ?A♠ ?A♠').with({ session: TOKEN }));
  await expect(saveButton(rig.page)).toHaveCount(0);
  await rig.deliver({ type: 'chat', player_name: 'Cy', message: 'see you at nine' });
  await rig.page.evaluate((token) => reportError(new Error(`Ada lost ${token}`)), TOKEN);
  expect(errors.splice(0)).toEqual([expect.stringContaining('Ada lost')]);

  const text = await saved(rig.page, () => saveButton(rig.page).click());
  expect(text).not.toMatch(new RegExp(`Ada|\\bBo\\b|Cy|nine|"bo"|"me"|"rank":"A"|${TOKEN}`));
  const report = JSON.parse(text);
  expect(report).toMatchObject({ version: 1, viewport: { width: 1280, height: 800 }, options: { speed: 'normal' } });
  expect(report.errors[0].text).toContain('Player 1 lost …');
  await expect(saveButton(rig.page)).toHaveCount(0);

  await rig.page.evaluate(() => window.trap('wasmdirector_receive'));
  await rig.deliver(round()[0]);
  const last = JSON.parse(await saved(rig.page, () => saveButton(rig.page).click()));
  expect([last.errors[1].text, last.options.speed]).toEqual([expect.stringContaining('RuntimeError'), 'normal']);
  expect(errors.splice(0)).toEqual([expect.stringContaining('Its wasm failed')]);
});

test("the tuner plays a report's messages and presses at their times, under its TIMING", async ({
  openRig,
  newPage,
}) => {
  const rig = await openRig('drop-in', new State(), { prepare: withTiming({ swap: { arc: 500 } }) });
  await rig.deliver(new State().message('round_started'));
  await rig.elapse(8000);
  for (const state of round()) {
    await rig.deliver(state);
    await rig.elapse(state.fields.current_player_id === ME ? 200 : 1700);
  }
  await rig.assertInputWorks();
  await rig.calm();
  const [text, expected] = [await saved(rig.page), await rig.page.evaluate(plansPlayed)];

  const { page, choose, status } = await openTuner(newPage);
  await choose(`\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`);
  await stopClock(page);
  await page.getByRole('button', { name: /^Play all/ }).click();
  await until(page, () => document.querySelector('.gd-tuner').shadowRoot.textContent.includes('has ended'));
  const near = (value) => expect.closeTo(value, -2);
  expect(expected.map(({ kind }) => kind)).toEqual(['draw', 'swap', 'draw', 'swap', 'wait']);
  expect(await page.evaluate(plansPlayed)).toEqual(
    expected.map((it) => ({ ...it, at: near(it.at), duration: near(it.duration) })),
  );
  await expect(page.locator('#player-cards')).toContainText('9');
  await expect(status).toHaveText('The report has ended.');
  expect(await page.evaluate(() => window.golfDirector.stage.timing.swapTravel)).not.toBe(500);
});

test('the tuner plays format 1, keeps its markup from the page, and refuses a bad file with the cause', async ({
  newPage,
}) => {
  const text = FIRST_FORMAT;
  const { page, choose, status } = await openTuner(newPage);
  await stopClock(page);
  await choose(text.replaceAll('Player 1', '<img id=a>').replaceAll(/"name":"[A-Z][a-z]+"/g, '"name":"<img id=b>"'));
  await page.getByRole('button', { name: 'Play its end' }).click();
  await until(page, () => document.querySelector('.gd-tuner').shadowRoot.textContent.includes('has ended'));
  const { players } = JSON.parse(text).happenings.findLast(({ data }) => data?.game_state).data.game_state;
  const ranks = await page.evaluate(() =>
    window.golfDirector.stage.board.seats.map(({ slots }) => slots.map(({ card }) => card?.rank)),
  );
  expect(ranks).toEqual(players.map(({ cards }) => cards.map(({ rank }) => rank)));
  await expect(page.locator('.opponent-area').first()).not.toContainText('img');
  await expect(page.locator('img#a, img#b')).toHaveCount(0);

  for (const [content, cause] of [
    ['', 'It is empty.'],
    [text.slice(0, -9), 'it is not JSON'],
    [Buffer.from(`\ufeff${text}`, 'utf16le'), 'not UTF-8'],
    ['{"version":1,"entries":[]}', 'not a report'],
    [text.replace('"version":1', '"version":2'), 'newer version'],
    [text.replace('"kind":"received"', '"kind":"sung"'), 'damaged (happenings.1.kind)'],
  ]) {
    await choose(content);
    await expect(status).toContainText(cause);
    await expect(page.getByRole('button', { name: /^Play|^Stop/ })).toHaveCount(0);
  }
  const huge = test.info().outputPath('huge.json');
  writeFileSync(huge, Buffer.alloc(20_000_001));
  await page.locator('.gd-tuner [type=file]').setInputFiles(huge);
  await expect(status).toContainText('over 20 MB');
});
