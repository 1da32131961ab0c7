import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as golf from 'golf-director';
import { autoplay } from '../../scripts/lib/autoplay.js';
import { BO, card, KENJI, ME, round, State } from '../support/states.js';

const { countRemainingTurns, Director, StateDiffer, Table, TableSocket } = golf;
await golf.init();

const start = new State();
const [kenjiHolds, kenjiDone] = round();
const rectangle = () => ({ left: 10, top: 10, width: 50, height: 70 });

function watching(state, options) {
  const director = new Director(options);
  for (const message of [{ type: 'room_joined', player_id: ME }, state.message()]) director.receive(message, 0);
  director.next(rectangle, 0);
  return director;
}

test('the exports are the documented ones', () => {
  const classes = 'Director Replay Speaker Stage StateDiffer Table TableSocket';
  const others =
    'catalogue countRemainingTurns formatPoints guardDoublePresses init isolated loadWords openReview placings recap review reviewInWorker translated version wordsLocale';
  assert.deepEqual(Object.keys(golf).sort(), `${classes} ${others}`.split(' '));
});

test('a move comes back as plain data', () => {
  const [placed, discarded] = [
    { rank: '3', suit: 'clubs', deck_id: 0 },
    { rank: 'J', suit: 'diamonds', deck_id: 0 },
  ];
  assert.deepEqual(watching(kenjiHolds).receive(kenjiDone.message()), [
    { type: 'swap', player: KENJI, position: 2, placed, discarded, wasFaceUp: false },
  ]);
});

test('a refused message leaves the director as it was', () => {
  const director = watching(start);
  assert.throws(() => director.receive(kenjiHolds.seat(2, { cards: null }).message()), {
    name: 'InputError',
    message: 'message.game_state.players[2].cards: expected a list of 6, got nothing',
  });
  assert.equal(director.next(rectangle), null);
  assert.equal(director.receive(kenjiHolds.message())[0].type, 'draw');
});

test('a freed director says so, and can be freed again', () => {
  const director = new Director();
  director.free();
  director.free();
  assert.throws(() => director.turnsLeft(), /has been freed/);
});

test("timing comes from window.TIMING, and the caller's own wins", (t) => {
  globalThis.TIMING = { card: { flip: 100 }, swap: { arc: 1000 } };
  t.after(() => delete globalThis.TIMING);
  const swapLength = (options) => {
    const director = watching(kenjiHolds, options);
    director.receive(kenjiDone.message(), 9000);
    return director.next(rectangle, 9000).plan.duration;
  };
  assert.deepEqual([{}, { timing: { swapTravel: 10 } }, { pageTiming: null }].map(swapLength), [1140, 150, 420]);
});

test('a seed repeats the thinking pauses', () => {
  const pause = (seed) => {
    const director = watching(start, { seed });
    director.receive(kenjiHolds.message(), 0);
    return director.next(rectangle, 0).plan.duration;
  };
  assert.equal(pause(1), pause(1));
  assert.notEqual(pause(1), pause(2));
});

test("the pile hint foretells the offline table's CPUs", () => {
  const guesses = Array.from({ length: 12 }, (_, seed) => {
    const director = new Director();
    return autoplay(golf, { seed, cpus: 5, rounds: 2 }).flatMap((message) => {
      const guess = director.likelyPile();
      const draw = director.receive(message).find(({ type, player }) => type === 'draw' && player !== 'you');
      return draw ? [draw.source === guess] : [];
    });
  }).flat();
  assert.ok(guesses.length > 300 && guesses.filter(Boolean).length / guesses.length >= 0.94);
});

test('StateDiffer gives the old movement shapes', () => {
  const differ = new StateDiffer();
  const flipping = start.with({ flip_as_action: true });
  const movements = [
    [start, kenjiHolds],
    [start, start.takes(null)],
    [kenjiHolds, kenjiDone],
    [kenjiHolds, kenjiHolds.leaves('3♣').turn(BO)],
    [flipping, flipping.hand(1, 'Q♦ 5♠ ? ? A♠ ?').turn(BO)],
  ].flatMap(([before, after]) => differ.diff(before.fields, after.fields));
  assert.deepEqual(movements, [
    { type: 'draw-deck', playerId: KENJI, card: null },
    { type: 'draw-discard', playerId: KENJI, card: card('6♥') },
    { type: 'swap', playerId: KENJI, position: 2, oldCard: card('J♦'), newCard: card('3♣'), wasFaceUp: false },
    { type: 'discard', fromPlayerId: KENJI, card: card('3♣') },
    { type: 'flip', playerId: KENJI, position: 4, faceUp: true, card: card('A♠') },
  ]);
  assert.equal(
    differ.summarize(movements.slice(1, 3)),
    `Draw from discard: Player ${KENJI}\nSwap: Player ${KENJI} position 2`,
  );
  assert.deepEqual(differ.diff(null, start.fields), []);
});

