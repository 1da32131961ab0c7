import { LOADED_AT_START } from '../../scripts/bench/size.js';
import { CSP } from '../../scripts/lib/serve.js';
import { CLIENT, clientHtml } from '../support/browser.js';
import { until, untilGone } from '../support/clock.js';
import { examples } from '../support/docs.js';
import { expect, test } from '../support/fixtures.js';
import { card, ME, round, State } from '../support/states.js';

const start = new State();
const [kenjiHolds, kenjiDone, boHolds, mine] = round();
const WASM = '**/drop-in.wasm';
const servePage = (page, body, csp = CSP) =>
  page.route(CLIENT, (route) =>
    route.fulfill({ body, contentType: 'text/html', headers: { 'Content-Security-Policy': csp } }),
  );
const status = (page, value) => page.waitForSelector(`html[data-golf-director="${value}"]`, { state: 'attached' });

const untilMyTurn = (page) =>
  until(page, () => document.getElementById('status-message').textContent === 'Your turn: draw a card');

const isUntouched = () =>
  !Object.hasOwn(window.game, 'handleMessage') &&
  window.drawAnimations === window.cardAnimations &&
  !document.querySelector('[class*="gd-"]:not(.gd-report)');

for (const [cause, prepare, message] of [
  [
    'a 404',
    (page) => page.route(WASM, (route) => route.fulfill({ status: 404 })),
    /answered 404\. Put the \.wasm file/,
  ],
  [
    'an HTML page',
    (page) => page.route(WASM, (route) => route.fulfill({ body: '<!doctype html>' })),
    /an HTML page in place/,
  ],
  ['a damaged wasm', (page) => page.route(WASM, (route) => route.fulfill({ body: '\0asm\x01\0\0\0\x07' })), /damaged/],
  [
    "the stock server's CSP",
    (page) => servePage(page, clientHtml(), CSP.replace(" 'wasm-unsafe-eval'", '')),
    /Add 'wasm-unsafe-eval'/,
  ],
  [
    'a bad speed',
    (page) => servePage(page, clientHtml().replace('type="module"', '$& data-speed="warp"')),
    /options\.speed: expected one of/,
  ],
  [
    'an unknown client',
    (page) =>
      page.addInitScript(() =>
        addEventListener('DOMContentLoaded', () => Object.assign(window.game, { animateSwap: 1 })),
      ),
    /game\.animateSwap is missing.* golfgame 3\.2\.0 has it/,
  ],
]) {
  test(`after ${cause}, one message says why and the client is as it was`, async ({ page, errors }) => {
    await prepare(page);
    await page.goto(CLIENT);
    await status(page, 'off');
    const ours = errors.splice(0).filter((error) => !error.startsWith('Failed to load resource'));
    expect(ours.length, `${ours}`).toBe(1);
    expect(ours[0]).toMatch(message);
    expect(await page.evaluate(isUntouched)).toBeTruthy();
  });
}

test('it starts from two files, whatever their MIME type, and offers no hint unasked', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/(?<=golf-director\/).*/) ?? [])));
  await page.route(WASM, async (route) => route.fulfill({ response: await route.fetch(), contentType: 'text/plain' }));
  await page.goto(CLIENT);
  await status(page, 'ready');
  expect(fetched).toStrictEqual(LOADED_AT_START);
  expect(await page.locator('.gd-control').allTextContents()).toStrictEqual(['1×']);
});

test('a hole that began before the wasm arrived is left to the client until the next deal', async ({ page }) => {
  const held = new Promise((resolve) => page.route(WASM, resolve));
  await page.goto(CLIENT);
  const hear = (...messages) =>
    page.evaluate((list) => list.map((message) => window.game.handleMessage(message)), messages);
  await hear({ type: 'room_joined', player_id: ME }, start.message('game_started'));
  await (await held).continue();
  await status(page, 'ready');
  await hear(start.message());
  expect(await page.locator('.thinking-indicator').count()).toBe(0);
  await hear(start.turn(ME).message('round_started'));
  await untilMyTurn(page);
});

