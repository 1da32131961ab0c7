// In the existing client, whatever the server does, the game goes on or says how to. Dialogs own the keys, and nothing
// outlives its game.

import { check } from '../support/browser.js';
import { elapse, until, untilShown } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { carelessGame } from '../support/records.js';
import { BO, KENJI, lastTurn, ME, round, State } from '../support/states.js';

const start = new State();
const [kenjiHolds, , , mine] = round();
const only = (...ids) => ({
  type: 'player_left',
  players: ids.map((id) => ({ id, name: id, is_host: id === ids[0] })),
});
const loseSocket = (page) => page.evaluate(() => Object.assign(window.rig.socket, { readyState: 3 }).onclose());
const WAKE_UP = { type: 'flip_card', position: -1 };

const wayOut = (rig) => rig.page.getByRole('button', { name: 'Back to the lobby' }).last();
const inLobby = (rig) => expect(rig.page.locator('#lobby-screen')).toBeVisible();
const CPU_HOSTS = {
  type: 'player_left',
  players: [
    { id: KENJI, name: 'Kenji', is_host: true, is_cpu: true },
    { id: ME, name: 'Ada', is_host: false },
  ],
};
const { holding, ending } = lastTurn();

test('after a leaver, a CPU is started again once, and if it holds a card a button leads out', async ({ openRig }) => {
  const rig = await openRig('drop-in', start);
  const fewer = start.with({ players: start.fields.players.slice(0, 2) });
  await rig.deliver(only(ME, KENJI));
  await rig.until(() => window.rig.sent.length > 0);
  await rig.deliver(fewer);
  await rig.elapse(10_000);
  expect([await rig.read('sent'), await rig.count('[data-kind=stopped]')]).toEqual([[WAKE_UP], 0]);
  await rig.assertSettled(fewer);

  await rig.setUp(kenjiHolds);
  await rig.play(only(ME, KENJI));
  await rig.glimpse('[data-kind=stopped]');
  await wayOut(rig).click();
  expect(await rig.read('sent')).toEqual([{ type: 'leave_room' }]);
  await inLobby(rig);
});

test('the scoresheet always has a way on', async ({ openRig, errors }) => {
  const rig = await openRig('drop-in', holding);
  const atScoresheet = async () => {
    await rig.deliver({ type: 'game_ended' });
    await rig.page.evaluate(() => window.rig.socket.onclose());
    await rig.deliver({ type: 'room_joined', player_id: ME });
    await rig.setUp(holding);
    await rig.play(...ending);
  };
  await check('for a guest who becomes the host', async () => {
    await rig.play(...ending);
    await rig.play(only(ME, KENJI));
    expect(await rig.texts('#leave-game-btn')).toEqual(['End Game']);
    await rig.page.click('#ss-next-btn');
    expect(await rig.read('sent')).toEqual([{ type: 'next_round' }]);
  });
  await check('when a CPU becomes the host', async () => {
    await atScoresheet();
    await rig.play(CPU_HOSTS);
    await expect(rig.page.locator('#scoresheet-modal [role=alert]')).toContainText('host');
    await wayOut(rig).click();
    expect(await rig.read('sent')).toEqual([{ type: 'leave_room' }]);
    await inLobby(rig);
  });
  await check('when the connection is lost', async () => {
    await atScoresheet();
    await loseSocket(rig.page);
    await wayOut(rig).click();
    await inLobby(rig);
    expect(errors.splice(0)).toEqual([expect.stringContaining('Game error')]);
  });
});

test('what the client would pass over in silence is said', async ({ openRig, errors }) => {
  const rig = await openRig('drop-in', mine);
  const alert = rig.page.locator('[role=alert]:visible');
  for (const where of ['at the table', 'in the waiting room']) {
    await rig.deliver({ type: 'room_expired', message: `Idle ${where}` });
    await expect(rig.page.locator('#lobby-error:visible')).toHaveText(`Idle ${where}`);
    await rig.page.evaluate(() => window.rig.socket.onclose());
    await rig.deliver({ type: 'room_joined', player_id: ME });
  }
  await rig.deliver({ type: 'error', message: 'Too <b>few</b>' });
  await expect(alert).toHaveText('Too <b>few</b>');
  await rig.deliver(CPU_HOSTS);
  await rig.elapse(60_000);
  await expect(alert).toContainText('host');
  await loseSocket(rig.page);
  await expect(rig.page.locator('#lobby-error:visible')).not.toBeEmpty();
  expect(await rig.count('.gd-server-error')).toBe(0);
  expect(errors.splice(0)).toEqual([/at the table/, /waiting room/, /few/, /Game error/].map(expect.stringMatching));
});

