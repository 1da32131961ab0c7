// A host of one's own, which gives the stage only `commit` and `element`.

import { elapse } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { OwnHost } from '../support/own-host.js';
import { BO, lastTurn, ME, round, State } from '../support/states.js';

const start = new State();
const [kenjiHolds, kenjiDone, , mine] = round();

test.beforeEach(({ page }) => OwnHost.open(page));

/** Runs in the page, in Kenji's swap. How far the arriving card is from its slot, once it has settled. */
function missOfLanding({ flying, element }) {
  const card = flying().find((it) => it.querySelector('.draw-anim-front').dataset.face === '3\n♣');
  for (const animation of card.getAnimations()) animation.currentTime = 60_000;
  const [landed, slot] = [card, element({ kind: 'slot', player: 'cpu_kenji', position: 2 })].map((it) =>
    it.getBoundingClientRect(),
  );
  return Math.max(...['left', 'top', 'right', 'bottom'].map((side) => Math.abs(landed[side] - slot[side])));
}

test('with only commit and element, cards fly in 3D and the final turn has a badge', async ({ page }) => {
  const table = await OwnHost.mount(page, start);
  await table.deliver(kenjiHolds);
  await table.until(({ flying }) => flying().length === 1);
  await expect(page.locator('.draw-anim-inner')).toHaveCSS('transform-style', 'preserve-3d');
  await expect(page.locator('.draw-anim-back')).toHaveCSS('background-color', 'rgb(255, 0, 0)');
  await expect(page.locator('.draw-anim-back')).toHaveCSS('backface-visibility', 'hidden');
  await table.play(kenjiDone);
  expect(await table.faces()).toEqual(kenjiDone.faces());

  await table.setUp(lastTurn().holding);
  await expect(page.locator('.gd-badge')).toHaveText('⚡1 turn left');
  await expect(page.locator('.gd-badge')).toBeInViewport();
});

test('a card lands on its slot in a parent that is scrolled, scaled or zoomed, in a shadow root or not', async ({
  page,
}) => {
  for (const within of [
    'margin: 40px 90px; height: 200px; overflow: auto; contain: layout',
    'margin: 40px 90px; transform: translate(30px, 10px) scale(0.6)',
    'margin: 40px 90px; scale: 1.3',
    'margin: 40px 90px; zoom: 1.5',
  ]) {
    for (const shadow of [false, true]) {
      const table = await OwnHost.mount(page, kenjiHolds, { within, shadow });
      await table.evaluate(({ outer }) => outer.firstChild.scrollTo(0, 60));
      await table.deliver(kenjiDone);
      await table.until(({ flying }) => flying().length === 2);
      expect.soft(await table.evaluate(missOfLanding), `${within}, shadow ${shadow}`).toBeLessThan(1);
      await table.evaluate(({ stage, outer }) => [stage.destroy(), outer.remove()]);
    }
  }
});

test('a plan ends when its parent or the page scrolls, and not when something else does', async ({ page }) => {
  const table = await OwnHost.mount(page, kenjiHolds, { within: 'height: 200px; overflow: auto', shadow: true });
  await OwnHost.mount(page, start, { within: 'height: 200px; overflow: auto', shadow: true }, 'other');
  await table.deliver(kenjiDone);
  await table.until(({ flying }) => flying().length === 2);
  const flyingAfterScrolling = (name) =>
    page.evaluate(async (it) => {
      const scroller = window[it].outer.firstChild;
      scroller.scrollTo(0, 40);
      await new Promise((resolve) => scroller.addEventListener('scroll', () => requestAnimationFrame(resolve)));
      return window.own.flying().length;
    }, name);
  expect([await flyingAfterScrolling('other'), await flyingAfterScrolling('own')]).toEqual([2, 0]);

  await table.setUp(kenjiHolds);
  await table.deliver(kenjiDone);
  await table.until(({ flying }) => flying().length === 2);
  await page.evaluate(() => {
    document.body.style.paddingBottom = '200vh';
    scrollTo(0, 30);
  });
  await expect(page.locator('.gd-flying')).toHaveCount(0);
  expect(await table.faces()).toEqual(kenjiDone.faces());
});

test('a host that draws late has its deal and draws animated, and no card is ever missing', async ({ page }) => {
  const table = await OwnHost.mount(page, start, { late: 40 });
  await table.deliver(start.with({ current_round: 2 }).message('round_started'));
  await table.until(({ flying, faces }) => flying().length > 0 && faces().hands[2] === '_ _ _ _ _ _');
  await table.calm();
  await table.deliver(kenjiHolds.with({ current_round: 2 }));
  await table.until(({ flying, faces }) => flying().length === 1 && faces().held === '_');
  await table.calm();

  await table.deliver(kenjiDone.with({ current_round: 2 }));
  const counts = await table.evaluate(async ({ stage, flying, faces }) => {
    const seen = new Set();
    await window.testClock.runAhead(() => {
      const inFlight = flying().filter((it) => it.querySelector('.draw-anim-front').dataset.face === '3\n♣');
      seen.add(inFlight.length + JSON.stringify(faces()).split('3♣').length - 1);
      return stage.isIdle;
    });
    return [...seen];
  });
  expect([counts, await table.faces()]).toEqual([[1], kenjiDone.faces()]);
});

