import { PHONE } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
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

for (const [setting, apply, lengths] of [
  ['the fast speed', () => window.golfDirector.stage.configure({ speed: 'fast' }), { pulse: 150, glow: 200 }],
  ['slow motion', () => window.golfDirector.stage.slowMotion(2), { pulse: 600, glow: 800 }],
  ['an option', () => window.golfDirector.stage.configure({ timing: { pairGlow: 90 } }), { pulse: 300, glow: 90 }],
]) {
  test(`the client's pulse and glow follow ${setting}, and leave TIMING as it was`, async ({ openRig }) => {
    const rig = await openRig('drop-in', holds);
    await rig.page.evaluate(noteLengths);
    await rig.page.evaluate(apply);
    const timing = await rig.page.evaluate(() => window.TIMING);
    await rig.play(paired);
    expect(await rig.page.evaluate(() => [window.lengths, window.TIMING])).toEqual([lengths, timing]);
  });
}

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
