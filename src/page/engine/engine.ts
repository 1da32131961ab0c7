import type { WasmDirector } from '#wasm';
import { wasm } from './loader.js';
import { type DirectorOptions, type PaceOptions, withPageTiming } from './options.js';

/** An easing may be a function, which JSON would leave out. */
const withFunctions = (_: string, value: unknown): unknown => (typeof value === 'function' ? `${value}` : value);

/** @internal The Rust director, kept in step with its options and with the page's `TIMING`. */
export class Engine {
  readonly wasm: WasmDirector;
  #options: PaceOptions;
  #timingSeen: unknown;

  constructor(options?: DirectorOptions) {
    this.wasm = new (wasm().WasmDirector)(withPageTiming(options));
    const { record: _, ...rest } = options ?? {};
    this.#options = rest;
    this.#timingSeen = this.#timingNow();
  }

  get options(): Readonly<PaceOptions> {
    return this.#options;
  }

  /** A bad value throws, and changes nothing. */
  configure(changes: PaceOptions): void {
    const merged = { ...this.#options, ...changes };
    this.wasm.configure(withPageTiming(merged));
    this.#options = merged;
    this.#timingSeen = this.#timingNow();
  }

  /** Takes up any edit that was made to `TIMING`. True if there was one. */
  followPage(): boolean {
    const isEdited = this.#timingNow() !== this.#timingSeen;
    if (isEdited) this.configure({});
    return isEdited;
  }

  #timingNow(): unknown {
    try {
      return JSON.stringify((withPageTiming(this.#options) as PaceOptions).pageTiming, withFunctions);
    } catch {
      // Something in it is not plain data, so edits cannot be noticed, and it is read every time.
      return Symbol();
    }
  }
}
