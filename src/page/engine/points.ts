import { wasm } from './loader.js';

/** Points as the table writes them, with a true minus: "5", "−2". If `signed`, "+5". */
export function formatPoints(points: number, { signed = false } = {}): string {
  return wasm().formatPoints(points, signed);
}
