import type { ServerMessage } from '../generated/types.js';
import { afterPaint } from './after-paint.js';
import type { PaceOptions } from './options.js';
import { Table } from './table.js';

export interface TableSocketOptions {
  /** Default: a new table, which is freed when the socket closes. */
  table?: Table;
  /** Asked before each CPU move, so that a change of speed takes effect at once. */
  pace?: () => PaceOptions;
  /** CPUs wait for this before they think. Default: they allow a fixed time for animations. */
  ready?: () => Promise<void>;
}

type Handler<Kind extends Event> = ((event: Kind) => void) | null;

/** A `Table` behind the interface of a `WebSocket`, with CPUs that move by themselves. */
export class TableSocket extends EventTarget {
  static readonly CONNECTING = 0;
  static readonly OPEN = 1;
  static readonly CLOSING = 2;
  static readonly CLOSED = 3;

  readyState: number = TableSocket.CONNECTING;
  onopen: Handler<Event> = null;
  onmessage: Handler<MessageEvent<string>> = null;
  onclose: Handler<Event> = null;
  onerror: Handler<Event> = null;

  readonly #table: Table;
  #options: TableSocketOptions;
  #cpuTimer: ReturnType<typeof setTimeout> | undefined;
  #wakings = 0;

  /** A URL is ignored, so that this class can stand in for `WebSocket` itself. */
  constructor(options: TableSocketOptions | string | URL = {}) {
    super();
    this.#options = typeof options === 'string' || options instanceof URL ? {} : options;
    this.#table = this.#options.table ?? new Table();
    queueMicrotask(() => {
      if (this.readyState !== TableSocket.CONNECTING) return;
      this.readyState = TableSocket.OPEN;
      this.#deliver(() => this.#table.greeting());
      this.#emit(new Event('open'), this.onopen);
    });
  }

  /** A refused message is answered with `{ type: 'error', message }`. */
  send(text: string): void {
    if (this.readyState === TableSocket.CONNECTING) throw new Error('The socket is not open yet.');
    const answer = (): void => {
      if (this.readyState === TableSocket.OPEN) this.#deliver(() => this.#table.send(JSON.parse(text)));
    };
    // The page shows the press first, as it would while a server's reply was on its way.
    if (this.#table.isLazy) void afterPaint().then(answer);
    else answer();
  }

  /** Begins a CPU's pause again, at the pace that is now in force. */
  restartPause(): void {
    if (this.readyState === TableSocket.OPEN) void this.#wakeCpu();
  }

  /** @internal For the table that is mounted on this socket. */
  keepPace({ pace, ready }: Required<Pick<TableSocketOptions, 'pace' | 'ready'>>): void {
    this.#options = { ...this.#options, pace, ready };
    this.restartPause();
  }

  close(): void {
    if (this.readyState === TableSocket.CLOSED) return;
    this.readyState = TableSocket.CLOSED;
    clearTimeout(this.#cpuTimer);
    if (!this.#options.table) this.#table.free();
    queueMicrotask(() => this.#emit(new Event('close'), this.onclose));
  }

  #deliver(ask: () => ServerMessage[]): void {
    const messages = this.#attempt<ServerMessage[]>(ask, (message) => [{ type: 'error', message }]) ?? [];
    // As with a real socket, no reply comes before `send` has returned.
    queueMicrotask(() => {
      this.#announce(messages);
      if (this.readyState === TableSocket.OPEN) void this.#wakeCpu();
    });
  }

  #announce(messages: ServerMessage[]): void {
    for (const message of messages) {
      if (this.readyState !== TableSocket.OPEN) return;
      this.#emit(new MessageEvent('message', { data: JSON.stringify(message) }), this.onmessage);
    }
  }

  async #wakeCpu(): Promise<void> {
    const waking = ++this.#wakings;
    const isStale = (): boolean => waking !== this.#wakings || this.readyState !== TableSocket.OPEN;
    const { ready, pace } = this.#options;
    clearTimeout(this.#cpuTimer);
    if (this.#table.isLazy) {
      // The move that led here is on the screen before the search begins.
      await afterPaint();
      if (isStale()) return;
      this.#announce(this.#attempt(() => this.#table.think()) ?? []);
    }
    await ready?.();
    if (isStale()) return;
    const pause = this.#attempt(() => this.#table.cpuPause({ ...pace?.(), rest: !ready }));
    if (typeof pause === 'number') this.#cpuTimer = setTimeout(() => this.#deliver(() => this.#table.step()), pause);
  }

  /** A refusal becomes an answer, where there is one to give. Any other failure is an `error` event. */
  #attempt<Result>(ask: () => Result, refused?: (reason: string) => Result): Result | undefined {
    try {
      return ask();
    } catch (error) {
      const isRefusal = error instanceof Error && /^(IllegalMove|Input|Syntax)Error$/.test(error.name);
      if (isRefusal && refused) return refused(error.message);
      this.#emit(Object.assign(new Event('error'), { error }), this.onerror);
      return undefined;
    }
  }

  #emit<Kind extends Event>(event: Kind, handler: Handler<Kind>): void {
    this.dispatchEvent(event);
    handler?.call(this, event);
  }
}
