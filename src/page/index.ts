import { load, type WasmSource } from './engine/loader.js';

export { Director, type Locate } from './engine/director.js';
export type {
  Anime,
  BaseHost,
  CardAnimations,
  Host,
  HostInput,
  Rectangle,
  ServerMessage,
  Update,
} from './engine/host.js';
export { version, type WasmSource } from './engine/loader.js';
export type { DirectorOptions, Motion, PaceOptions, StageOptions } from './engine/options.js';
export { placings } from './engine/placings.js';
export { formatPoints } from './engine/points.js';
export { type ReviewOptions, review } from './engine/review.js';
export { TableSocket, type TableSocketOptions } from './engine/socket.js';
export { type CpuPauseOptions, catalogue, recap, Table, type TableOptions } from './engine/table.js';
export type * from './generated/types.js';
export { AnimationQueue, type PileLocator, type SlotLocator } from './legacy/animation-queue.js';
export { countRemainingTurns, type FaceUpCard, type Movement, StateDiffer } from './legacy/state-differ.js';
export { Speaker, type SpeakerOptions } from './parts/speaker.js';
export type { SoundName } from './parts/voices.js';
export { Replay, type ReplayOptions } from './replay/replay.js';
export { type ReviewInWorkerOptions, reviewInWorker } from './review/in-worker.js';
export { openReview } from './review/open.js';
export type { ReviewScreenOptions } from './review/options.js';
export type { LogEntry } from './stage/frame-loop.js';
export { Stage } from './stage/stage.js';
export { loadWords } from './words/load.js';
export type { LoadedWords, WordsSource } from './words/source.js';

/** Loads the wasm. Safe to call twice, and again after a failure. */
export function init(source?: WasmSource): Promise<void> {
  return load(source ?? new URL('./golf-director.wasm', import.meta.url));
}
