import type { GameRecord, ServerMessage } from '../generated/types.js';
import type { Stage } from '../parts/stage.js';
import type { Connection } from './connection.js';
import { Game, type OpenReview } from './game.js';
import { checkSettings, type MountOptions, type TableEvents, type TableSettings } from './options.js';
import { Screen } from './screen.js';

/** A table on the page. */
export interface GolfTable {
  /** The `<golf-table>`. A child with the `slot` `bar`, `words`, `result` or `actions` is shown in that place. */
  readonly element: HTMLElement;
  /** What is on the table, the advice, and words for the strip. */
  readonly stage: Stage;
  /** Gives a function that takes the listener away again. */
  on<Name extends keyof TableEvents>(name: Name, listener: (detail: TableEvents[Name]) => void): () => void;
  /** Shows a server's message that did not come through the table's socket. */
  receive(message: ServerMessage): void;
  /** Changes the settings given. A bad one throws, and changes nothing. */
  configure(settings: Partial<TableSettings>): void;
  closeSheet(): void;
  /** The game so far, as JSON-safe data. Null once the table is destroyed. */
  record(): GameRecord | null;
  /** Takes the table off the page and frees its memory. The caller's socket stays open. Safe to call twice. */
  destroy(): void;
}

const EVENTS: (keyof TableEvents)[] = ['move', 'change', 'gameOver', 'settings', 'sheet', 'error'];

/** The wasm must be loaded. If this throws, nothing is left on the page. */
export function mount(box: Element, options: MountOptions, connection: Connection, openReview: OpenReview): GolfTable {
  const [alive, events, screen] = [new AbortController(), new EventTarget(), new Screen(options.hints === true)];
  const { signal } = alive;
  signal.addEventListener('abort', () => screen.element.remove());
  signal.addEventListener('abort', () => connection.close());
  box.append(screen.element);

  const emit = (name: string, detail: unknown): void => {
    const isUnheard = events.dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));
    if (isUnheard && name === 'error' && !signal.aborted) reportError(detail);
  };
  let game: Game;
  try {
    game = new Game(options, { screen, connection, openReview, emit, signal });
  } catch (error) {
    alive.abort();
    throw error;
  }

  return {
    element: screen.element,
    stage: game.stage,
    on(name, listener) {
      if (!EVENTS.includes(name)) throw new TypeError(`${name}: unknown event. The events are ${EVENTS.join(', ')}.`);
      const handle = (event: Event): void => {
        event.preventDefault();
        try {
          listener((event as CustomEvent).detail);
        } catch (error) {
          // The listener shares the table's wasm, so its trap is the table's too.
          if (name === 'error' || !(error instanceof WebAssembly.RuntimeError)) throw error;
          emit('error', error);
        }
      };
      events.addEventListener(name, handle, { signal });
      return () => events.removeEventListener(name, handle);
    },
    receive: (message) => game.receive(message),
    configure(settings) {
      checkSettings(settings);
      game.configure(settings);
    },
    closeSheet: () => game.papers.sheets.close(),
    record: () => game.stage.record(),
    destroy: () => alive.abort(),
  };
}