test('a commit that rejects or never settles is reported, and play goes on', async ({ page, errors }) => {
  const table = await OwnHost.mount(page, kenjiHolds);
  await table.evaluate(({ host }) => {
    const [{ commit }, outcomes] = [host, [() => Promise.reject(new Error('no ink')), () => new Promise(() => {})]];
    host.commit = (update) => outcomes.shift()?.() ?? commit(update);
  });
  for (const state of round().slice(1)) await table.play(state);
  expect(await table.faces()).toEqual(mine.faces());
  expect(errors.splice(0)).toEqual([
    expect.stringContaining('no ink'),
    expect.stringContaining('host.commit: its promise has not settled'),
  ]);
});

test('an element that cannot be found is reported once, by name', async ({ page, errors }) => {
  const table = await OwnHost.mount(page, start, { lacks: ['held'] });
  for (const state of round()) await table.play(state);
  expect(await table.faces()).toEqual(mine.faces());
  expect(errors.splice(0)).toEqual([expect.stringContaining('host.element found nothing at {"kind":"held"}')]);
  await expect(page.evaluate(() => new window.golf.Stage({ commit() {} }))).rejects.toThrow(
    'host.element: expected a function',
  );
});

test('with only `send`, a host gets its opening flips, its clicks and its keys', async ({ page }) => {
  const opening = start.with({ phase: 'initial_flip' }).hand(0, '?9♥ ?4♣ ?2♣ ?3♣ ?5♣ ?7♣');
  const table = await OwnHost.mount(page, opening, { input: true, shadow: true });
  await page.click(`[data-place="slot ${ME} 2"]`);
  await table.calm();
  expect((await table.faces()).hands[0]).toBe('? ? 2♣ ? ? ?');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  expect(await table.sent()).toEqual([{ type: 'flip_initial', positions: [2, 3] }]);
});

test('of two stages, the one last used takes the keys and the skips, and each keeps its timing', async ({ page }) => {
  const first = await OwnHost.mount(page, mine, { input: true }, 'first');
  const second = await OwnHost.mount(page, mine, { input: true, options: { timing: { fade: 77 } } }, 'second');
  const fade = ({ element }) => getComputedStyle(element({ kind: 'deck' })).getPropertyValue('--gd-fade');
  expect([await first.evaluate(fade), await second.evaluate(fade)]).toEqual(['150ms', '77ms']);

  await page.keyboard.press('d');
  expect([await first.sent(), await second.sent()]).toEqual([[{ type: 'draw', source: 'deck' }], []]);
  await page.locator(`[data-place="area ${BO}"]`).last().click();
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press('p');
  expect([await first.sent(), await second.sent()]).toEqual([[], [{ type: 'draw', source: 'discard' }]]);

  const { holding, ending } = lastTurn();
  for (const table of [first, second]) await table.setUp(holding);
  for (const table of [first, second]) await table.deliver(...ending);
  for (const table of [first, second]) await table.until(({ stage }) => stage.log.at(-1).plan?.kind === 'tally');
  await page.keyboard.press('Space');
  const isIdle = ({ stage }) => stage.isIdle;
  expect([await first.evaluate(isIdle), await second.evaluate(isIdle)]).toEqual([false, true]);
});

test('a destroyed stage leaves no element, class, timer or listener', async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  const listeners = async (expression) => {
    const { objectId } = (await session.send('Runtime.evaluate', { expression })).result;
    return (await session.send('DOMDebugger.getEventListeners', { objectId, depth: -1, pierce: true })).listeners
      .length;
  };
  const count = async () => [await listeners('window'), await listeners('document')];
  await page.locator('body').count();
  const before = await count();
  const { holding, ending } = lastTurn();
  for (const shadow of [false, true]) {
    const table = await OwnHost.mount(page, holding, { input: true, late: 10, shadow });
    await table.evaluate(({ stage }) => stage.notify('Look.', 'A notice'));
    await table.deliver(...ending);
    await table.until(({ flying }) => flying().length === 2);
    await table.evaluate(({ stage }) => stage.destroy());
    const html = await table.evaluate(({ root }) => document.documentElement.outerHTML + root.innerHTML);
    expect(html.match(/gd-[\w-]+|final-turn|knocker/g)).toBe(null);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await elapse(page, 20_000);
    expect(await table.evaluate(({ root }) => document.documentElement.outerHTML + root.innerHTML)).toBe(html);
    expect(await count()).toEqual(before);
  }
});

test('a double press makes one move, while a control that steps counts twice', async ({ page }) => {
  const table = await OwnHost.mount(page, mine, { input: true });
  await table.evaluate(({ root, sent }) => {
    const stepper = root.lastChild.appendChild(
      Object.assign(document.createElement('button'), { textContent: 'Speed' }),
    );
    stepper.onclick = () => sent.push('step');
  });
  await page.getByText('Speed').dblclick();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  expect(await table.sent()).toEqual(Array(4).fill('step'));

  for (const press of [() => page.click('[data-place=pile]'), () => page.keyboard.press('p')]) {
    await table.setUp(mine);
    await elapse(page, 500);
    await press();
    await table.deliver(mine.takes('J♦'));
    await press();
    expect(await table.sent()).toEqual([{ type: 'draw', source: 'discard' }]);
    await elapse(page, 500);
    await press();
    expect(await table.sent()).toEqual([{ type: 'cancel_draw' }]);
  }
});
