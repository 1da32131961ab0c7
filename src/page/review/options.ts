import type { Anime } from '../engine/host.js';
import type { WasmSource } from '../engine/loader.js';
import type { MotionOptions, PaceOptions } from '../engine/options.js';
import type { PlayerId } from '../generated/types.js';
import type { Speaker } from '../parts/speaker.js';

export interface ReviewScreenOptions extends PaceOptions, MotionOptions {
  /** Without it, the browser moves the cards. */
  anime?: Anime;
  /** Plays the replay's sounds. A `Speaker` will do. Default: silence. */
  speaker?: Pick<Speaker, 'play'>;
  /** Whose play is reviewed first. Default: the record's viewer. */
  player?: PlayerId;
  /** Default: the last that was finished. */
  hole?: number;
  /** As for `init`. */
  wasm?: WasmSource;
}