test('where the page opts in, a hint loads the advice and marks the move', async ({ openRig }) => {
  const prepare = (page) => servePage(page, clientHtml().replace('type="module"', '$& data-hints'));
  const rig = await openRig('drop-in', mine.with({ discard_top: card('9♣') }), { prepare });
  await rig.page.keyboard.press('h');
  await rig.page.waitForSelector('#discard.gd-hinted');
  expect(await rig.page.innerText('.gd-bar .gd-words')).toMatch(/^Take the discard\. .*nine/);
  await rig.click(rig.at.pile);
  expect(await rig.count('[data-kind=hint], .gd-hinted')).toBe(0);
});

/** Notes each snapshot that the client's own handler is given. */
const spyOnClient = (page) =>
  page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => {
      const prototype = Object.getPrototypeOf(window.game);
      const { handleMessage } = prototype;
      window.rig.handled = [];
      prototype.handleMessage = function (message) {
        window.rig.handled.push(message.game_state?.deck_remaining);
        handleMessage.call(this, message);
      };
    }),
  );

test('a refused message still reaches the client, in order', async ({ errors, openRig }) => {
  const rig = await openRig('drop-in', kenjiHolds, { prepare: spyOnClient });
  await rig.play(kenjiDone, boHolds.with({ deck_remaining: 'many' }), mine);
  expect((await rig.read('handled')).slice(-3)).toStrictEqual([32, 'many', 31]);
  expect(errors.splice(0)).toEqual([expect.stringContaining('deck_remaining')]);
});

test('after a trap, the client gets what was queued and carries on alone', async ({ errors, openRig }) => {
  const rig = await openRig('drop-in', kenjiHolds, { prepare: spyOnClient });
  await rig.deliver(kenjiDone);
  await rig.inFlight();
  await rig.page.evaluate(() => window.trap('wasmdirector_receive'));
  await rig.deliver(boHolds, mine, { type: 'your_turn' });
  await status(rig.page, 'off');
  expect(errors.pop()).toMatch(/Its wasm failed \(RuntimeError/);
  expect((await rig.read('handled')).slice(-4)).toStrictEqual([32, 31, 31, undefined]);
  expect(await rig.page.evaluate(isUntouched)).toBeTruthy();
  await untilGone(rig.page, '.draw-anim-card');
  await rig.assertInputWorks();
});

test('the globals serve code written against state-differ.js', async ({ page }) => {
  await page.goto(CLIENT);
  await status(page, 'ready');
  const answers = ([before, after]) => [
    new window.StateDiffer().diff(before, after).map(({ type, position }) => [type, position]),
    window.countRemainingTurns({ ...after, phase: 'final_turn', finisher_id: 'me' }),
  ];
  expect(await page.evaluate(answers, [kenjiHolds.fields, kenjiDone.fields])).toEqual([[['swap', 2]], 1]);
});

test("the docs' offline script lets the client play on the offline table", async ({ page }) => {
  const [{ code }] = examples().filter(({ info }) => info === 'js offline.js');
  await page.route('**/offline.js', (route) => route.fulfill({ body: code, contentType: 'text/javascript' }));
  await servePage(page, clientHtml().replace('</body>', '<script type="module" src="offline.js"></script>$&'));
  await page.goto(CLIENT);
  await status(page, 'ready');
  await page.waitForFunction(() => WebSocket.name.includes('TableSocket'));
  await page.evaluate(() => window.game.createRoom());
  await page.evaluate(() =>
    [{ type: 'add_cpu' }, { type: 'start_game', initial_flips: 0 }].map((message) => window.game.send(message)),
  );
  await untilMyTurn(page);
  await page.click('#deck');
  await until(page, () => window.golfDirector.stage.isIdle && window.game.drawnCard);
  await expect(page.locator('#held-card-floating')).toContainText(
    await page.evaluate(() => window.game.drawnCard.rank),
  );
  await expect(page.locator('#discard-btn')).toBeVisible();
});
