import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Director, Table } from 'golf-director';
import { importWww } from '../support/www.js';

const { advance, isAllUp, LESSON, openingMessages, TOPICS } = await importWww(
  'table/topics.ts',
  'lobby/lesson.ts',
  'lobby/terms.ts',
);

/** Plays the lesson's table with these choices, whatever the advice is, and gives the guide's progress at the end. */
function progressAfter(seed, choices) {
  const [table, director] = [new Table({ seed }), new Director({ speed: 'instant' })];
  let [progress, couldRead, board] = [{ read: [], due: [] }, false, undefined];
  const hear = (messages) => {
    for (const message of messages) director.receive(message);
    const next = () => director.next(() => null);
    for (let step = next(); step; step = next()) board = step.commit?.board ?? board;
  };
  for (const message of openingMessages({ ...LESSON.terms, seed })) hear(table.send(message));
  for (;;) {
    const moves = board.actions.filter(({ type }) => type !== 'cancel_draw');
    const move = moves[choices.next().value % moves.length];
    // Any move may be the advised one, and any swap may make a pair.
    progress = advance(progress, couldRead, { board, advised: move, pairs: move?.position === 0 });
    couldRead = move !== undefined;
    if (isAllUp(board)) break;
    hear(move ? table.send(move) : table.step());
  }
  for (const owner of [table, director]) owner.free();
  return progress;
}

test('on any deal and with any advice, the guide covers every topic, and leaves at most one rule to the end', () => {
  const covers = (seed, choices) => {
    const { read, due } = progressAfter(seed, choices);
    assert.deepEqual([...read, ...due].sort(), TOPICS.map(({ key }) => key).sort());
    assert.ok(due.filter((key) => key !== 'count' && key !== 'last-turn').length <= 1, `${due}`);
  };
  fc.assert(fc.property(fc.nat(), fc.infiniteStream(fc.nat()), covers), { numRuns: 40 });
});
