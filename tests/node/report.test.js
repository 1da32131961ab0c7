// A bug report holds nothing private.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { State } from '../support/states.js';

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('../../src/page/report/recorder.ts', import.meta.url))],
  bundle: true,
  format: 'esm',
  write: false,
});
const { Recorder } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
Object.assign(globalThis, { innerWidth: 360, innerHeight: 640, devicePixelRatio: 2 });
globalThis.navigator ??= { userAgent: 'Node' };

function reportOf(messages, error = '', kind = 'received') {
  const recorder = new Recorder();
  recorder.noteError(error);
  for (const message of messages) recorder.note(kind, message);
  const { happenings, errors } = recorder.report({}, []);
  return { messages: happenings.map(({ data }) => data), error: errors[0].text };
}

const deal = (state, hole) => state.with({ current_round: hole }).message('round_started');

test('of a message that we do not know, only the type is kept, whichever way it went', () => {
  const chat = { type: 'chat', player_name: 'Cy', message: 'see you at nine', reason: 'late', source: 'my phone' };
  const others = [{ type: 'peek', card: { rank: 'A', suit: 'spades' }, total: 5551234 }, { type: 'constructor' }];
  for (const kind of ['received', 'sent']) {
    const { messages, error } = reportOf([chat, ...others], 'Cannot show "see you at nine" from Cy', kind);
    assert.deepEqual(messages, [{ type: 'chat' }, { type: 'peek' }, { type: 'constructor' }]);
    assert.equal(error, 'Cannot show "…" from Player 1');
  }
});

test('a message that we know keeps no field that we do not, and no face-down face', () => {
  const state = new State().hand(0, '9♥ 4♣ ?A♠ ?A♠ ?A♠ ?A♠').with({ session: 'secret', message: 'secret' });
  const { messages } = reportOf([
    { ...state.message('resumed'), message: 'secret' },
    { type: 'your_turn', message: 'secret' },
    { type: 'error', message: 'Ada must wait for Bo', reason: 'secret' },
  ]);
  assert.doesNotMatch(JSON.stringify(messages), /secret|Ada|Bo|"bo"|"me"|"A"/);
  assert.equal(messages[0].game_state.players[1].name, 'Kenji');
  assert.deepEqual(messages[2], { type: 'error', message: 'Player 1 must wait for Player 2' });
});

test('an error names nobody, nor the room, even from a game that the report no longer holds', () => {
  const earlier = new State().seat(2, { id: 'u-77', name: 'Zoë' });
  const rooms = ['WXYZ', 'ABCD'].map((code) => ({ type: 'room_joined', player_id: 'me', room_code: code }));
  const messages = [rooms[0], deal(earlier, 1), rooms[1], ...[1, 2, 3].map((hole) => deal(new State(), hole))];
  const { error } = reportOf(messages, 'Zoë (u-77, zoe@example.org) left WXYZ at /ws?token=abc');
  assert.equal(error, 'Player 2 (person_3, …) left … at /ws…');
});

test('a report keeps two holes, and who sits where', () => {
  const holes = [1, 2, 3, 4].map((hole) => deal(new State(), hole));
  const { messages } = reportOf([{ type: 'room_joined', player_id: 'me' }, ...holes]);
  assert.deepEqual(
    messages.map(({ type, game_state: state }) => state?.current_round ?? type),
    ['room_joined', 3, 4],
  );
});
