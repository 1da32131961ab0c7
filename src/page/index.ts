import { load, type WasmSource } from './api/loader.js';

export { Director, type Locate } from './api/director.js';
export type { Anime, CardAnimations, Host, HostInput, Rectangle, ServerMessage, Update } from './api/host.js';
export { version, type WasmSource } from './api/loader.js';
export type { DirectorOptions, PaceOptions } from './api/options.js';
export { formatPoints } from './api/points.js';
export { type ReviewOptions, review } from './api/review.js';
export { openReview, type ReviewScreenOptions } from './api/review-screen.js';
export { TableSocket, type TableSocketOptions } from './api/socket.js';
export { Stage } from './api/stage.js';
export { type CpuPauseOptions, catalogue, recap, Table, type TableOptions } from './api/table.js';
export type * from './generated/types.js';
export { AnimationQueue, type PileLocator, type SlotLocator } from './legacy/animation-queue.js';
export { countRemainingTurns, type FaceUpCard, type Movement, StateDiffer } from './legacy/state-differ.js';
export { Speaker } from './parts/speaker.js';
export { Replay, type ReplayOptions } from './replay/replay.js';
export type { LogEntry } from './stage/frame-loop.js';

/** Loads the wasm. Safe to call twice, and again after a failure. */
export function init(source?: WasmSource): Promise<void> {
  return load(source ?? new URL('./golf-director.wasm', import.meta.url));
}
