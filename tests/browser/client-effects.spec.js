import { DESKTOP, PHONE } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { withTag } from '../support/offline.js';
import { BO, ME, State } from '../support/states.js';

const holds = new State().draws('Q♣');
const paired = holds.leaves('7♣').hand(1, 'Q♦ 5♠ ? Q♣ ? ?').turn(BO);

/** Runs in the page. The client's two effects take no length as an argument: they read it from `TIMING`. */
function noteLengths() {
  const { cardAnimations: cards, TIMING } = window;
  Object.assign(TIMING, { feedback: { discardLand: 300 }, celebration: { pairDuration: 400 } });
  window.lengths = {};
  cards.pulseDiscard = () => Object.assign(window.lengths, { pulse: window.TIMING.feedback.discardLand });
  cards.celebratePair = () => Object.assign(window.lengths, { glow: window.TIMING.celebration.pairDuration });
}

test("the client's pulse and glow follow the speed and the options, and leave TIMING as it was", async ({
  openRig,
}) => {
  const rig = await openRig('drop-in', holds);
  await rig.page.evaluate(noteLengths);
  const timing = await rig.page.evaluate(() => window.TIMING);
  for (const [options, slowMotion, lengths] of [
    [{ speed: 'fast' }, 1, { pulse: 150, glow: 200 }],
    [{ speed: 'normal' }, 2, { pulse: 600, glow: 800 }],
    [{ timing: { pairGlow: 90 } }, 1, { pulse: 300, glow: 90 }],
  ]) {
    await rig.setUp(holds);
    await rig.page.evaluate((it) => window.golfDirector.stage.configure(it), options);
    await rig.page.evaluate((it) => window.golfDirector.stage.slowMotion(it), slowMotion);
    await rig.play(paired);
    expect(await rig.page.evaluate(() => [window.lengths, window.TIMING])).toEqual([lengths, timing]);
  }
});

const mine = new State().turn(ME);

test("the client's held card has a tooltip, and once it has gone it takes no click", async ({ openRig }) => {
  const rig = await openRig('drop-in', mine.draws('K♦'));
  const { x, y, width, height } = await rig.page.locator(rig.at.held).boundingBox();
  await rig.page.mouse.move(x + width / 2, y + height / 4);
  await rig.elapse(600);
  await expect(rig.page.locator('.gd-tooltip')).toContainText('0 points');

  await rig.setUp(mine);
  await expect(rig.page.locator(rig.at.held)).toHaveCSS('pointer-events', 'none');
});

test("on a phone, the client's held card leaves the middle of the pile free to press", async ({ openRig }) => {
  const rig = await openRig('drop-in', mine.takes('7♣'), PHONE);
  const { x, y, width, height } = await rig.page.locator(rig.at.pile).boundingBox();
  await rig.page.touchscreen.tap(x + width / 2, y + height / 2);
  expect(await rig.read('sent')).toEqual([{ type: 'cancel_draw' }]);
});

const THEIRS = '.card-grid > .card, #deck, #discard, .game-header, #knock-early-btn';

test('no words or buttons of ours cover a card or cut the prompt, and a hint can be put away', async ({ openRig }) => {
  const busy = mine.with({ knock_early: true, flip_as_action: true }).hand(0, '9♥ 4♣ A♥ 2♥ ? ?');
  const rig = await openRig('drop-in', busy, { prepare: withTag('data-hints') });
  const boxes = (selector) =>
    rig.page.$$eval(selector, (list) => list.map((it) => it.getBoundingClientRect().toJSON()));
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  for (const viewport of [{ width: 360, height: 640 }, { width: 720, height: 390 }, DESKTOP.viewport]) {
    await rig.page.setViewportSize(viewport);
    await rig.page.evaluate(() => new Promise((resolve) => new ResizeObserver(resolve).observe(document.body)));
    await rig.page.waitForFunction(() => !document.getAnimations().some((it) => it instanceof CSSTransition));
    const before = await boxes(THEIRS);
    await rig.page.keyboard.press('h');
    await rig.page.waitForSelector('.gd-strip[data-kind=hint]');
    const ours = await boxes('.gd-strip, .gd-control');
    const theirs = await boxes(THEIRS);
    const isOutside = ({ left, right, bottom }) => left < 0 || right > viewport.width || bottom > viewport.height;
    expect(theirs, 'nothing has moved').toEqual(before);
    expect(ours.filter((it) => isOutside(it) || Math.min(it.width, it.height) < 44)).toEqual([]);
    expect(ours.filter((it) => theirs.some((other) => overlap(it, other)))).toEqual([]);
    expect(await rig.page.$eval(rig.at.prompt, (it) => it.scrollWidth - it.clientWidth)).toBe(0);
    await rig.page.keyboard.press('Escape');
    expect(await rig.count('.gd-hinted, [data-kind=hint]')).toBe(0);
  }
});
