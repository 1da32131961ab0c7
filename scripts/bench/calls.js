/** How long the package's calls take. */

import * as golf from 'golf-director';
import { autoplay } from '../lib/autoplay.js';
import { percentile } from './statistics.js';

/** @type {golf.Locate} */
const anywhere = (place) => ({
  left: 'position' in place ? 90 * place.position : 500,
  top: 300,
  width: 80,
  height: 112,
});

/** @param {{ quick?: boolean }} options */
export async function measure({ quick }) {
  await golf.init();
  /** @type {Map<string, number[]>} */
  const samples = new Map();
  /** @template Result @param {string} name @param {() => Result} call @param {(result: Result) => unknown} [counts] */
  const timed = (name, call, counts = () => true) => {
    const started = performance.now();
    const result = call();
    const took = performance.now() - started;
    if (counts(result)) (samples.get(name) ?? samples.set(name, []).get(name))?.push(took);
    return result;
  };

  const [table, newcomer] = [new golf.Table({ seed: 1 }), new golf.Director()];
  for (const type of ['create_room', 'add_cpu', 'start_game'])
    table.send({ type }).map((reply) => newcomer.receive(reply));
  timed('`advise`, the first time', () => newcomer.advise());

  for (let seed = 0; seed < (quick ? 2 : 40); seed++) {
    const rules = seed % 2 ? { use_jokers: true, flip_mode: 'always', flip_as_action: true, knock_early: true } : {};
    const director = new golf.Director({ seed });
    let now = 0;
    for (const sent of autoplay(golf, { seed, cpus: 1 + (seed % 5), rounds: 3, ...rules })) {
      const text = JSON.stringify(sent);
      const isSnapshot = () => 'game_state' in sent;
      const message = timed('`JSON.parse` of a snapshot (baseline)', () => JSON.parse(text), isSnapshot);
      now += 20_000;
      timed('`receive` of a snapshot', () => director.receive(message, now), isSnapshot);
      for (let more = true; more; )
        more = timed('`next`: a plan or a commit', () => director.next(anywhere, now), Boolean) !== null;
      timed('`advise`', () => director.advise(), Boolean);
    }
    director.free();
  }
  const show = (/** @type {number} */ ms) => (ms < 1 ? `${Math.round(ms * 1000)} µs` : `${ms.toFixed(1)} ms`);
  const rows = [...samples].map(([name, times]) => [
    name,
    ...[0.5, 0.99].map((share) => show(percentile(times, share))),
  ]);
  return [['Call', 'Median', 'p99'], ...rows];
}
