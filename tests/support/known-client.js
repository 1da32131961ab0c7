/**
 * The drop-in knows the existing client's code by fingerprints, and the stand-in's code is not that. So the tests' copy
 * of the drop-in is given the stand-in's fingerprints in their place. Nothing else in it changes: it still compares,
 * and a test that edits the stand-in is seen just as a maintainer's edit would be.
 */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { ROOT } from '../../scripts/lib/shell.js';
import { Game } from '../fixtures/client/game/game.js';

const MODULES = ['needs', 'fingerprint', 'differences', '../../../install/check/replaced'];

function compiled(contents) {
  const stdin = { contents, resolveDir: join(ROOT, 'src/page/drop-in/contract') };
  const [{ text }] = buildSync({ stdin, bundle: true, write: false, globalName: 'contract' }).outputFiles;
  return new Function(`${text}; return contract`)();
}

export const contract = compiled(MODULES.map((name) => `export * from './${name}.ts';`).join(''));

const { GIVES_WAY, RECTANGLES, DISCARDING, REPLACED, KNOWN_SOUNDS, KNOWN_STATUSES } = contract;
const { branchesOf, fingerprint, statusesIn, tokensOf } = contract;

const classesOf = (it) => (it.prototype ? `${it}${classesOf(Object.getPrototypeOf(it))}` : '');

/** Each fingerprint that the drop-in holds, with the one that this client gives in its place. */
export function fingerprintsOf(GameClass, cardAnimations) {
  const owners = { game: GameClass.prototype, cardAnimations };
  const tables = [...Object.values(GIVES_WAY), RECTANGLES, DISCARDING, ...REPLACED.map(({ methods }) => methods)];
  const methods = Object.entries(Object.assign({}, ...tables)).map(([name, known]) => {
    const [owner, key] = name.split('.');
    return [known, fingerprint(tokensOf(`${owners[owner][key]}`))];
  });
  const branches = branchesOf(`${owners.game.playSound}`);
  const sounds = Object.entries(KNOWN_SOUNDS).map(([name, known]) => [known, branches[name]]);
  return new Map([...methods, ...sounds, [KNOWN_STATUSES, fingerprint(statusesIn(classesOf(GameClass)))]]);
}

/** A built script's text, as it would be if the stand-in were the client that it knows. */
export function knowingTheStandIn(script) {
  const window = {};
  runInNewContext(readFileSync(join(ROOT, 'tests/fixtures/client/card-animations.js'), 'utf8'), { window });
  const swaps = fingerprintsOf(Game, window.cardAnimations);
  return script.replace(/(["'`])([0-9a-f]{8})\1/g, (text, _, known) =>
    swaps.has(known) ? `${JSON.stringify(swaps.get(known))}` : text,
  );
}
