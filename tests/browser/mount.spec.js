// `mountTable`, on a page that is not ours.

import { assertAccessible, check } from '../support/browser.js';
import { elapse, stopClock, until, untilShown } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { openOwnPage } from '../support/mounted.js';
import { click, pause, playOn } from '../support/player.js';
import { BO, KENJI, lastTurn, ME, State } from '../support/states.js';

const mine = new State().turn(ME);
const JOINED = { type: 'room_joined', player_id: ME };
const rosterUnder = (host, ...ids) => ({
  type: 'player_joined',
  players: mine.fields.players
    .filter(({ id }) => ids.length === 0 || ids.includes(id))
    .map(({ id, name }) => ({ id, name, is_host: id === host, is_cpu: id === KENJI })),
});

/** Gives the newest table these states and messages, and shows the last at once. */
function show(page, ...items) {
  const messages = items.map((item) => (item.fields ? item.message() : item));
  return page.evaluate((list) => {
    for (const message of list) window.table.receive(message);
    window.table.stage.skip();
  }, messages);
}

/** A table with no socket. Its moves go into `window.sent`, after the selector of its box. */
async function mountFed(page, box = '#game', options = {}) {
  await page.evaluate(
    async ([selector, settings]) => {
      await window.mount(settings, selector);
      window.sent ??= [];
      window.table.on('move', (message) => window.sent.push([selector, message]));
    },
    [box, options],
  );
  await show(page, JOINED, rosterUnder(ME), mine);
}

const takeSent = (page) => page.evaluate(() => window.sent.splice(0));

test('a bad option is refused by name, and leaves nothing on the page', async ({ page }) => {
  await openOwnPage(page);
  const refusal = (options, box) => page.evaluate((it) => window.mount(...it).catch(String), [options, box]);
  expect(await refusal({}, '#gaem')).toMatch(/expected an element to fill, got null/);
  for (const [options, cause] of [
    [{ player: ['Ada'] }, /player: unknown option/],
    [{ players: 'Ada' }, /players: expected a list/],
    [{ cpus: 2 }, /cpus: needs players/],
    [{ players: ['Ada'], cpus: 1.5 }, /cpus: expected a number from 0 to 5/],
    [{ players: ['Ada', 'Bo'], cpus: 5 }, /full|six|6/],
    [{ players: ['Ada'], cpus: ['Nobody'] }, /Nobody|profile_name/],
    [{ players: ['Ada'], rules: { ronds: 2 } }, /ronds/],
    [{ speed: 'slow' }, /speed/],
    [{ volume: 70 }, /volume: expected a number from 0 to 1/],
    [{ resume: { record: { version: 99 } } }, /version/],
  ])
    expect(await refusal(options, '#game')).toMatch(cause);
  await expect(page.locator('#game > *')).toHaveCount(0);
});

test('an offline game is played to its result, which offers another', async ({ page }) => {
  await openOwnPage(page);
  await page.evaluate(async () => {
    await window.mount({ players: ['Ada'], cpus: ['Maya'], seed: 1, speed: 'instant', rules: { rounds: 1 } });
    window.table.on('gameOver', ({ winners }) => Object.assign(window, { winners }));
  });
  await expect(page.locator('#hint')).toHaveCount(0);
  await playOn(page);
  expect(await page.evaluate(() => window.winners.length)).toBeGreaterThan(0);
  await expect(page.locator('#scorecard button:visible')).toHaveText(['Close', 'Play again']);
  await assertAccessible(page);
  await pause(page);
  await click(page, '#scorecard-next');
  await untilShown(page, '#prompt.yours');
  await expect(page.locator('#scorecard')).toBeHidden();
  await expect(page.locator('#own [data-look^="back"]')).toHaveCount(6);
  await expect(page.locator('#standings td')).toHaveText(['0', '0']);
});

