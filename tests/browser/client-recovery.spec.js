// In the existing client, whatever the server does, the game goes on or says how to. Dialogs own the keys, and nothing
// outlives its game.

import { expect, test } from '../support/fixtures.js';
import { BO, KENJI, lastTurn, ME, round, State } from '../support/states.js';

const start = new State();
const [kenjiHolds, , , mine] = round();
const only = (...ids) => ({
  type: 'player_left',
  players: ids.map((id) => ({ id, name: id, is_host: id === ids[0] })),
});
const loseSocket = (page) => page.evaluate(() => Object.assign(window.rig.socket, { readyState: 3 }).onclose());
const WAKE_UP = { type: 'flip_card', position: -1 };

test('after a leaver on its turn, the CPU is started again, once', async ({ openRig }) => {
  const rig = await openRig('drop-in', start);
  const fewer = start.with({ players: start.fields.players.slice(0, 2) });
  await rig.deliver(only(ME, KENJI));
  await rig.elapse(4000);
  await rig.deliver(fewer);
  await rig.elapse(10_000);
  expect([await rig.read('sent'), await rig.count('.gd-stopped')]).toEqual([[WAKE_UP], 0]);
  await rig.assertSettled(fewer);
});

test('a CPU that holds a card cannot be started again, so a button leads out', async ({ openRig }) => {
  const rig = await openRig('drop-in', kenjiHolds);
  await rig.play(only(ME, KENJI));
  await rig.page.getByRole('button', { name: 'Back to the lobby' }).click();
  expect(await rig.read('sent')).toEqual([{ type: 'leave_room' }]);
  await expect(rig.page.locator('#lobby-screen')).toBeVisible();
});

test('a connection that is lost under the scoresheet has the same way out', async ({ openRig, errors }) => {
  const { holding, ending } = lastTurn();
  const rig = await openRig('drop-in', holding);
  await rig.play(...ending);
  await loseSocket(rig.page);
  await rig.page.getByRole('button', { name: 'Back to the lobby' }).click();
  await expect(rig.page.locator('#lobby-screen')).toBeVisible();
  expect(errors.splice(0)).toHaveLength(1);
});

test('a guest who becomes the host at the scoresheet can deal on', async ({ openRig }) => {
  const { holding, ending } = lastTurn();
  const rig = await openRig('drop-in', holding);
  await rig.play(...ending);
  await rig.play(only(ME, KENJI));
  expect(await rig.texts('#leave-game-btn')).toEqual(['End Game']);
  await rig.page.click('#ss-next-btn');
  expect(await rig.read('sent')).toEqual([{ type: 'next_round' }]);
});

const toWaitingRoom = (rig) => rig.deliver({ type: 'game_ended' }, { type: 'room_joined', player_id: ME });

for (const [where, arrive] of [
  ['at the table', () => undefined],
  ['in the waiting room', toWaitingRoom],
]) {
  test(`a room that expires ${where} leads to the lobby, with the reason`, async ({ openRig, errors }) => {
    const rig = await openRig('drop-in', mine);
    await arrive(rig);
    await rig.deliver({ type: 'room_expired', message: 'Idle for too long' });
    await loseSocket(rig.page);
    await expect(rig.page.locator('#lobby-error:visible')).toHaveText('Idle for too long');
    expect(errors.splice(0)).toHaveLength(1);
  });
}

test('in the waiting room, an error is seen, and a lost connection leads to the lobby', async ({ openRig, errors }) => {
  const rig = await openRig('drop-in', mine);
  await toWaitingRoom(rig);
  await rig.page.evaluate(() => window.rig.socket.onclose());
  await rig.deliver({ type: 'error', message: 'Too <b>few</b>' });
  await expect(rig.page.locator('[role=alert]:visible')).toHaveText('Too <b>few</b>');
  await loseSocket(rig.page);
  await expect(rig.page.locator('#lobby-error:visible')).not.toBeEmpty();
  expect([await rig.count('.gd-server-error'), errors.splice(0).length]).toEqual([0, 2]);
});

test.describe('the knock confirmation', () => {
  const mayKnock = mine.with({ knock_early: true }).hand(0, '9♥ 4♣ A♥ 2♥ ? ?');
  const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.className);
  const ask = async (openRig) => {
    const rig = await openRig('drop-in', mayKnock);
    await rig.page.keyboard.press('k');
    expect(await rig.count('.knock-confirm-modal')).toBe(1);
    return rig;
  };

  test('keeps the keys, and gives the focus back at Escape', async ({ openRig }) => {
    const rig = await ask(openRig);
    for (const key of ['d', 'p', 'k', 'ArrowUp', 'Tab', 'Tab']) await rig.page.keyboard.press(key);
    expect([await rig.read('sent'), await focused(rig.page)]).toEqual([[], expect.stringContaining('knock-cancel')]);
    await rig.page.keyboard.press('Escape');
    expect([await rig.count('.knock-confirm-modal'), await focused(rig.page)]).toEqual([0, 'knock-early-btn']);
    await rig.page.keyboard.press('d');
    expect(await rig.read('sent')).toEqual([{ type: 'draw', source: 'deck' }]);
  });

  for (const [reason, message] of [
    ['the turn passes', mayKnock.turn(BO)],
    ['the next hole is dealt', mayKnock.with({ current_round: 2 }).message('round_started')],
  ]) {
    test(`goes when ${reason}`, async ({ openRig }) => {
      const rig = await ask(openRig);
      await rig.play(message);
      expect(await rig.count('.knock-confirm-modal')).toBe(0);
    });
  }
});

for (const [name, selector, open] of [
  ['the choice of CPUs', '#cpu-select-modal:not(.hidden)', ['#cpu-select-modal', 'hidden']],
  ['a drawer', '.drawer-open', ['#standings-panel', 'drawer-open']],
]) {
  test(`no key plays behind ${name}, and Escape closes it`, async ({ openRig }) => {
    const rig = await openRig('drop-in', mine);
    await rig.page.evaluate(([it, name]) => document.querySelector(it).classList.toggle(name), open);
    for (const key of ['d', 'Escape']) await rig.page.keyboard.press(key);
    expect([await rig.read('sent'), await rig.count(selector)]).toEqual([[], 0]);
  });
}

test('after the final results, the lobby is clear and the next game has its side panels', async ({ openRig }) => {
  const { holding, ending } = lastTurn();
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
