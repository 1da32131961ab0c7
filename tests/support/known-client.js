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

/** What the stand-in says of the turn, without any player's name. */
const PROMPTS = [
  'Waiting for ',
  'Draw!',
  'Flip!',
  'Place it!',
  'And another',
  'That was the hole',
  'That was the game',
];

function compiled(contents) {
  const stdin = { contents, resolveDir: join(ROOT, 'src/page/drop-in/contract') };
  const [{ text }] = buildSync({ stdin, bundle: true, write: false, globalName: 'contract' }).outputFiles;
  return runInNewContext(`${text}; contract`);
}

export const { NEEDS, KNOWN_PROMPTS, differences, fingerprint, hash } = compiled(
  ['needs', 'fingerprint', 'differences'].map((name) => `export * from './${name}.ts';`).join(''),
);

function standIn() {
  const window = {};
  runInNewContext(readFileSync(join(ROOT, 'tests/fixtures/client/card-animations.js'), 'utf8'), { window });
  return { game: Game.prototype, cardAnimations: window.cardAnimations };
}

/** A built script's text, as it would be if the stand-in were the client that it knows. */
export function knowingTheStandIn(script) {
  const owners = standIn();
  const methods = NEEDS.flatMap(({ name, known }) => {
    const [owner, key] = name.split('.');
    return known && owners[owner][key] ? [[known, fingerprint(`${owners[owner][key]}`)]] : [];
  });
  const swaps = new Map([...methods, ...PROMPTS.map((text, index) => [KNOWN_PROMPTS[index], hash(text)])]);
  return script.replace(/\b[0-9a-f]{8}\b/g, (word) => swaps.get(word) ?? word);
}
