// A player saves a report, and the maintainer plays it in the tuner.

import { readFileSync, writeFileSync } from 'node:fs';
import { CLIENT, withTiming } from '../support/browser.js';
import { stopClock, until } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { ME, round, State } from '../support/states.js';

const TOKEN = 'c2VjcmV0LXRva2VuLW9mLUFkYS0xMjM0NTY';
const peeking = (state) => state.hand(0, '9♥ 4♣ ?A♠ ?A♠ ?A♠ ?A♠').with({ session: TOKEN, deck: ['A spades'] });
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

test('an error offers a report, which has no token, hidden card, name or id', async ({ openRig, errors }) => {
  const rig = await openRig('drop-in', peeking(new State()));
  await expect(saveButton(rig.page)).toHaveCount(0);
  await rig.play({ type: 'peek', card: { rank: 'A', suit: 'spades' }, token: TOKEN });
  await rig.play({ type: 'error', message: 'Ada must wait for Bo' });
  await rig.page.evaluate((token) => reportError(new Error(`Ada lost /ws?token=abc and ${token}`)), TOKEN);
  expect(errors.splice(0).at(-1)).toContain('Ada lost');

  const text = await saved(rig.page, () => saveButton(rig.page).click());
  expect(text).not.toMatch(new RegExp(`Ada|\\bBo\\b|"bo"|"me"|"rank":"A"|A spades|abc|${TOKEN}`));
  const report = JSON.parse(text);
  expect(report).toMatchObject({ version: 1, viewport: { width: 1280, height: 800 }, options: { speed: 'normal' } });
  expect(report.errors[0].text).toContain('Player 1 lost /ws… and …');
  expect(report.happenings.findLast(({ kind }) => kind === 'received').data).toEqual({
    type: 'error',
    message: 'Player 1 must wait for Player 2',
  });
  await expect(saveButton(rig.page)).toHaveCount(0);
});

test('a report can be saved after the wasm has failed', async ({ openRig, errors }) => {
  const rig = await openRig('drop-in', new State());
  await rig.page.evaluate(() => window.trap('wasmdirector_receive'));
  await rig.deliver(round()[0]);
  const report = JSON.parse(await saved(rig.page, () => saveButton(rig.page).click()));
  expect([report.errors[0].text, report.options.speed]).toEqual([expect.stringContaining('RuntimeError'), 'normal']);
  expect(errors.splice(0)).toHaveLength(1);
});

test('a report keeps two holes, and who sits where', async ({ openRig }) => {
  const rig = await openRig('drop-in', new State());
  for (const hole of [2, 3, 4]) await rig.deliver(new State().with({ current_round: hole }).message('round_started'));
  const { happenings } = JSON.parse(await saved(rig.page));
  const received = happenings.filter(({ kind }) => kind === 'received');
  expect(received.map(({ data }) => data.game_state?.current_round ?? data.type)).toEqual(['room_joined', 3, 4]);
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

test('the tuner refuses a bad file with the cause, and keeps markup in a report from the page', async ({
  openRig,
  newPage,
}) => {
  const text = await saved((await openRig('drop-in', new State())).page);
  const { page, choose, status } = await openTuner(newPage);
  for (const [content, cause] of [
    ['', 'It is empty.'],
    [text.slice(0, -9), 'it is not JSON'],
    [Buffer.from(`\ufeff${text}`, 'utf16le'), 'not UTF-8'],
    ['{"version":1,"entries":[]}', 'not a report'],
    [text.replace('"version":1', '"version":2'), 'newer version'],
    [text.replace('"kind":"received"', '"kind":"sung"'), 'damaged (happenings.0.kind)'],
  ]) {
    await choose(content);
    await expect(status).toContainText(cause);
  }
  const huge = test.info().outputPath('huge.json');
  writeFileSync(huge, Buffer.alloc(20_000_001));
  await page.locator('.gd-tuner [type=file]').setInputFiles(huge);
  await expect(status).toContainText('over 20 MB');
  await choose(text.replaceAll('Player 1', '<img id=a>').replaceAll('Kenji', '<img id=b>'));
  await page.getByRole('button', { name: 'Play its end' }).click();
  await until(page, () => document.querySelector('.gd-tuner').shadowRoot.textContent.includes('has ended'));
  await expect(page.locator('.opponent-area').first()).not.toContainText('img');
  await expect(page.locator('img#a, img#b')).toHaveCount(0);
});
