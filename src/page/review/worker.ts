/** `review-worker.js`, which works a review out off the main thread. */

import { load, version, type WasmSource } from '../engine/loader.js';
import { review } from '../engine/review.js';
import type { PlayerId, Review } from '../generated/types.js';
import { speakWith } from '../words/formatter.js';
import type { Overrides } from '../words/translator.js';

export interface Question {
  id: number;
  version: string;
  wasm: Exclude<WasmSource, URL>;
  record: unknown;
  player: PlayerId | undefined;
  words: Overrides | undefined;
}

/** A refusal is the record's fault, and a failure the worker's. */
export type Answer = { id: number } & ({ review: Review } | { refusal: string } | { failure: string });

export async function answer({ id, wasm, record, player, words, ...asker }: Question): Promise<Answer> {
  if (asker.version !== version) return { id, failure: 'It belongs to another version.' };
  if (words) speakWith(words);
  try {
    await load(wasm);
  } catch (error) {
    return { id, failure: (error as Error).message };
  }
  try {
    return { id, review: review(record, player === undefined ? {} : { player }) };
  } catch (error) {
    return { id, refusal: (error as Error).message };
  }
}

addEventListener('message', async ({ data }) => postMessage(await answer(data)));
