import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fail, which } from '../lib/shell.js';

/** @typedef {{ client: string, server: string }} Checkout The existing game's folders, which are only ever read. */

/** @param {string} given The game's root, or its client folder. @param {boolean} needsServer @returns {Checkout} */
export function findCheckout(given, needsServer) {
  // npm runs a script in the package's root, and says here where the user was.
  const folder = resolve(process.env.INIT_CWD ?? '.', given);
  const client = [join(folder, 'client'), folder].find((path) => existsSync(join(path, 'card-animations.js')));
  if (!client) return fail(`${folder} is not a checkout of golfgame: it has no client/card-animations.js.`);
  const server = join(realpathSync(client), '../server');
  if (needsServer && !existsSync(join(server, 'ai.py')))
    fail(`The game's CPUs are missing: there is no ${server}/ai.py.`);
  if (needsServer && !which('python3')) fail("The game's CPUs are written in Python, and python3 is not on PATH.");
  return { client, server };
}
