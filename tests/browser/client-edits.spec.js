// The maintainer edits the client. Each edit either shows, or is named.

import { CLIENT } from '../support/browser.js';
import { all, edited, withLine } from '../support/edits.js';
import { expect, test } from '../support/fixtures.js';
import { openClient, withTag } from '../support/offline.js';
import { card, lastTurn, ME, round, State } from '../support/states.js';

test.skip(!!process.env.GOLF_CLIENT, 'These edit the stand-in.');

const [GAME, MOVES, VIEW] = ['game/game.js', 'game/moves.js', 'game/view.js'];
const start = new State();
const [kenjiHolds, kenjiDone, boHolds, mine] = round();
const holding = mine.draws('2♠');
const costs = (page) =>
  page.evaluate(() => window.golfDirector.differences.map(({ name, cost }) => `${name}: ${cost}`));
const flew = (states) => states.some(({ flying }) => flying.length > 0);
const ran = (page) => page.evaluate(() => window.ran);
const NOTE = 'window.ran = true;';

/** Adds to `said` what the drop-in writes to the page's console. */
const noting = (said) => (page) =>
  page.on('console', (message) => message.text().startsWith('golf-director') && said.push(message.text()));

test('the known client is patched, whatever its comments and spacing, and nothing is said', async ({ openRig }) => {
  const said = [];
  const respaced = withLine(VIEW, 'renderGame', '\r\n\t// A remark.\n  /* And another. */');
  const rig = await openRig('drop-in', start, { prepare: all(respaced, noting(said)) });
  const area = await rig.page.$(rig.at.opponent);
  await rig.play(kenjiHolds, kenjiDone);
  expect([await area.evaluate((it) => it.isConnected), await costs(rig.page), said]).toEqual([true, [], []]);
});

test('an edited render draws every move, which is said once', async ({ openRig }) => {
  const said = [];
  const count = `for (const [seat, area] of [...this.opponentsRow.children].entries())
    area.title = state.players[seat + 1].cards.filter((card) => !card.face_up).length;`;
  const edit = edited(VIEW, 'this.#renderOwnHand(state);', `$&${count}`);
  const rig = await openRig('drop-in', start, { prepare: all(edit, noting(said)) });
  expect(flew(await rig.play(kenjiHolds, kenjiDone))).toBe(true);
  await rig.assertSettled(kenjiDone);
  expect(await rig.page.getAttribute(rig.at.opponent, 'title')).toBe('3');
  expect(await costs(rig.page)).toEqual(['game.renderGame: slower']);
  expect(said).toEqual([expect.stringMatching(/game\.renderGame has changed, so your own renderGame draws/)]);
});

test("an edited card keeps its attributes fresh, and gets the server's new fields", async ({ openRig }) => {
  const prepare = edited(VIEW, 'return element.outerHTML;', 'element.dataset.mark = card.mark ?? card.rank; $&');
  const rig = await openRig('drop-in', kenjiHolds, { prepare });
  const cards = kenjiDone.fields.players[1].cards.with(0, { ...card('Q♦'), mark: 'gold' });
  await rig.play(kenjiDone.seat(1, { cards }));
  const marks = await rig.page.$$eval('.opponent-area .card', (all) => all.map(({ dataset }) => dataset.mark));
  expect(marks.slice(0, 3)).toEqual(['gold', '5', '3']);
});

for (const [method, state, key, sent] of [
  ['drawFromDeck', mine, 'd', { type: 'draw', source: 'deck' }],
  ['handleCardClick', holding, '2', { type: 'swap', position: 1 }],
  ['discardDrawn', holding, 'p', { type: 'discard' }],
  ['cancelDraw', mine.takes('J♦'), 'x', { type: 'cancel_draw' }],
]) {
  test(`a line in ${method} runs, and the table waits for the reply`, async ({ openRig }) => {
    const rig = await openRig('drop-in', state, { prepare: withLine(MOVES, method, NOTE) });
    await rig.page.keyboard.press(key);
    expect([await ran(rig.page), await rig.read('sent')]).toEqual([true, [sent]]);
    expect(await rig.page.evaluate(() => window.rig.look())).toMatchObject({ ...state.faces(), flying: [] });
  });
}