test('a socket is heard from the moment of the call, is told of moves, and outlives the table', async ({ page }) => {
  await openOwnPage(page);
  await page.evaluate(
    async (messages) => {
      const socket = Object.assign(new EventTarget(), { readyState: 1, sent: [], send: (it) => socket.sent.push(it) });
      window.socket = socket;
      const mounting = window.mount({ socket });
      for (const data of ['pong', ...messages]) socket.dispatchEvent(new MessageEvent('message', { data }));
      await mounting;
      window.table.on('change', ({ prompt }) => Object.assign(window, { heard: prompt }));
    },
    [JOINED, mine.message()].map((message) => JSON.stringify(message)),
  );
  expect(await until(page, () => window.heard)).toBe('Your turn: draw a card');
  await click(page, '#deck');
  expect(await page.evaluate(() => window.socket.sent.map(JSON.parse))).toEqual([{ type: 'draw', source: 'deck' }]);
  await page.evaluate(() => window.socket.dispatchEvent(new Event('close')));
  await untilShown(page, '.gd-strip[data-kind=stopped]');
});

test('mounting and destroying twice in a row leaves no element, listener or timer', async ({ page }) => {
  await openOwnPage(page);
  const devtools = await page.context().newCDPSession(page);
  const listeners = () =>
    devtools.send('Runtime.evaluate', {
      expression: '[window, document].flatMap((it) => Object.values(getEventListeners(it)).flat()).length',
      includeCommandLineAPI: true,
    });
  const markup = () => page.evaluate(() => document.documentElement.outerHTML);
  await page.mouse.click(5, 5);
  const before = [await markup(), await listeners()];
  await page.evaluate(async () => {
    const options = { players: ['Ada'], cpus: 3 };
    const [first, second] = [0, 1].map(() => window.mountTable(document.querySelector('#game'), options));
    (await first).destroy();
    window.table = await second;
  });
  await untilShown(page, '.draw-anim-card');
  await expect(page.locator('golf-table')).toHaveCount(1);
  await page.evaluate(() => [window.table.destroy(), window.table.destroy()]);
  await elapse(page, 200);
  const wakings = await page.evaluate(async () => {
    let count = 0;
    const now = performance.now;
    performance.now = () => ++count && now();
    await window.testClock.elapse(20_000);
    return count + document.getAnimations().length;
  });
  expect([await markup(), await listeners(), wakings]).toEqual([...before, 0]);
});

test("no style crosses the table's edge, and a box with no height gets one", async ({ page }) => {
  await openOwnPage(page, '<button class="card button">Mine</button><div id="game"></div>');
  const ownButton = () => page.locator('main > button').boundingBox();
  const before = await ownButton();
  await mountFed(page);
  expect(await ownButton()).toEqual(before);
  await page.evaluate(() => document.querySelector('main > button').remove());
  expect(await page.locator('golf-table').boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });

  const picture = () => page.screenshot({ animations: 'disabled' });
  const plain = await picture();
  await page.addStyleTag({
    content: `html { font-size: 62.5%; --card: 9px; --back: lime; --diamonds: lime; --seat: lime }
      body { color: red; font: italic 9px/3 monospace; letter-spacing: 3px; text-transform: uppercase; text-align: right }
      #game * { margin: 9px; padding: 9px; border: 3px solid; color: red } .card, button, #table { display: none }`,
  });
  expect((await picture()).equals(plain)).toBe(true);
});

