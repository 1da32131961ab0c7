import type { WasmDirector } from '#wasm';
import type { Engine } from '../engine/engine.js';
import type { Host } from '../engine/host.js';

export const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';

/** Keeps a fault in the host from stopping the stage, and a trap in the wasm from stopping the host. */
export class Guard {
  /** A copy of the messages that the wasm holds, since nothing can be had from it after a trap. */
  readonly undelivered: unknown[] = [];
  engine: Engine | null;
  readonly #host: Host;
  readonly #cleanUp: () => void;

  constructor(host: Host, engine: Engine, cleanUp: () => void) {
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

  /** Waits for a promise of the host's, but not for ever. It never rejects. */
  wait(name: string, promise: PromiseLike<unknown>, patience: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', end);
        resolve();
      };
      const timer = setTimeout(() => {
        // A host that draws in a frame gets none while its page is hidden.
        if (!document.hidden) this.report(new Error(`${name}: its promise has not settled in ${patience} ms`));
        end();
      }, patience);
      signal.addEventListener('abort', end);
      void Promise.resolve(promise)
        .catch((error: unknown) => this.report(error))
        .then(end);
    });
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
