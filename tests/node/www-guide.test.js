import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Director, Table } from 'golf-director';
import { importWww } from '../support/www.js';

const { advance, isAllUp, LESSON, openingMessages, TOPICS } = await importWww(
  'lesson/topics.ts',
  'lesson/match.ts',
  'match/terms.ts',
);

/** Plays the lesson, and gives each step with the topics that the guide shows at it. `choose` makes the player's moves. */
function play(choose) {
  const { seed } = LESSON.terms;
  const [table, director, steps] = [new Table({ seed }), new Director({ speed: 'instant' }), []];
  let [progress, board] = [{ read: [], due: [] }, undefined];
  const hear = (messages) => {
    for (const message of messages) director.receive(message);
    const next = () => director.next(() => null);
    for (let step = next(); step; step = next()) board = step.commit?.board ?? board;
  };
  for (const message of openingMessages(LESSON.terms)) hear(table.send(message));
  for (;;) {
    const advice = director.advise();
    progress = advance(progress, true, { board, advice });
    steps.push({ board, advice, topics: progress.due });
    if (isAllUp(board)) break;
    hear(advice ? table.send(choose(advice)) : table.step());
  }
  for (const owner of [table, director]) owner.free();
  return steps;
}

test("on the lesson's deal, each advised move is the one being taught, and they win", () => {
  const steps = play(({ action }) => action);
  const order = ['aim', 'values', 'pairs', 'swap', 'discard', 'going-out', 'last-turn', 'count'];
  assert.deepEqual(
    steps.flatMap(({ topics }) => topics.join() || []),
    order,
  );
  // The guide's whole teaching is to keep a card that is low or makes a pair, and no other.
  for (const { board, advice } of steps.slice(1).filter(({ advice }) => advice)) {
    const { rank } = board.held?.card ?? board.pile[0];
    const keeps = advice.action.type === 'swap' || advice.action.source === 'discard';
    assert.equal(keeps, '2KA34'.includes(rank) || advice.reason.startsWith('Pairing'), advice.reason);
  }
  const { winners, seats } = steps.at(-1).board;
  assert.deepEqual(winners, [seats.find(({ isCpu }) => !isCpu).id]);
});

test('however the player strays from the advice, each topic is shown once', () => {
  const covers = (choices) => {
    const choose = ({ alternatives }) => {
      const moves = alternatives.filter(({ action }) => action.type !== 'cancel_draw');
      return moves[choices.next().value % moves.length].action;
    };
    const shown = play(choose).flatMap(({ topics }) => topics);
    assert.deepEqual(shown.sort(), TOPICS.map(({ key }) => key).sort());
  };
  fc.assert(fc.property(fc.infiniteStream(fc.nat()), covers), { numRuns: 10 });
});
