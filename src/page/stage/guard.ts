import type { WasmDirector } from '#wasm';
import type { Engine } from '../engine/engine.js';
import type { BaseHost } from '../engine/host.js';

/** Keeps a fault in the host from stopping the stage, and a trap in the wasm from stopping the host. */
export class Guard {
  /** A copy of the messages that the wasm holds, since nothing can be had from it after a trap. */
  readonly undelivered: unknown[] = [];
  engine: Engine | null;
  readonly #host: BaseHost;
  readonly #cleanUp: () => void;

  constructor(host: BaseHost, engine: Engine, cleanUp: () => void) {
    this.#host = host;
    this.engine = engine;
    this.#cleanUp = cleanUp;
  }

  /** Calls the wasm, unless it is gone. After a trap the host is on its own. Any other error is thrown on. */
  use<Result>(call: (director: WasmDirector, engine: Engine) => Result): Result | undefined {
    try {
      return this.engine ? call(this.engine.wasm, this.engine) : undefined;
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      const undelivered = this.undelivered.splice(0);
      this.engine = null;
      this.#cleanUp();
      this.attempt(() => (this.#host.abandon ? this.#host.abandon(error) : this.report(error)));
      for (const message of undelivered) this.passThrough(message);
      return undefined;
    }
  }

  /** Runs the host's code. */
  attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }

  passThrough(message: unknown): void {
    this.attempt(() => this.#host.passThrough?.(message));
  }

  report(error: unknown): void {
    try {
      if (this.#host.report) this.#host.report(error);
      else console.error('golf-director:', error);
    } catch (failure) {
      console.error('golf-director:', error, failure);
    }
  }
}
