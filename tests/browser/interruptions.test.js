// Whatever interrupts, the player can go on.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { DESKTOP, newPage, WWW, withTiming } from '../support/browser.js';
import { hurry, openClient, playHole, startInClient, withTag } from '../support/offline.js';
import { startGame } from '../support/player.js';
import { HOSTS, Rig } from '../support/rig.js';
import { BO, KENJI, lastTurn, ME, round, State } from '../support/states.js';

const start = new State();
const [kenjiHolds, kenjiDone, boHolds, mine] = round();
const only = (...ids) => ({ type: 'player_left', players: ids.map((id) => ({ id, name: id })) });

const setHidden = (hidden) => {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
};
const inClient = (message) => (page) => page.evaluate((it) => window.game.handleMessage(it), message);

const ANYWHERE = [
  (page) => page.evaluate(setHidden, true).then(() => page.evaluate(setHidden, false)),
  (page) => page.setViewportSize({ width: page.viewportSize().width === 1280 ? 1000 : 1280, height: 800 }),
  (page) => page.evaluate(() => window.cardAnimations.cancelAll()),
  (page) => page.keyboard.press('h'),
  (page, point) => page.mouse.dblclick(...point),
];
const STRIKES = {
  'drop-in': [
    ...ANYWHERE,
    inClient({ type: 'error', message: 'Not now.' }),
    (page) => page.click('.gd-control[aria-label]', { force: true }),
    // A snapshot that we refuse, and then the table's own.
    (page) =>
      page.evaluate(() => {
        window.game.handleMessage({ type: 'game_state', game_state: { ...window.game.gameState, flip_mode: 'odd' } });
        for (const message of window.table.greeting().slice(2)) window.game.handleMessage(message);
      }),
  ],
  www: [
    ...ANYWHERE,
    (page) => page.reload(),
    (page) =>
      page
        .evaluate(() => document.querySelector('[data-opens=menu]').click())
        .then(() => page.keyboard.press('Escape')),
  ],
};

for (const host of Object.keys(HOSTS)) {
  describe(host, () => {
    for (const seed of [1, 2, 3]) {
      test(`a hole that is interrupted at random moments is played to its end, seed ${seed}`, async (t) => {
        let state = seed;
        const below = (limit) => {
          state = (state * 48271) % 2147483647;
          return state % limit;
        };
        const page = await newPage(t);
        await hurry(page);
        if (host === 'www')
          await startGame(page, `${WWW}?seed=${seed}`, { holes: 1, speed: 'normal', flipMode: 'always' });
        else await openClient(page, 'data-hints').then(() => startInClient(page, seed, { flip_mode: 'always' }, 2));
        await playHole(page, async (point) => {
          await page.mouse.click(...point);
          for (let strikes = 0; strikes < 2; strikes++) {
            await page.waitForTimeout(below(150));
            if (await page.$(HOSTS[host].results)) break;
            await STRIKES[host][below(STRIKES[host].length)](page, point);
          }
          return false;
        });
        assert.equal(await page.locator('.gd-covered, .gd-flying, .gd-pending').count(), 0);
        page.errors = page.errors.filter((error) => !/flip_mode: expected|Not now/.test(error));
      });
    }

    test("a leaver's seat goes, the table says who left, and the next person moves", async (t) => {
      const rig = await Rig.open(t, host, kenjiDone);
      await rig.play(only(ME, KENJI));
      assert.deepEqual(await rig.texts('.gd-notice'), ['One fewer. Bo has left the game']);
      await rig.assertSettled(kenjiDone.with({ players: kenjiDone.fields.players.slice(0, 2) }));
      await rig.assertInputWorks();
    });

    test('the table says when the server has stopped for good', async (t) => {
      const rig = await Rig.open(t, host, start);
      await rig.play(only(ME, KENJI));
      assert.match((await rig.texts('.gd-stopped'))[0], /^The game has stopped\. The server stopped its CPUs/);
      assert.equal(await rig.count('.thinking-indicator'), 0);
    });

    test('an error shows its reason and frees the input, and a hint does not', async (t) => {
      const slowReply = withTiming({ pace: { replyTimeout: 60_000 } });
      const prepare = (page) => Promise.all([slowReply(page), host === 'www' || withTag('data-hints')(page)]);
      const rig = await Rig.open(t, host, mine, { ...DESKTOP, prepare });
      await rig.click(rig.at.pile);
      await rig.page.keyboard.press('h');
      await rig.click(rig.at.deck);
      assert.deepEqual([await rig.count('.gd-pending'), (await rig.read('sent')).length], [1, 1]);
      await rig.deliver({ type: 'error', message: 'Not <b>now</b>.' });
      assert.deepEqual(await rig.texts('.gd-notice'), ['Not played. Not <b>now</b>.']);
      await rig.assertInputWorks();
      rig.page.errors.length = 0;
    });

    test('a hint out of turn says so', async (t) => {
      const rig = await Rig.open(t, host, start, {
        ...DESKTOP,
        prepare: host === 'www' ? undefined : withTag('data-hints'),
      });
      await rig.page.keyboard.press('h');
      assert.deepEqual(await rig.texts('.gd-hint'), ['No hint. You have nothing to decide just now.']);
    });
  });
}

