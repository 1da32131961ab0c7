import { Director, init, Table } from 'golf-director';

await init();

/** Turns up its first two cards, and swaps whatever the deck gives for its next face-down card, or `discards` it. */
function carelessMove(state, id, discards) {
  const hidden = state.players.find((player) => player.id === id).cards.findIndex((card) => !card.face_up);
  if (state.phase === 'initial_flip') return { type: 'flip_initial', positions: [0, 1] };
  if (!state.has_drawn_card) return { type: 'draw', source: 'deck' };
  return discards ? { type: 'discard' } : { type: 'swap', position: hidden };
}

/** A game that Ada plays badly: the messages that she was sent, and their record. `hears` may drop some. */
export function carelessGame({ seed = 3, holes = 2, opponents = 2, discards = false, hears = () => true } = {}) {
  const [table, director, messages] = [new Table({ seed }), new Director({ seed }), []];
  const hear = (replies) => messages.push(...replies);
  hear(table.send({ type: 'create_room', player_name: 'Ada' }));
  const id = messages[0].player_id;
  for (let seat = 0; seat < opponents; seat++) hear(table.send({ type: 'add_cpu' }));
  hear(table.send({ type: 'start_game', rounds: holes, decks: 2 }));
  for (;;) {
    while (table.cpuPause() !== null) hear(table.step());
    const state = messages.findLast((message) => message.game_state).game_state;
    if (state.phase === 'game_over' || (state.phase === 'round_over' && state.current_round === holes)) break;
    hear(table.send(state.phase === 'round_over' ? { type: 'next_round' } : carelessMove(state, id, discards)));
  }
  for (const message of messages.filter(hears)) director.receive(message);
  const record = director.record();
  table.free();
  director.free();
  return { messages, record };
}

/** The first such game that `suits`. What a seed leads to depends on how the CPUs play, so no test may count on one. */
export function carelessGameThat(suits, options) {
  for (let seed = 0; seed < 100; seed++) {
    const game = carelessGame({ ...options, seed });
    if (suits(game)) return game;
  }
  throw new Error(`No game suits ${suits}`);
}