test('an edited playSound plays every sound, in place of ours', async ({ page }) => {
  await withLine(GAME, 'playSound', NOTE)(page);
  await openClient(page);
  await page.evaluate(() => window.cardAnimations.playSound('flip'));
  expect([await ran(page), await costs(page)]).toEqual([true, ['game.playSound: part-off']]);
});

test('an edit to a method that we must replace is named, with its stand-in', async ({ page }) => {
  const said = [];
  noting(said)(page);
  await withLine(MOVES, 'runDealAnimation', NOTE)(page);
  await openClient(page);
  expect(said).toEqual([expect.stringMatching(/runDealAnimation has changed, but your change is not running.*"deal"/)]);
});

test('a press that means nothing to us reaches the client', async ({ openRig }) => {
  const rig = await openRig('drop-in', mine);
  await rig.click(rig.at.own);
  expect([await rig.read('sounds'), await rig.read('sent')]).toEqual([['reject'], []]);
});

test('a renamed state field turns us off before play, by name', async ({ page, errors }) => {
  await all(...[GAME, MOVES, VIEW].map((file) => edited(file, /\bdrawnCard\b/g, 'heldCard')))(page);
  await page.goto(CLIENT);
  await expect(page.locator('html')).toHaveAttribute('data-golf-director', 'off');
  expect(errors.splice(0)).toEqual([expect.stringContaining('game.drawnCard is missing')]);
});

for (const [name, cost, prepare, isAnimated = true] of [
  ['game.muteBtn', 'part-off', edited(GAME, 'muteBtn', 'soundButton')],
  ['game.scoreTable', 'slower', edited(VIEW, 'scoreTable', 'scoreRows')],
  ['game.finalTurnBadge', 'part-off', all(...[GAME, VIEW].map((file) => edited(file, 'finalTurnBadge', 'lastGo')))],
  ['cardAnimations.pulseDiscard', 'none', edited('card-animations.js', 'pulseDiscard', 'pulsePile')],
  ['cardAnimations.createAnimCard', 'part-off', edited('card-animations.js', 'createAnimCard', 'overlay'), false],
  ['.draw-anim-card', 'part-off', edited('stand-in.css', '.draw-anim-card', '.flight'), false],
]) {
  test(`without ${name}, play goes on`, async ({ openRig }) => {
    const rig = await openRig('drop-in', start, { prepare });
    expect(await costs(rig.page)).toContain(`${name}: ${cost}`);
    expect(flew(await rig.play(kenjiHolds))).toBe(isAnimated);
    await rig.play(kenjiDone, boHolds, mine);
    await rig.assertSettled(mine);
    await rig.assertInputWorks();
  });
}

test('where the reveal is off, the scoresheet still offers the review', async ({ openRig }) => {
  const { holding: last, ending } = lastTurn();
  const prepare = all(edited('stand-in.css', '.draw-anim-inner', '.flight'), withTag('data-review'));
  const rig = await openRig('drop-in', last, { prepare });
  await rig.play(...ending);
  await rig.elapse(10_000);
  expect([await rig.count('#scoresheet-modal'), await rig.count('.gd-review-button')]).toEqual([1, 1]);
});

test('an edited method that the render calls sees every player', async ({ openRig }) => {
  const counts = withLine(VIEW, 'hideDrawnCard', '(window.ran ??= []).push(this.gameState?.players.length);');
  const rig = await openRig('drop-in', start, { prepare: counts });
  await rig.play(kenjiHolds, kenjiDone);
  expect([...new Set(await ran(rig.page))].filter(Boolean)).toEqual([3]);
});

