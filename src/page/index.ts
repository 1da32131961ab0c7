import { load, packaged, type WasmSource } from './engine/loader.js';

export { guardDoublePresses } from './double-press.js';
export { Director, type Locate } from './engine/director.js';
export type {
  Anime,
  CardAnimations,
  Host,
  HostInput,
  Rectangle,
  Update,
} from './engine/host.js';
export { version, type WasmSource } from './engine/loader.js';
export type { DirectorOptions, Motion, PaceOptions, StageOptions } from './engine/options.js';
export { placings } from './engine/placings.js';
export { formatPoints } from './engine/points.js';
export { type ReviewOptions, review } from './engine/review.js';
export { TableSocket, type TableSocketOptions } from './engine/socket.js';
export { countRemainingTurns, type FaceUpCard, type Movement, StateDiffer } from './engine/state-differ.js';
export { type CpuPauseOptions, catalogue, recap, Table, type TableOptions } from './engine/table.js';
export type {
  Action,
  Advice,
  Alternative,
  Board,
  Card,
  CardValue,
  Catalogue,
  ClientMessage,
  Commit,
  DurationName,
  EasingName,
  FlipMode,
  GameRecord,
  GameState,
  GolfEvent,
  GradedMove,
  HoleReview,
  Part,
  Personality,
  Phase,
  Place,
  Placing,
  Plan,
  PlannedMove,
  PlayerId,
  Rank,
  Recap,
  ReplayStep,
  Review,
  SeatView,
  ServerMessage,
  Sound,
  Source,
  Speed,
  StartOptions,
  Step,
  Suit,
  Tally,
} from './generated/types.js';
export { Speaker, type SpeakerOptions } from './parts/speaker.js';
export { Stage } from './parts/stage.js';
export type { SoundName } from './parts/voices.js';
export { Replay, type ReplayOptions } from './replay/replay.js';
export { type ReviewInWorkerOptions, reviewInWorker } from './review/in-worker.js';
export { openReview } from './review/open.js';
export type { ReviewScreenOptions } from './review/options.js';
export type { Guide } from './stage/hints.js';
export type { HostStep, Performer } from './stage/performers.js';
export { isolated } from './words/isolated.js';
export { loadWords } from './words/load.js';
export type { LoadedWords, WordsSource } from './words/source.js';
export { translated, wordsLocale } from './words/translator.js';

/** Loads the wasm. Safe to call twice, and again after a failure. */
export function init(source?: WasmSource): Promise<void> {
  return load(source ?? packaged('golf-director.wasm', new URL('./golf-director.wasm', import.meta.url)));
}
