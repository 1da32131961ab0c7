import type { Placing } from '../generated/types.js';
import { wasm } from './loader.js';

/** Each player's total and place, from their scores by hole. Bad input throws an `InputError`. */
export function placings(scores: readonly (readonly number[])[]): Placing[] {
  return wasm().placings(scores);
}
