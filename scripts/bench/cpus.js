/** Plays our advice against the existing game's CPUs. `referee.py` runs that game's side. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Director, init } from 'golf-director';
import { fail } from '../lib/shell.js';
import { mean, standardError } from './statistics.js';

const REFEREE = fileURLToPath(new URL('referee.py', import.meta.url));

/** @param {string} server @param {number} seats @param {number} holes */
async function play(server, seats, holes) {
  // Without -B, Python would write its caches into the checkout.
  const referee = spawn('python3', ['-B', REFEREE, server, `${seats}`, `${holes}`], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const closed = once(referee, 'close');
  /** @type {{ ours: number, theirs: number[] }[]} */
  const results = [];
  let director = new Director();
  for await (const line of createInterface({ input: referee.stdout })) {
    const { message, scores } = JSON.parse(line);
    if (message) director.receive(message);
    else if (scores) {
      results.push(scores);
      director.free();
      director = new Director();
    } else referee.stdin.write(`${JSON.stringify(director.advise()?.action ?? null)}\n`);
  }
  director.free();
  await closed;
  if (results.length < holes) fail(`The game's code stopped after ${results.length} of ${holes} holes.`);
  return results;
}

/** @param {{ quick?: boolean, checkout: import('./checkout.js').Checkout }} options */
export async function measure({ quick, checkout }) {
  await init();
  const holes = quick ? 20 : 2000;
  const rows = [['Seats', 'Holes', 'Margin', 'Holes won or tied']];
  for (const seats of [4, 2]) {
    const results = await play(checkout.server, seats, holes);
    const margins = results.map(({ ours, theirs }) => mean(theirs) - ours);
    const won = results.filter(({ ours, theirs }) => ours <= Math.min(...theirs)).length;
    rows.push([
      `${seats}`,
      `${holes}`,
      `${mean(margins).toFixed(2)} ± ${standardError(margins).toFixed(2)}`,
      `${Math.round((100 * won) / holes)}%`,
    ]);
  }
  return rows;
}
