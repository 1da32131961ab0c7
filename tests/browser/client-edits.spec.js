// The maintainer edits the client. Each edit either shows, or is named.

import { check } from '../support/browser.js';
import { all, edited, withLine } from '../support/edits.js';
import { expect, test } from '../support/fixtures.js';
import { openClient, withTag } from '../support/offline.js';
import { card, lastTurn, round, State } from '../support/states.js';

test.skip(!!process.env.GOLF_CLIENT, 'These edit the stand-in.');

const [GAME, MOVES, VIEW, CARDS] = ['game/game.js', 'game/moves.js', 'game/view.js', 'card-animations.js'];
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

test('the known client is patched, whatever its spacing and its own sequencing, and nothing is said', async ({
  openRig,
}) => {
  const said = [];
  const sequencing = withLine(MOVES, 'triggerAnimationsForStateChange', NOTE);
  const respaced = withLine(VIEW, 'renderGame', '\r\n\t// A remark.\n  /* And another. */');
  const rig = await openRig('drop-in', start, { prepare: all(respaced, sequencing, noting(said)) });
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

test('a line in the code of a move runs, and the table waits for the reply', async ({ openRig }) => {
  const moves = [
    ['drawFromDeck', mine, 'd', { type: 'draw', source: 'deck' }],
    ['handleCardClick', holding, '2', { type: 'swap', position: 1 }],
    ['discardDrawn', holding, 'p', { type: 'discard' }],
    ['cancelDraw', mine.takes('J♦'), 'x', { type: 'cancel_draw' }],
  ];
  const methods = new RegExp(`^  (${moves.map(([method]) => method).join('|')})\\(.*\\) \\{$`, 'gm');
  const rig = await openRig('drop-in', mine, { prepare: edited(MOVES, methods, "$& window.ran = '$1';") });
  await rig.click(rig.at.own);
  expect([await rig.read('sounds'), await rig.read('sent')], 'a press that means nothing').toEqual([['reject'], []]);
  for (const [method, state, key, sent] of moves) {
    await rig.setUp(state);
    await rig.page.keyboard.press(key);
    expect([await ran(rig.page), await rig.read('sent')]).toEqual([method, [sent]]);
    expect(await rig.page.evaluate(() => window.rig.look())).toMatchObject({ ...state.faces(), flying: [] });
  }
});

test('a new or an edited branch of playSound takes only its own sound from us', async ({ page }) => {
  await edited(GAME, /900|^ {2}playSound\(name\) \{$/gm, (it) =>
    it === '900' ? '950' : `${it} (window.ran ??= []).push(name); if (name === 'chat') { return; }`,
  )(page);
  await openClient(page);
  await page.evaluate(() => ['card', 'flip', 'shuffle', 'chat'].map(window.cardAnimations.playSound));
  expect([await ran(page), await costs(page)]).toEqual([['flip', 'chat'], []]);
});

for (const [name, found, prepare] of [
  ['createAnimCard', ['cardAnimations.createAnimCard: none'], edited(CARDS, 'createAnimCard', 'overlay')],
  ['setStatus', ['game.setStatus: slower'], all(...[GAME, VIEW].map((file) => edited(file, 'setStatus', 'say')))],
]) {
  test(`after ${name} is renamed, moves are still animated`, async ({ openRig }) => {
    const rig = await openRig('drop-in', start, { prepare });
    expect(await costs(rig.page)).toEqual(found);
    expect(flew(await rig.play(kenjiHolds))).toBe(true);
    await rig.play(kenjiDone, boHolds, mine, { type: 'your_turn' });
    await rig.elapse(1000);
    await rig.assertSettled(mine);
    await rig.assertInputWorks();
  });
}

test('where the reveal is lost, the scoresheet still offers the review', async ({ openRig }) => {
  const { holding: last, ending } = lastTurn();
  const renamed = [GAME, MOVES].map((file) => edited(file, 'runRoundEndReveal', 'endHole'));
  const rig = await openRig('drop-in', last, { prepare: all(...renamed, withTag('data-review')) });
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

test('a new message is shown at once or, if the tag says so, in its turn', async ({ openRig }) => {
  const toasts = withLine(GAME, 'handleMessage', "if (message.text) this.showToast(message.text, 'your-turn');");
  const rig = await openRig('drop-in', kenjiHolds, { prepare: all(toasts, withTag('data-wait="cheer streak"')) });
  const prompt = async () => (await rig.texts(rig.at.prompt))[0];
  await rig.deliver(kenjiDone, { type: 'emote', text: 'Nice one' });
  expect(await prompt()).toBe('Nice one');
  await rig.calm();
  expect(await prompt(), 'after the move').toBe('Nice one');
  await rig.elapse(10_000);
  await rig.deliver(boHolds, { type: 'streak', text: 'Three in a row' });
  expect(await prompt()).toBe("Bo's turn");
  await rig.calm();
  expect(await prompt()).toBe('Three in a row');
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

test('where the client counts red sevens as 0, its figures stand, and nothing is advised or graded', async ({
  openRig,
}) => {
  const redSevens = edited(
    VIEW,
    'getCardPointValue({ rank }) {',
    "getCardPointValue({ rank, suit }) { if (rank === '7' && /hearts|diamonds/.test(suit)) return 0;",
  );
  const prepare = all(redSevens, withTag('data-hints data-review'));
  const rig = await openRig('drop-in', holding.hand(0, '7♥ 4♣ ? ? ? ?'), { prepare });
  expect(await rig.texts('#your-score')).toEqual(['4']);
  await rig.page.hover(rig.at.own);
  await rig.elapse(1000);
  expect([await rig.texts('.card-value-tooltip'), await rig.count('.gd-tooltip')]).toEqual([['0'], 0]);
  await rig.page.keyboard.press('h');
  expect(await rig.texts('.gd-words')).toEqual(['No hint. This game has a rule that the hints do not know.']);

  const { holding: last, ending } = lastTurn();
  const withSeven = (state) => state.with({ active_rules: [] }).hand(0, '7♥ 4♣ A♥ 2♥ 3♥ 5♥');
  await rig.setUp(withSeven(last));
  const states = await rig.play(withSeven(ending[0]).seat(0, { score: 11 }), ending[1]);
  const labels = new Set(states.flatMap((state) => state.labels));
  expect([...labels].filter((text) => /\d/.test(text)).sort()).toEqual(
    ['11', '13', '32'].flatMap((score) => [score, `Scores ${score}`]).sort(),
  );
  expect(await rig.count('.ss-bonus')).toBe(0);
  await rig.page.click('.gd-review-button');
  await expect(rig.page.getByText('a rule that the review does not know')).toBeVisible();
  await expect(rig.page.locator('.gd-review').getByRole('slider')).toBeVisible();
});

test('once a status is reworded, every word is the client’s, and none is out of date', async ({ openRig }) => {
  const rig = await openRig('drop-in', kenjiHolds, { prepare: edited(VIEW, 'Waiting for', 'Over to') });
  const said = async (...items) => {
    await rig.play(...items);
    await rig.elapse(1000);
    return [...new Set((await rig.read('states')).map(({ prompt }) => prompt))];
  };
  const drawn = { type: 'card_drawn', card: holding.fields.drawn_card, source: 'deck' };
  expect(await said(kenjiDone)).toEqual(['Over to Kenji', 'Over to Bo']);
  expect(await said(boHolds, mine, { type: 'your_turn' })).toEqual(['Over to Bo', 'Draw!']);

  await check('A draw that beats the client’s timer keeps its own words', async () => {
    await rig.setUp(mine);
    expect((await said({ type: 'your_turn' }, drawn, holding)).at(-1)).toBe('Place it!');
  });
  await check('A finished hole is nobody’s turn', async () => {
    const { holding: last, ending } = lastTurn();
    await rig.setUp(last);
    expect((await said(...ending)).at(-1)).toBe('That was the hole');
  });
});