test.describe('a new message', () => {
  const emotes = withLine(GAME, 'handleMessage', "if (message.text) this.showToast(message.text, 'your-turn');");
  const emote = { type: 'emote', text: 'Nice one' };

  test('is shown at once, outlasts the next move, and gives the prompt back', async ({ openRig }) => {
    const rig = await openRig('drop-in', kenjiHolds, { prepare: emotes });
    await rig.deliver(kenjiDone, emote);
    expect(await rig.texts(rig.at.prompt)).toEqual(['Nice one']);
    await rig.calm();
    expect(await rig.texts(rig.at.prompt)).toEqual(['Nice one']);
    await rig.elapse(10_000);
    expect(await rig.texts(rig.at.prompt)).toEqual(["Bo's turn"]);
  });

  test('waits for the animations if the tag says so', async ({ openRig }) => {
    const rig = await openRig('drop-in', kenjiHolds, { prepare: all(emotes, withTag('data-wait="cheer emote"')) });
    await rig.deliver(kenjiDone, emote);
    expect(await rig.texts(rig.at.prompt)).toEqual(["Kenji's turn"]);
    await rig.calm();
    expect(await rig.texts(rig.at.prompt)).toEqual(['Nice one']);
  });
});

test('in a new phase, moves are animated, and the prompt and the presses are the client’s', async ({ openRig }) => {
  const rig = await openRig('drop-in', kenjiHolds);
  const sudden = (state) => state.with({ phase: 'sudden_death', stake: 5 });
  expect(flew(await rig.play(sudden(kenjiDone)))).toBe(true);
  expect(await rig.page.evaluate(() => window.game.gameState)).toMatchObject({ phase: 'sudden_death', stake: 5 });
  expect(await rig.texts(rig.at.prompt)).toEqual(['Waiting for Bo']);
  await rig.play(sudden(boHolds), sudden(mine));
  await rig.assertSettled(mine);
  await rig.assertInputWorks();
});

test.describe('where the client counts red sevens as 0', () => {
  const redSevens = edited(
    VIEW,
    'getCardPointValue({ rank }) {',
    "getCardPointValue({ rank, suit }) { if (rank === '7' && /hearts|diamonds/.test(suit)) return 0;",
  );

  test('its figures and tooltips stand, and no preview or hint is given', async ({ openRig }) => {
    const prepare = all(redSevens, withTag('data-hints'));
    const rig = await openRig('drop-in', holding.hand(0, '7♥ 4♣ ? ? ? ?'), { prepare });
    expect(await rig.texts('#your-score')).toEqual(['4']);
    await rig.page.hover(rig.at.own);
    await rig.elapse(1000);
    expect([await rig.texts('.card-value-tooltip'), await rig.count('.gd-tooltip')]).toEqual([['0'], 0]);
    await rig.page.keyboard.press('h');
    expect(await rig.texts('.gd-hint')).toEqual(['No hint. This game has a rule that the hints do not know.']);
  });

  test('the tally gives only the scores, the scoresheet is left alone, and the review declines', async ({
    openRig,
  }) => {
    const { holding: last, ending } = lastTurn();
    const withSeven = (state) => state.with({ active_rules: [] }).hand(0, '7♥ 4♣ A♥ 2♥ 3♥ 5♥');
    const rig = await openRig('drop-in', withSeven(last), { prepare: all(redSevens, withTag('data-review')) });
    const states = await rig.play(withSeven(ending[0]).seat(0, { score: 11 }), ending[1]);
    const labels = new Set(states.flatMap((state) => state.labels));
    expect([...labels].filter((text) => /\d/.test(text)).sort()).toEqual(
      ['11', '13', '32'].flatMap((score) => [score, `Scores ${score}`]).sort(),
    );
    expect(await rig.count('.ss-bonus')).toBe(0);
    await rig.page.click('.gd-review-button');
    await expect(rig.page.getByText('a rule that the review does not know')).toBeVisible();
  });
});

test('a reworded prompt is shown until the turn moves on', async ({ openRig }) => {
  const rig = await openRig('drop-in', start.turn(ME), { prepare: edited(GAME, 'Place it!', 'Your call') });
  const holds = start.turn(ME).draws('2♠');
  await rig.play({ type: 'card_drawn', card: holds.fields.drawn_card, source: 'deck' }, holds);
  expect(await rig.texts(rig.at.prompt)).toEqual(['Your call']);
  await rig.play(holds.leaves('2♠').turn('cpu_kenji'));
  expect(await rig.texts(rig.at.prompt)).toEqual(["Kenji's turn"]);
});