describe('the existing client', () => {
  test('leaving during the tally leaves nothing over the lobby', async (t) => {
    const { holding, ending } = lastTurn();
    const rig = await Rig.open(t, 'drop-in', holding);
    await rig.deliver(...ending);
    await rig.page.waitForSelector('.gd-label');
    rig.page.on('dialog', (dialog) => dialog.accept());
    await rig.click('#leave-game-btn');
    assert.deepEqual(
      [await rig.page.isVisible('#game-screen'), await rig.count('#scoresheet-modal, .gd-label')],
      [false, 0],
    );
  });

  test('a game that ends in mid-flight leaves no message for the next', async (t) => {
    const rig = await Rig.open(t, 'drop-in', kenjiHolds);
    await rig.deliver(kenjiDone, boHolds, lastTurn().ending[1]);
    await rig.inFlight();
    await rig.deliver({ type: 'game_ended' }, { type: 'room_joined', player_id: ME });
    await rig.setUp(mine);
    await rig.assertSettled(mine);
    assert.equal(await rig.count('#scoresheet-modal'), 0);
  });

  test('while every snapshot is refused, the viewer still plays turn after turn', async (t) => {
    const odd = mine.seat(1, { name: 'x'.repeat(1001) });
    const rig = await Rig.open(t, 'drop-in', mine);
    const holds = odd.draws('2♠');
    await rig.deliver(odd, { type: 'card_drawn', card: holds.fields.drawn_card, source: 'deck' }, holds);
    await rig.page.$eval(rig.at.own, (card) => card.click());
    assert.deepEqual(await rig.read('sent'), [{ type: 'swap', position: 0 }]);
    await rig.deliver(holds.leaves('9♥').hand(0, '2♠ 4♣ ? ? ? ?'), { type: 'your_turn' });
    await rig.assertInputWorks();
    assert.equal(rig.page.errors.splice(0).length, 3);
  });

  test('a guest sees the scores though the host has dealt on', async (t) => {
    const { holding, ending } = lastTurn();
    const rig = await Rig.open(t, 'drop-in', holding);
    await rig.deliver(...ending, start.with({ current_round: 2 }).message('round_started'));
    await rig.page.waitForSelector('#scoresheet-modal');
    await rig.page.waitForSelector('#scoresheet-modal', { state: 'detached' });
  });

  test('a closed socket is said on the table', async (t) => {
    const rig = await Rig.open(t, 'drop-in', mine);
    await rig.page.evaluate(() => Object.assign(window.rig.socket, { readyState: 3 }).onclose());
    assert.match((await rig.texts('.gd-stopped'))[0], /connection to the server is lost/);
    rig.page.errors.length = 0;
  });

  test('a hint that cannot load says so, and can be asked for again', async (t) => {
    const rig = await Rig.open(t, 'drop-in', mine, { ...DESKTOP, prepare: withTag('data-hints') });
    await rig.page.route('**/index.js*', (route) => route.abort(), { times: 1 });
    await rig.page.keyboard.press('h');
    await rig.page.waitForSelector('.gd-hint:has-text("could not be loaded")');
    await rig.page.keyboard.press('h');
    await rig.page.waitForSelector('.gd-hinted');
    rig.page.errors.length = 0;
  });

  test('after one opening card, the hint names one other', async (t) => {
    const opening = start.with({ phase: 'initial_flip' }).hand(0, '?9♥ ?4♣ ?2♣ ?3♣ ?5♣ ?7♣');
    const rig = await Rig.open(t, 'drop-in', opening, { ...DESKTOP, prepare: withTag('data-hints') });
    await rig.click(rig.at.own);
    await rig.page.keyboard.press('h');
    await rig.page.waitForSelector('.gd-hinted');
    assert.deepEqual([await rig.count('.gd-hinted'), await rig.count('.gd-hinted.card-back')], [1, 1]);
  });

  test('the centre of the pile puts a card back, and a knock on a last turn promises nobody a turn', async (t) => {
    const last = mine
      .with({ knock_early: true })
      .hand(0, '9♥ 4♣ A♥ 2♥ ? ?')
      .hand(2, 'K♣ 4♦ A♠ 2♠ 3♠ 4♠')
      .finishedBy(BO);
    const rig = await Rig.open(t, 'drop-in', last, { viewport: { width: 390, height: 844 } });
    await rig.page.click('#knock-early-btn');
    assert.equal((await rig.texts('.knock-confirm-modal p'))[0], 'This ends your last turn.');
    await rig.page.click('.knock-cancel');
    await rig.play(last.takes('J♦'));
    const { x, y, width, height } = await rig.page.locator(rig.at.pile).boundingBox();
    await rig.page.mouse.click(x + width / 2, y + height * 0.55);
    assert.deepEqual(await rig.read('sent'), [{ type: 'cancel_draw' }]);
  });
});
