/**
 * Plays a game on the offline table, taking the advice for the viewer.
 * @param {typeof import('golf-director')} golf
 * @param {{ seed: number, cpus?: number, [option: string]: unknown }} game With any `start_game` options.
 * @returns {import('golf-director').ServerMessage[]} All that the viewer was sent.
 */
export function autoplay({ Table, Director }, { seed, cpus = 3, ...options }) {
  const [table, director] = [new Table({ seed }), new Director({ seed })];
  /** @type {import('golf-director').ServerMessage[]} */
  const log = [];
  /** @param {import('golf-director').ServerMessage[]} messages */
  const hear = (messages) => {
    for (const message of messages) director.receive(message);
    log.push(...messages);
  };
  const opening = [
    { type: 'create_room' },
    ...Array(cpus).fill({ type: 'add_cpu' }),
    { type: 'start_game', ...options },
  ];
  for (const message of opening) hear(table.send(message));
  while (log.at(-1)?.type !== 'game_over') {
    const moves = table.step();
    hear(moves.length > 0 ? moves : table.send(director.advise()?.action ?? { type: 'next_round' }));
  }
  table.free();
  director.free();
  return log;
}
