/** Games that are played up to a chosen moment in Node, so that a test can begin there. */

import { Director, init, Table } from 'golf-director';
import { WWW } from './browser.js';

await init();

const isLastHole = ({ current_round, total_rounds }) => current_round === total_rounds;

/** Each is asked of the newest snapshot, and of the advised move if a person has one to make. */
const MOMENTS = {
  opening: (_, move) => move?.type === 'flip_initial',
  draw: (state, move) => move && state.phase === 'playing' && !state.has_drawn_card,
  holding: (state, move) => move && state.has_drawn_card,
  lastTurn: (state, move) => move && state.phase === 'final_turn',
  holeOver: (state) => state.phase === 'round_over',
  lastHoleOver: (state) => state.phase === 'round_over' && isLastHole(state),
  gameOver: (state) => state.phase === 'game_over',
};

/**
 * The text of a saved game in which the people have taken the advice until `at`, a key of `MOMENTS` or such a function.
 * `page` is added to the save's own, and any other option is for `start_game`.
 */
export function preparedGame({ at = 'draw', seed = 1, people = ['You'], cpus = ['Maya'], page, ...options } = {}) {
  const [table, director] = [new Table({ seed }), new Director({ seed })];
  let state;
  const hear = (messages) => {
    for (const message of messages) {
      director.receive(message);
      state = message.game_state ?? state;
    }
  };
  const opening = [
    ...people.map((name, seat) => ({ type: seat === 0 ? 'create_room' : 'add_player', player_name: name })),
    ...cpus.map((name) => ({ type: 'add_cpu', profile_name: name })),
    { type: 'start_game', rounds: 1, ...options },
  ];
  for (const message of opening) hear(table.send(message));
  for (;;) {
    const move = director.advise()?.action;
    if ((MOMENTS[at] ?? at)(state, move)) break;
    if (state.phase === 'game_over') throw new Error(`The game of seed ${seed} never came to ${at}.`);
    const steps = move ? [] : table.step();
    hear(steps.length > 0 ? steps : table.send(move ?? { type: 'next_round' }));
  }
  const trimmings = { id: `prepared${seed}`, occasion: { kind: 'game' }, isFiled: false, record: director.record() };
  const text = JSON.stringify({ ...JSON.parse(table.save()), page: { ...trimmings, ...page } });
  table.free();
  director.free();
  return text;
}

/** A `prepare` for `device`'s `open`. The tab's first load finds that game saved, and resumes it. */
export const withGame = (game) => (page) =>
  page.addInitScript((text) => {
    if (location.protocol !== 'http:' || sessionStorage.isPrepared) return;
    sessionStorage.isPrepared = true;
    localStorage['golf-director.game'] = text;
  }, preparedGame(game));

/** The playable page in that game. `options` are the browser's, but for `settings` and `prepare(page)`. */
export async function openGame(device, game, { settings, prepare, ...options } = {}) {
  const open = await device(settings, options);
  const page = await open(WWW, (tab) => Promise.all([withGame(game)(tab), prepare?.(tab)]));
  await page.waitForSelector('#own .card');
  return page;
}