test('the client’s dialogs keep the keys, close at Escape, and go when their reason does', async ({ openRig }) => {
  const mayKnock = mine.with({ knock_early: true }).hand(0, '9♥ 4♣ A♥ 2♥ ? ?');
  const rig = await openRig('drop-in', mayKnock);
  const focused = () => rig.page.evaluate(() => document.activeElement.id || document.activeElement.className);
  const press = async (...keys) => {
    for (const key of keys) await rig.page.keyboard.press(key);
  };
  await press('k', 'd', 'p', 'k', 'ArrowUp', 'Tab', 'Tab');
  expect([await rig.read('sent'), await focused()]).toEqual([[], expect.stringContaining('knock-cancel')]);
  await press('Escape');
  expect([await rig.count('.knock-confirm-modal'), await focused()]).toEqual([0, 'knock-early-btn']);

  for (const [selector, open] of [
    ['#cpu-select-modal:not(.hidden)', ['#cpu-select-modal', 'hidden']],
    ['.drawer-open', ['#standings-panel', 'drawer-open']],
  ]) {
    await rig.page.evaluate(([it, name]) => document.querySelector(it).classList.toggle(name), open);
    await press('d', 'Escape');
    expect([await rig.read('sent'), await rig.count(selector)]).toEqual([[], 0]);
  }
  await press('d');
  expect(await rig.read('sent')).toEqual([{ type: 'draw', source: 'deck' }]);

  for (const message of [mayKnock.turn(BO), mayKnock.with({ current_round: 2 }).message('round_started')]) {
    await rig.setUp(mayKnock);
    await press('k');
    expect(await rig.count('.knock-confirm-modal')).toBe(1);
    await rig.play(message);
    expect(await rig.count('.knock-confirm-modal')).toBe(0);
  }
});

test('after the final results, the lobby is clear and the next game has its side panels', async ({ openRig }) => {
  const rig = await openRig('drop-in', holding);
  const { scores } = ending[1];
  const rankings = { by_points: scores, by_holes_won: scores };
  await rig.play(...ending);
  await rig.play(ending[0].with({ phase: 'game_over' }), { type: 'game_over', final_scores: scores, rankings });
  expect(await rig.count('#scoresheet-modal')).toBe(0);
  await rig.page.evaluate(() => {
    window.rig.socket.close = () => Object.assign(window.rig.socket, { readyState: 2 });
  });
  await rig.page.click('#close-results-btn');
  await loseSocket(rig.page);
  expect([await rig.texts('#lobby-error'), await rig.count('.side-panel.hidden')]).toEqual([[''], 0]);
});

test('a review opens during the next hole, and after the room has closed under the results', async ({
  clientPage,
  errors,
}) => {
  const page = await clientPage('data-review data-speed="instant"');
  const hear = (list) => page.evaluate((it) => it.map((message) => window.game.handleMessage(message)), list);
  const { messages } = carelessGame({ holes: 2, opponents: 1 });
  const secondDeal = messages.findIndex(({ type }) => type === 'round_started') + 1;
  const lasting = page.locator('.gd-control:text-is("Review")');
  const openFrom = async (button) => {
    await until(page, () => window.golfDirector.stage.isIdle);
    await elapse(page, 550);
    await button.click();
    await expect(page.locator('.gd-review .card').first()).toBeVisible();
    await page.keyboard.press('Escape');
  };
  await hear(messages.slice(0, secondDeal));
  await openFrom(lasting);
  const { scores, rankings } = messages.findLast(({ type }) => type === 'round_over');
  await hear([...messages.slice(secondDeal), { type: 'game_over', final_scores: scores, rankings }]);
  await untilShown(page, '.final-results-content');
  await hear([{ type: 'room_expired', message: 'Idle' }]);
  expect([await page.locator('#final-results-modal').count(), await lasting.count()]).toEqual([0, 0]);
  await openFrom(page.locator('#lobby-screen .gd-review-button'));
  expect(errors.splice(0)).toEqual([expect.stringContaining('Idle')]);
});
