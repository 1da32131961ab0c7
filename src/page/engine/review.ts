import type { PlayerId, Review } from '../generated/types.js';
import { wasm } from './loader.js';

export interface ReviewOptions {
  /** Whose play to review. The record's viewer by default. */
  player?: PlayerId;
  /** Reviews only the hole with this number. */
  hole?: number;
}

/**
 * Splits each finished hole of a record into luck and mistakes. It takes tens of milliseconds a hole, so a page
 * should call it in a worker. Throws a `DamagedRecordError`, a `NewerRecordError` or, for an option, an `InputError`.
 */
export function review(record: unknown, options?: ReviewOptions): Review {
  return wasm().review(record, options);
}