test('countRemainingTurns takes a state, or none', () => {
  assert.deepEqual([start.finishedBy(ME).fields, start.fields, null].map(countRemainingTurns), [2, 0, 0]);
});

test('a table refuses with a named error, and a socket turns that into a message', async () => {
  assert.throws(() => new Table().send({ type: 'discard' }), {
    name: 'IllegalMoveError',
    message: 'No game has started.',
  });
  assert.throws(() => new Table({ saved: '{"version":2}' }), { name: 'NewerSaveError' });

  const socket = new TableSocket({ pace: () => ({ speed: 'instant' }) });
  const heard = [];
  socket.onopen = () => {
    socket.send('not JSON');
    for (const type of ['create_room', 'add_cpu']) socket.send(JSON.stringify({ type }));
    socket.send(JSON.stringify({ type: 'start_game', initial_flips: 0 }));
    heard.push('sent');
  };
  socket.addEventListener('message', ({ data }) => {
    heard.push(JSON.parse(data).type);
    if (heard.at(-1) === 'your_turn') socket.close();
  });
  await new Promise((resolve) => socket.addEventListener('close', resolve));
  assert.deepEqual(heard.slice(0, 7), [
    'sent',
    'error',
    'room_created',
    'player_joined',
    'player_joined',
    'game_started',
    'game_state',
  ]);
  assert.equal(socket.readyState, TableSocket.CLOSED);
});

test('a throw inside locate is reported, and the game goes on', (t) => {
  const report = t.mock.method(console, 'error', () => undefined);
  const [director, failure] = [watching(kenjiHolds), new Error('no such place')];
  director.receive(kenjiDone.message(), 9000);
  const step = director.next(() => {
    throw failure;
  }, 9000);
  assert.deepEqual([step.plan.duration, report.mock.calls.map((call) => call.arguments[1])], [0, [failure]]);
  assert.equal(director.next(rectangle, 9000).commit.board.pile[0].rank, 'J');
});

test('a message that throws when it is read is refused, and leaves a director and a table usable', () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const [director, table] = [watching(start), new Table()];
  for (const message of [proxy, { type: 'player_left', players: proxy }]) {
    assert.throws(() => director.receive(message), { name: 'InputError' });
    assert.throws(() => table.send(message), { name: 'InputError' });
  }
  assert.equal(director.receive(kenjiHolds.message())[0].type, 'draw');
  assert.equal(table.send({ type: 'create_room' })[0].type, 'room_created');
});

test("a card follows each of anime.js's own easings", async () => {
  const { default: anime } = await import('animejs');
  const families = 'Quad Cubic Quart Quint Expo Sine Circ Back Bounce Elastic Elastic(3,.3)'.split(' ');
  const names = ['In', 'Out', 'InOut', 'OutIn'].flatMap((way) => families.map((family) => `ease${way}${family}`));
  for (const name of [
    ...names,
    'steps(5)',
    'cubicBezier(.3, 3, .6, -2)',
    'spring(1, 80, 10, 0)',
    'spring(1, 9, 90, 2)',
  ]) {
    const director = watching(start, { easing: { flip: name }, timing: { deckLift: 0, deckTravel: 0, deckBeat: 0 } });
    director.receive(kenjiHolds.message(), 9000);
    director.next(rectangle, 9000);
    const { duration, sprites } = director.next(rectangle, 9000).plan;
    // A spring's own length is the time that its swing takes to fall to a thousandth.
    const curve = anime.easing(name, name.includes('80') ? 7000 / 5 : 7000 / 3);
    const samples = sprites[0].turn.filter(({ at }) => at > 0 && at < duration);
    assert.ok(samples.length >= 8, name);
    for (const { at, value } of samples) {
      const errors = [-1e-4, 0, 1e-4].map((nudge) => Math.abs(1 - value / 180 - curve(at / duration + nudge)));
      assert.ok(Math.min(...errors) < 0.004, `${name} at ${at}`);
    }
  }
});

test('an easing may be a function, or a function that gives one', () => {
  const square = (time) => time * time;
  const timing = { deckLift: 0, deckTravel: 0, deckBeat: 0 };
  for (const options of [{ easing: { flip: square } }, { pageTiming: { anime: { easing: { flip: () => square } } } }]) {
    const director = watching(start, { ...options, timing });
    director.receive(kenjiHolds.message(), 9000);
    director.next(rectangle, 9000);
    const { duration, sprites } = director.next(rectangle, 9000).plan;
    assert.equal(sprites[0].turn.find(({ at }) => at === duration / 2).value, 135);
  }
  for (const flip of [() => 'far', () => Number.NaN, () => assert.fail('thrown')])
    assert.throws(() => new Director({ easing: { flip } }), /options\.easing\.flip: expected an easing/);
});
