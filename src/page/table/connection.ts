import { TableSocket, type TableSocketOptions } from '../engine/socket.js';
import { Table } from '../engine/table.js';
import type { ClientMessage } from '../generated/types.js';
import type { MountOptions } from './options.js';

/** What a connection tells its table, and how the table paces offline CPUs. */
export interface Listener extends Required<Pick<TableSocketOptions, 'pace' | 'ready'>> {
  hear(message: unknown): void;
  closed(): void;
  failed(error: unknown): void;
}

function openingMessages({ players = [], cpus = players.length > 1 ? 0 : 1, rules }: MountOptions): object[] {
  const opponents = typeof cpus === 'number' ? Array(cpus).fill({}) : cpus.map((name) => ({ profile_name: name }));
  return [
    ...players.map((name, seat) => ({ type: seat === 0 ? 'create_room' : 'add_player', player_name: name })),
    ...opponents.map((opponent) => ({ type: 'add_cpu', ...opponent })),
    { type: 'start_game', ...rules },
  ];
}

/** The socket may be shared with the caller's own messages, which need not be JSON. */
function parsed(data: string): unknown {
  try {
    return JSON.parse(data);
  } catch {
    return undefined;
  }
}

/** Joins a table to the caller's socket, to an offline game of its own, or to nothing. */
export class Connection {
  readonly #options: MountOptions;
  #socket: WebSocket | TableSocket | undefined;
  #ownTable: Table | undefined;
  #listening = new AbortController();
  #listener: Listener | undefined;
  /** What has come before the table was ready for it. */
  #early: ((listener: Listener) => void)[] | undefined = [];
  #release: ReturnType<typeof setTimeout> | undefined;

  constructor(options: MountOptions) {
    this.#options = options;
    if (options.socket) this.#listenTo(options.socket);
  }

  /** Throws the offline table's refusal, if it has one. */
  start(listener: Listener): void {
    this.#listener = listener;
    if (this.#options.players) this.dealOffline(this.#options.seed);
    else if (this.#socket instanceof TableSocket) this.#socket.keepPace(listener);
    // The caller has the handle by then, and misses no event.
    this.#release = setTimeout(() => {
      for (const tell of this.#early ?? []) tell(listener);
      this.#early = undefined;
    });
  }

  dealOffline(seed?: number): void {
    const [messages, setup] = [openingMessages(this.#options), { lazy: true, ...(seed !== undefined && { seed }) }];
    // A socket would only answer a refusal, later and to nobody.
    const trial = new Table(setup);
    try {
      for (const message of messages) trial.send(message);
    } finally {
      trial.free();
    }
    this.#hangUp();
    this.#ownTable = new Table(setup);
    const socket = new TableSocket({ ...this.#listener, table: this.#ownTable });
    socket.onopen = () => {
      for (const message of messages) socket.send(JSON.stringify(message));
    };
    this.#listenTo(socket);
  }

  send(message: ClientMessage): void {
    if (this.#socket?.readyState === TableSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** An offline CPU takes up a new pace at once. */
  paceChanged(): void {
    if (this.#socket instanceof TableSocket) this.#socket.restartPause();
  }

  close(): void {
    clearTimeout(this.#release);
    this.#hangUp();
  }

  #hangUp(): void {
    this.#listening.abort();
    if (this.#ownTable) this.#socket?.close();
    this.#ownTable?.free();
  }

  #listenTo(socket: WebSocket | TableSocket): void {
    this.#socket = socket;
    this.#listening = new AbortController();
    const on = (type: string, tell: (listener: Listener, event: MessageEvent & ErrorEvent) => void): void => {
      const handle = (event: Event): void => {
        const news = (listener: Listener): void => tell(listener, event as MessageEvent & ErrorEvent);
        if (this.#early) this.#early.push(news);
        else if (this.#listener) news(this.#listener);
      };
      socket.addEventListener(type, handle, { signal: this.#listening.signal });
    };
    on('message', (listener, { data }) => {
      const message = parsed(data);
      if (message) listener.hear(message);
    });
    on('close', (listener) => listener.closed());
    // A WebSocket's error says nothing, and its `close` follows.
    on('error', (listener, { error }) => error && listener.failed(error));
  }
}
