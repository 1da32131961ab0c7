import type { WasmSource } from '../engine/loader.js';
import type { PlayerId, Review } from '../generated/types.js';
import { Analyst } from './analyst.js';

export interface ReviewInWorkerOptions {
  /** Whose play to review. The record's viewer by default. */
  player?: PlayerId;
  /** As for `init`. */
  wasm?: WasmSource;
}

/** As `review`, but off the main thread, in the review screen's worker. Where no worker can run, it is done here. */
export async function reviewInWorker(record: unknown, options: ReviewInWorkerOptions = {}): Promise<Review> {
  const analyst = new Analyst(startWorker, options.wasm ?? new URL('./golf-director.wasm', import.meta.url));
  try {
    return await analyst.review(record, options.player);
  } finally {
    analyst.stop();
  }
}

/** @internal Bundlers look for exactly this form. */
export const startWorker = (): Worker => new Worker(new URL('./review-worker.js', import.meta.url), { type: 'module' });
