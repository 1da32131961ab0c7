import { load, type WasmSource } from './loader.js';

export { AnimationQueue, type PileLocator, type SlotLocator } from './animation-queue.js';
export { Director, type Locate } from './director.js';
export type * from './generated/types.js';
export type { Anime, CardAnimations, Host, Rectangle, ServerMessage, Update } from './host.js';
export type { WasmSource } from './loader.js';
export type { DirectorOptions, PaceOptions } from './options.js';
export { TableSocket, type TableSocketOptions } from './socket.js';
export { Stage } from './stage.js';
export { countRemainingTurns, type FaceUpCard, type Movement, StateDiffer } from './state-differ.js';
export { type CpuPauseOptions, catalogue, Table, type TableOptions } from './table.js';

/** Loads the wasm. Safe to call twice, and again after a failure. */
export function init(source?: WasmSource): Promise<void> {
  return load(source ?? new URL('./golf-director.wasm', import.meta.url));
}
