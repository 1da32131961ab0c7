import type { WasmTable } from '#wasm';
import type { Catalogue } from '../generated/types.js';
import type { ServerMessage } from './host.js';
import { wasm } from './loader.js';
import { type PaceOptions, withPageTiming } from './options.js';

export interface TableOptions {
  /** The same seed deals the same cards. Default: random. */
  seed?: number;
  /** The text from `save()`. Bad text throws a `DamagedSaveError` or a `NewerSaveError`. */
  saved?: string;
}

export interface CpuPauseOptions extends PaceOptions {
  /** Adds time for a page to show the last move. */
  rest?: boolean;
}

/** An offline referee for one person and their CPU opponents. It speaks the server's messages. */
export class Table {
  #live: WasmTable | null;

  constructor(options?: TableOptions) {
    this.#live = new (wasm().WasmTable)(options);
  }

  get #referee(): WasmTable {
    if (!this.#live) throw new Error('This Table has been freed.');
    return this.#live;
  }

  /** Gives the replies to a client's message. An `IllegalMoveError` or `InputError` changes nothing. */
  send(message: unknown): ServerMessage[] {
    return this.#referee.send(message);
  }

  /** Makes a CPU's next move, and gives its messages. None if it is no CPU's turn. */
  step(): ServerMessage[] {
    return this.#referee.step();
  }

  /** How many milliseconds the CPU should be seen to think before `step`. Null if it is no CPU's turn. */
  cpuPause(options?: CpuPauseOptions): number | null {
    return this.#referee.cpuPause(withPageTiming(options), options?.rest === true) ?? null;
  }

  /** The messages that bring a new client up to date. */
  greeting(): ServerMessage[] {
    return this.#referee.greeting();
  }

  /** For each seat, its score on each finished hole. */
  scores(): number[][] {
    return this.#referee.scores();
  }

  /** The game as versioned text. Null before it starts. */
  save(): string | null {
    return this.#referee.save() ?? null;
  }

  /** Releases the wasm memory. Safe to call twice. */
  free(): void {
    this.#live?.free();
    this.#live = null;
  }
}

/** The house rules and the personalities, for a lobby to list. */
export function catalogue(): Catalogue {
  return wasm().catalogue();
}
