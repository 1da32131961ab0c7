/** The playable page's own modules, for tests that need no browser. */

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import fc from 'fast-check';
import { catalogue, init } from 'golf-director';

await init();
fc.configureGlobal({ seed: 6 });

/** Everything that these files of `www/src` export. */
export async function importWww(...files) {
  const folder = mkdtempSync(join(tmpdir(), 'golf-www-'));
  const outfile = join(folder, 'www.mjs');
  const library = import.meta.resolve('golf-director');
  await build({
    stdin: {
      contents: files.map((file) => `export * from './${file}';`).join('\n'),
      resolveDir: fileURLToPath(new URL('../../www/src', import.meta.url)),
    },
    bundle: true,
    format: 'esm',
    outfile,
    alias: { 'golf-director': library },
    external: [library],
  });
  return import(pathToFileURL(outfile)).finally(() => rmSync(folder, { recursive: true }));
}

/** Letters that grow or join when normalised, marks, joiners, controls, spaces, emoji and halves of them. */
const AWKWARD = [
  ...'aZ 9\u09df\u09af\u09bc\ufb2ce\u0308\u200d\u200b\u202e\u2067\u061c\n\u2028\u3000\u1100\u1161😀',
  '\ud83d',
  '\ude00',
];

/** Whatever might be typed or pasted as a name. */
export const anyText = fc.oneof(
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 50, size: 'max' }),
  fc.string({ unit: 'binary', maxLength: 50, size: 'max' }),
);

const { limits, personalities, strengths, flipModes, houseRules } = catalogue();
const within = ({ least, most }) => fc.integer({ min: least, max: most });
const keys = (entries) => entries.map(({ key }) => key);

export const anyScores = (holes) =>
  fc.array(fc.integer({ min: -999, max: 999 }), { minLength: holes, maxLength: holes });

/** Any terms that the lobby offers, for the people whom `names` gives. */
export function anyTerms(names, holes = within(limits.holes)) {
  const cpus = personalities.map(({ name }) => ({ name, isCpu: true }));
  const seats = names.chain((list) =>
    fc
      .shuffledSubarray(cpus, { minLength: 1, maxLength: limits.seats.most - list.length })
      .map((opponents) => [...list.map((name) => ({ name, isCpu: false })), ...opponents])
      .chain((all) => fc.shuffledSubarray(all, { minLength: all.length })),
  );
  const fields = {
    seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
    seats,
    strength: fc.constantFrom(...strengths),
    holes,
    decks: within(limits.decks),
    openingFlips: within(limits.openingFlips),
    flipMode: fc.constantFrom(...keys(flipModes)),
    houseRules: fc.subarray(keys(houseRules)),
  };
  return fc.record(fields, { noNullPrototype: true });
}
