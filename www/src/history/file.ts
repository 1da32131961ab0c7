// The history as a file, to keep or to carry to another device. It may be larger than a phone's memory, so it is
// written and read a few games at a time.

import { JSONParser } from '@streamparser/json';
import * as v from 'valibot';
import * as say from '../generated/words.js';
import { isWhole, type Result, resultSchema } from '../match/result.js';
import { check, forVersion, Unreadable } from '../storage/format.js';
import type { Archive, Filed } from './archive.js';

export const VERSION = 1;
const GAMES_AT_A_TIME = 20;
/** Small enough that working through one holds up no frame. */
const PIECE_BYTES = 128 * 1024;
/** Several times the longest record, even with its text indented. The file itself has no limit. */
const LARGEST_GAME_MB = 20;

/** Told the share of the work that is done, from 0 to 1. */
export type Progress = (done: number) => void;

export const gameSchema = () =>
  v.pipe(
    v.object({ ...resultSchema().entries, record: v.optional(v.unknown()) }),
    v.check((result) => isWhole(result) && !Number.isNaN(Date.parse(result.finishedAt))),
    // Games are sorted by this text, so it must not keep a time zone of its own.
    v.transform((result) => ({ ...result, finishedAt: new Date(result.finishedAt).toISOString() })),
  );

export async function writeHistory(
  results: Result[],
  recordOf: (id: string) => Promise<unknown>,
  progress: Progress,
): Promise<Blob> {
  const parts: Blob[] = [];
  for (let start = 0; start < results.length; start += GAMES_AT_A_TIME) {
    const some = results.slice(start, start + GAMES_AT_A_TIME);
    const records = await Promise.all(some.map(({ id }) => recordOf(id)));
    const lines = some.map((result, index) => `\n${JSON.stringify({ ...result, record: records[index] })}`);
    parts.push(new Blob([start > 0 ? ',' : '', lines.join(',')]));
    progress((start + some.length) / results.length);
  }
  return new Blob([`{"version":${VERSION},"games":[`, ...parts, '\n]}\n'], { type: 'application/json' });
}

/** A file's text, a piece at a time, with how many of its bytes have been read. The page runs between the pieces. */
async function* textPieces(file: Blob): AsyncGenerator<{ text: string; bytesRead: number }> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    const bytes = await file.slice(start, start + PIECE_BYTES).arrayBuffer();
    try {
      yield { text: decoder.decode(bytes, { stream: true }), bytesRead: start + bytes.byteLength };
    } catch {
      throw new Unreadable(say.unreadableNotUtf8());
    }
  }
}

/** The version and each of the games, in the file's order, as its pieces complete them. */
async function* valuesIn(file: Blob, progress: Progress): AsyncGenerator<{ key: unknown; value: unknown }> {
  const parser = new JSONParser({ paths: ['$.version', '$.games.*'], keepStack: false });
  const found: { key: unknown; value: unknown }[] = [];
  parser.onValue = ({ key, value }) => found.push({ key, value });
  parser.onError = () => {
    throw new Unreadable(say.unreadableCutShort());
  };
  let lastFoundAt = 0;
  for await (const { text, bytesRead } of textPieces(file)) {
    parser.write(text);
    if (found.length > 0) lastFoundAt = bytesRead;
    if (bytesRead - lastFoundAt > LARGEST_GAME_MB * 1e6) {
      throw new Unreadable(say.unreadableGameTooLarge({ megabytes: LARGEST_GAME_MB }));
    }
    yield* found.splice(0);
    progress(bytesRead / file.size);
  }
  if (!parser.isEnded) throw new Unreadable(say.unreadableCutShort());
}

/** Throws an `Unreadable` on reaching anything that is not sound. */
async function* gamesIn(file: Blob, progress: Progress): AsyncGenerator<Filed> {
  const schema = gameSchema();
  let hasVersion = false;
  for await (const { key, value } of valuesIn(file, progress)) {
    if (key === 'version') hasVersion = forVersion(value, { [VERSION]: true });
    else yield check(schema, value, `games.${key}`);
  }
  if (!hasVersion) throw new Unreadable(say.unreadableNoVersion());
}

/** Reads the whole file, and keeps none of it. Throws, with the cause, unless every game in it is sound. */
export async function checkHistory(file: File, progress: Progress): Promise<void> {
  try {
    const [, firstList] = /"(games|entries)"\s*:\s*\[/.exec(await file.slice(0, 4096).text()) ?? [];
    if (firstList === 'entries') throw new Unreadable(say.unreadableIsRecord());
    if (file.size === 0) throw new Unreadable(say.unreadableEmpty());
    let games = 0;
    for await (const _ of gamesIn(file, progress)) games++;
    if (games === 0 && !firstList) throw new Unreadable(say.unreadableDamaged({ part: 'games' }));
  } catch (error) {
    throw Unreadable.explain(error, (why) => say.historyNotImported({ file: file.name, ...why }));
  }
}

/** Adds the games of a file that has been checked. Gives how many it holds, and how many of them were new. */
export async function addHistory(
  file: Blob,
  archive: Pick<Archive, 'add'>,
  progress: Progress,
): Promise<{ games: number; added: number }> {
  const batch: Filed[] = [];
  let [games, added] = [0, 0];
  for await (const game of gamesIn(file, progress)) {
    games++;
    if (batch.push(game) === GAMES_AT_A_TIME) added += await archive.add(batch.splice(0));
  }
  return { games, added: added + (await archive.add(batch)) };
}
