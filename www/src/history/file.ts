// The history as a file, to keep or to carry to another device.

import * as v from 'valibot';
import { saveJsonFile } from '../../../src/page/files.js';
import { readVersioned, Unreadable } from '../storage/format.js';
import type { Filed } from './archive.js';
import { isWhole, resultSchema } from './result.js';

const VERSION = 1;
const LARGEST_MB = 200;

export function download(games: Filed[]): void {
  // A piece for each game, since one string of them all may be more than a phone will hold.
  const pieces = games.map((game, index) => `${index > 0 ? ',' : ''}\n${JSON.stringify(game)}`);
  saveJsonFile('golf-history', [`{"version":${VERSION},"games":[`, ...pieces, '\n]}\n']);
}

/** Throws, with the cause, unless every game in it is sound. */
export async function readHistory(file: File): Promise<Filed[]> {
  const game = v.pipe(
    v.object({ ...resultSchema().entries, record: v.optional(v.unknown()) }),
    v.check((result) => isWhole(result) && !Number.isNaN(Date.parse(result.finishedAt))),
  );
  try {
    if (file.size > LARGEST_MB * 1e6) throw new Unreadable(`larger than ${LARGEST_MB} MB`);
    return readVersioned(await file.text(), { [VERSION]: v.object({ games: v.array(game) }) }).games;
  } catch (error) {
    throw Unreadable.explain(error, `${file.name} cannot be imported: it is`, 'Nothing has changed.');
  }
}