test('two tables keep their keys apart, and cards land true in a scrolled, scaled or zoomed box', async ({ page }) => {
  const box = 'width:420px;height:660px';
  await openOwnPage(
    page,
    `<div style="display:flex"><div id="scroller" style="height:640px;overflow:auto;flex:none">
      <div id="a" style="${box};margin:90px 0;transform:scale(0.75)"></div></div>
      <div id="b" style="${box};zoom:1.15"></div></div><input aria-label="Chat">`,
  );
  await page.evaluate(() => document.querySelector('#scroller').scrollTo(0, 110));
  await stopClock(page);
  for (const selector of ['#a', '#b']) {
    await check(selector, async () => {
      await mountFed(page, selector);
      const centre = async (part) => {
        const { x, y, width, height } = await page.locator(`${selector} ${part}`).first().boundingBox();
        return [x + width / 2, y + height / 2];
      };
      const assertNear = ([x, y], [u, v]) => expect(Math.hypot(x - u, y - v)).toBeLessThan(2);
      await page.mouse.click(...(await centre('#hole')));
      await page.keyboard.press('d');
      expect(await takeSent(page)).toEqual([[selector, { type: 'draw', source: 'deck' }]]);

      await page.evaluate((message) => window.table.receive(message), mine.draws('9♣').message());
      await untilShown(page, '.draw-anim-card');
      const landing = await until(page, () => {
        const { x, y, width, height } = window.$one('.draw-anim-card')?.getBoundingClientRect() ?? {};
        if (width) window.lastSeen = [x + width / 2, y + height / 2];
        return !width && window.lastSeen;
      });
      assertNear(landing, await centre('#held'));

      const slot = await centre('#own .card');
      await page.mouse.move(...(await centre('#held')));
      await page.mouse.down();
      await page.mouse.move(...slot, { steps: 3 });
      assertNear(await centre('#held'), slot);
      await page.mouse.up();
      expect(await takeSent(page)).toEqual([[selector, { type: 'swap', position: 0 }]]);
      await show(page, mine);
      await pause(page);
    });
  }

  await check('A sheet covers only its own table, and takes no focus from the page', async () => {
    await page.keyboard.press('m');
    await expect(page.locator('#b #log')).toBeVisible();
    await expect(page.locator('#a #log')).toBeHidden();
    await page.keyboard.press('Escape');
    await page.focus('input');
    await show(page, lastTurn().holding, ...lastTurn().ending);
    await page.keyboard.type('md');
    await expect(page.locator('input')).toHaveValue('md');
    await expect(page.locator('#b #scorecard')).toBeVisible();
  });
});

test('a guest waits for the host, and has a way out when a CPU becomes the host', async ({ page }) => {
  const { holding, ending } = lastTurn();
  await openOwnPage(page);
  await mountFed(page);
  await show(page, rosterUnder(BO), holding, ...ending);
  await expect(page.locator('#scorecard-note')).toHaveText('Waiting for the host to go on.');
  await expect(page.locator('#scorecard button:visible')).toHaveText(['Close']);

  await show(page, { ...rosterUnder(KENJI, ME, KENJI), type: 'player_left', player_id: BO, player_name: 'Bo' });
  await expect(page.locator('#scorecard-note')).toContainText(/host/);
  await expect(page.locator('#scorecard button:visible')).toHaveText(['Close', 'Lobby']);
  await click(page, '#scorecard-lobby');
  expect(await takeSent(page)).toEqual([['#game', { type: 'leave_game' }]]);
  await expect(page.locator('#prompt')).toHaveText('Waiting for the game to begin');
  await expect(page.locator('#deck')).toBeHidden();

  await check('A game that the host ends is cleared away too', async () => {
    await show(page, JOINED, mine);
    await click(page, '#show-log');
    await expect(page.locator('#log')).toBeVisible();
    await show(page, { type: 'game_ended', reason: 'Host ended the game' });
    await expect(page.locator('#deck:visible, #log:visible')).toHaveCount(0);
  });
});

test('a double press on Next hole asks for it once, however slow the reply', async ({ page }) => {
  const { holding, ending } = lastTurn();
  await openOwnPage(page);
  await mountFed(page);
  await show(page, holding, ...ending);
  await page.keyboard.press('Escape');
  await page.dblclick('#carry-on');
  expect(await takeSent(page)).toEqual([['#game', { type: 'next_round' }]]);
});

test('a screen reader still hears the game while a sheet is open', async ({ page }) => {
  await openOwnPage(page);
  await mountFed(page);
  await show(page, mine.turn(KENJI));
  await click(page, '#show-scores');
  await page.evaluate((message) => window.table.receive(message), mine.turn(KENJI).draws('3♣').message());
  await until(page, () => window.table.stage.isIdle);
  const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree');
  const heard = nodes.filter(({ ignored }) => !ignored).map(({ name }) => name?.value ?? '');
  expect(heard.filter((text) => /^Kenji draws/.test(text))).not.toEqual([]);
  await expect(page.locator('#scorecard')).toBeVisible();
});
