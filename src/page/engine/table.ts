import type { WasmTable } from '#wasm';
import type { Catalogue, PlayerId, Recap, ServerMessage } from '../generated/types.js';
import { wasm } from './loader.js';
import { type PaceOptions, withPageTiming } from './options.js';

export interface TableOptions {
  /** The same seed deals the same cards. Default: random. */
  seed?: number;
  /** The text from `save()`. Bad text throws a `DamagedSaveError` or a `NewerSaveError`. */
  saved?: string;
  /** `send` and `step` leave a CPU's search to `think`, so that they return at once. */
  lazy?: boolean;
}

export interface CpuPauseOptions extends PaceOptions {
  /** Adds time for a page to show the last move. */
  rest?: boolean;
}

/** An offline referee for people and CPUs at one device. It speaks the server's messages. */
export class Table {
  readonly isLazy: boolean;
  #live: WasmTable | null;

  constructor(options?: TableOptions) {
    this.#live = new (wasm().WasmTable)(options);
    this.isLazy = options?.lazy === true;
  }

  get #referee(): WasmTable {
    if (!this.#live) throw new Error('This Table has been freed.');
    return this.#live;
  }

  /** Gives the replies to a client's message. An `IllegalMoveError` or `InputError` changes nothing. */
  send(message: unknown): ServerMessage[] {
    return this.#referee.send(message);
  }

  /** Makes a CPU's move, or hands over to the next person, and gives the messages. None if the viewer is to act. */
  step(): ServerMessage[] {
    return this.#referee.step();
  }

  /** Does the search that a lazy table has put off. Gives a snapshot that shows what the CPU has in mind, or nothing. */
  think(): ServerMessage[] {
    return this.#referee.think();
  }

  /** How many milliseconds to wait before `step`. Null if that has nothing to do. */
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

/** What a lobby may offer. `options` are those of `start_game`, and decide the cards' values. */
export function catalogue(options?: object): Catalogue {
  return wasm().catalogue(options);
}

/** The moves of a record's last hole, in words, and the cards seen in it. The player `you` is called so. */
export function recap(record: unknown, you?: PlayerId): Recap {
  return wasm().recap(record, you);
}
