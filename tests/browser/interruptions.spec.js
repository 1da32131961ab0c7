// Whatever interrupts, the player can go on.

import { WWW, withTiming } from '../support/browser.js';
import { elapse } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { openClient, startInClient, withTag } from '../support/offline.js';
import { click, pause, playOn, startGame } from '../support/player.js';
import { EXECUTORS, HOSTS } from '../support/rig.js';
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
  (page) => page.keyboard.press('h'),
  (page, selector) => click(page, selector, { clickCount: 2 }),
];
const STRIKES = {
  'drop-in': [
    ...ANYWHERE,
    (page) => page.evaluate(() => window.cardAnimations.cancelAll()),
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
    (page) => page.reload().then(() => page.waitForSelector('#own .card')),
    (page) =>
      page
        .evaluate(() => document.querySelector('[data-opens=menu]').click())
        .then(() => page.keyboard.press('Escape')),
  ],
};

for (const [index, [host, motion]] of EXECUTORS.entries()) {
  const seed = index + 1;
  test(`${host}, moved by ${motion}: a hole that is interrupted at random moments is played to its end`, async ({
    page,
    errors,
  }) => {
    let state = seed;
    const below = (limit) => {
      state = (state * 48271) % 2147483647;
      return state % limit;
    };
    if (host === 'www') await startGame(page, `${WWW}?seed=${seed}`, { holes: 1, speed: 'normal', flipMode: 'always' });
    else {
      await openClient(page, `data-hints data-motion="${motion}"`);
      await startInClient(page, seed, { flip_mode: 'always' }, 2);
    }
    await playOn(page, async (selector) => {
      if (selector === '#scorecard-next') return false;
      await click(page, selector);
      for (let strikes = 0; strikes < 2; strikes++) {
        await elapse(page, below(750));
        if (await page.$(HOSTS[host].results)) break;
        await STRIKES[host][below(STRIKES[host].length)](page, selector);
      }
    });
    expect(await page.locator('.gd-covered, .gd-flying, .gd-pending').count()).toBe(0);
    for (const error of errors.splice(0)) expect(error).toMatch(/flip_mode: expected|Not now/);
  });
}

const words = (rig, kind) => rig.texts(`.gd-strip[data-kind=${kind}] .gd-words`);

for (const host of Object.keys(HOSTS)) {
  test(`${host}: a refusal, a hint out of turn, a leaver and a stopped server are each said`, async ({
    errors,
    openRig,
  }) => {
    const slowReply = withTiming({ pace: { replyTimeout: 60_000 } });
    const prepare = (page) => Promise.all([slowReply(page), host === 'www' || withTag('data-hints')(page)]);
    const rig = await openRig(host, mine, { prepare });
    await test.step('an error frees the input, and a hint does not', async () => {
      await rig.click(rig.at.pile);
      await rig.page.keyboard.press('h');
      await rig.click(rig.at.deck);
      expect([await rig.count('.gd-pending'), (await rig.read('sent')).length]).toStrictEqual([1, 1]);
      await rig.page.keyboard.press('Escape');
      await rig.deliver({ type: 'error', message: 'Not <b>now</b>.' });
      expect(await words(rig, 'notice')).toStrictEqual(['Not played. Not <b>now</b>.']);
      expect(errors.splice(0)).toEqual(host === 'www' ? [] : ['Game error: Not <b>now</b>.']);
      await pause(rig.page);
      await rig.assertInputWorks();
    });

    await rig.setUp(kenjiDone);
    await rig.page.keyboard.press('h');
    expect(await words(rig, 'notice')).toStrictEqual(['No hint. You have nothing to decide just now.']);
    await rig.page.keyboard.press('Escape');

    await rig.play(only(ME, KENJI));
    expect(await words(rig, 'notice')).toStrictEqual(['One fewer. Bo has left the game']);
    await rig.assertSettled(kenjiDone.with({ players: kenjiDone.fields.players.slice(0, 2) }));
    await rig.assertInputWorks();

    await rig.setUp(kenjiHolds);
    await rig.play(only(ME, KENJI));
    await rig.glimpse('[data-kind=stopped]');
    expect((await words(rig, 'stopped'))[0]).toMatch(/^The game has stopped\. The server stopped its CPUs/);
    expect(await rig.count('.thinking')).toBe(0);
  });
}

test.describe('the existing client', () => {
  test('leaving during the tally leaves nothing over the lobby', async ({ openRig }) => {
    const { holding, ending } = lastTurn();
    const rig = await openRig('drop-in', holding);
    await rig.deliver(...ending);
    await rig.glimpse('.gd-label');
    rig.page.on('dialog', (dialog) => dialog.accept());
    await rig.click('#leave-game-btn');
    expect([await rig.page.isVisible('#game-screen'), await rig.count('#scoresheet-modal, .gd-label')]).toStrictEqual([
      false,
      0,
    ]);
  });

  test('a game that ends in mid-flight leaves no message for the next', async ({ openRig }) => {
    const rig = await openRig('drop-in', kenjiHolds);
    await rig.deliver(kenjiDone, boHolds, lastTurn().ending[1]);
    await rig.inFlight();
    await rig.deliver({ type: 'game_ended' }, { type: 'room_joined', player_id: ME });
    await rig.setUp(mine);
    await rig.assertSettled(mine);
    expect(await rig.count('#scoresheet-modal')).toBe(0);
  });

  test('while every snapshot is refused, the viewer still plays turn after turn', async ({ errors, openRig }) => {
    const odd = mine.seat(1, { name: 'x'.repeat(1001) });
    const rig = await openRig('drop-in', mine);
    const holds = odd.draws('2♠');
    await rig.deliver(odd, { type: 'card_drawn', card: holds.fields.drawn_card, source: 'deck' }, holds);
    await rig.page.$eval(rig.at.own, (card) => card.click());
    expect(await rig.read('sent')).toStrictEqual([{ type: 'swap', position: 0 }]);
    await rig.deliver(holds.leaves('9♥').hand(0, '2♠ 4♣ ? ? ? ?'), { type: 'your_turn' });
    await rig.assertInputWorks();
    expect(errors.splice(0).length).toBe(3);
  });

  test('a guest sees the scores though the host has dealt on', async ({ openRig }) => {
    const { holding, ending } = lastTurn();
    const rig = await openRig('drop-in', holding);
    await rig.deliver(...ending, start.with({ current_round: 2 }).message('round_started'));
    await rig.glimpse('#scoresheet-modal');
    await rig.elapse(2900);
    expect([await rig.count('#scoresheet-modal'), await rig.count('.gd-flying')]).toStrictEqual([1, 0]);
    await rig.elapse(200);
    expect(await rig.count('#scoresheet-modal')).toBe(0);
    await rig.assertSettled(start);
  });

  test('a closed socket is said on the table', async ({ errors, openRig }) => {
    const rig = await openRig('drop-in', mine);
    await rig.page.evaluate(() => Object.assign(window.rig.socket, { readyState: 3 }).onclose());
    expect((await words(rig, 'stopped'))[0]).toMatch(/connection to the server is lost/);
    expect(errors.splice(0)).toEqual([expect.stringMatching(/^Game error: /)]);
  });

  test('a hint that cannot load says so, and can be asked for again', async ({ errors, openRig }) => {
    const rig = await openRig('drop-in', mine, { prepare: withTag('data-hints') });
    await rig.page.route('**/index.js*', (route) => route.abort(), { times: 1 });
    await rig.page.keyboard.press('h');
    await expect(rig.page.locator('.gd-words')).toHaveText('No hint. The advice could not be loaded. Try again.');
    expect(await rig.count('.gd-hinted')).toBe(0);
    await rig.page.keyboard.press('h');
    await expect(rig.page.locator('.gd-words')).toHaveText(/^(Draw|Take)/);
    expect(await rig.count('#deck.gd-hinted, #discard.gd-hinted')).toBe(1);
    expect(errors.splice(0)).toEqual([
      expect.stringContaining('net::ERR_FAILED'),
      expect.stringContaining('index.js could not be loaded'),
    ]);

    // After one opening card, the hint names one other.
    const opening = start.with({ phase: 'initial_flip' }).hand(0, '?9♥ ?4♣ ?2♣ ?3♣ ?5♣ ?7♣');
    await rig.setUp(opening);
    await rig.click(rig.at.own);
    await rig.page.keyboard.press('h');
    await rig.page.waitForSelector('.gd-hinted');
    expect([await rig.count('.gd-hinted'), await rig.count('.gd-hinted.card-back')]).toStrictEqual([1, 1]);
  });

  test('the centre of the pile puts a card back, and a knock on a last turn promises nobody a turn', async ({
    openRig,
  }) => {
    const last = mine
      .with({ knock_early: true })
      .hand(0, '9♥ 4♣ A♥ 2♥ ? ?')
      .hand(2, 'K♣ 4♦ A♠ 2♠ 3♠ 4♠')
      .finishedBy(BO);
    const rig = await openRig('drop-in', last, { viewport: { width: 390, height: 844 } });
    await rig.page.click('#knock-early-btn');
    expect((await rig.texts('.knock-confirm-modal p'))[0]).toBe('This ends your last turn.');
    await rig.page.click('.knock-cancel');
    await rig.play(last.takes('J♦'));
    const { x, y, width, height } = await rig.page.locator(rig.at.pile).boundingBox();
    await rig.page.mouse.click(x + width / 2, y + height * 0.55);
    expect(await rig.read('sent')).toStrictEqual([{ type: 'cancel_draw' }]);
  });
});
