import type { WasmSource } from '../engine/loader.js';
import type { TableSocket } from '../engine/socket.js';
import type { Board, ClientMessage, Speed, StartOptions } from '../generated/types.js';
import type { Speaker } from '../parts/speaker.js';

/** What can be changed while a game goes on. */
export interface TableSettings {
  /** Default: `'normal'`. */
  speed: Speed;
  /** From 0, for silence, to 1. Default: 0.7. */
  volume: number;
  /** A light tap for each move, where the device has one. Default: true. */
  haptics: boolean;
  /** A colour for each suit. Default: false. */
  fourColours: boolean;
}

/** What a table had shown of a game that is now taken up again. */
export interface Resumed {
  /** From `record()`. */
  record?: unknown;
  /** Each seat's score on each finished hole. */
  scores?: number[][];
}

export interface MountOptions extends Partial<TableSettings> {
  /** The game's server. It stays the caller's to open, to join a room through, and to close. */
  socket?: WebSocket | TableSocket;
  /** In place of a socket: the people who play an offline game at this device. */
  players?: string[];
  /** Their opponents, by number or by name. Default: one against a person who plays alone. */
  cpus?: number | string[];
  /** The offline game's options, as `start_game` takes them. */
  rules?: StartOptions;
  /** The same seed deals the same offline game. Default: random. */
  seed?: number;
  /** Adds the Hint button. */
  hints?: boolean;
  /** Adds the Review button to the scoresheet. */
  review?: boolean;
  /** Adds a button that leads back to the caller's lobby, once the game is over or has stopped. */
  leave?(): void;
  /** Adds "Play again" to the result. An offline game has that button already. */
  playAgain?(): void;
  resume?: Resumed;
  /** Plays the sounds, at its own volume. Default: one of the table's own. */
  speaker?: Pick<Speaker, 'play'>;
  /** As for `init`. */
  wasm?: WasmSource;
}

/** Each event, with what its listener is given. */
export interface TableEvents {
  /** The player has made a move, or asked for the next hole. If there is a socket, it is sent there too. */
  move: ClientMessage;
  /** The table shows something new. */
  change: Board;
  /** The final result is about to be shown. */
  gameOver: Board;
  /** The player has changed a setting at the table. */
  settings: TableSettings;
  /** Whether a sheet now lies over the table. */
  sheet: boolean;
  /** The wasm has failed, and this table cannot go on. */
  error: unknown;
}

export const DEFAULT_SETTINGS: TableSettings = { speed: 'normal', volume: 0.7, haptics: true, fourColours: false };

type Check = [expected: string, accepts: (value: unknown) => boolean];

const ofType = (type: string, expected = `a ${type}`): Check => [expected, (value) => typeof value === type];
const isNames = (value: unknown): boolean => Array.isArray(value) && value.every((name) => typeof name === 'string');
const FLAG = ofType('boolean', 'true or false');
const OBJECT = ofType('object', 'an object');
/** The wasm checks it. */
const ANYTHING: Check = ['', () => true];

const SETTINGS: Record<keyof TableSettings, Check> = {
  speed: ANYTHING,
  volume: ['a number from 0 to 1', (value) => typeof value === 'number' && value >= 0 && value <= 1],
  haptics: FLAG,
  fourColours: FLAG,
};

const OPTIONS: Record<keyof MountOptions, Check> = {
  ...SETTINGS,
  socket: ['a WebSocket or a TableSocket', (value) => typeof (value as WebSocket | null)?.send === 'function'],
  players: ['a list of one or more names', (value) => isNames(value) && (value as string[]).length > 0],
  cpus: [
    'a number from 0 to 5, or a list of names',
    (value) => isNames(value) || /^[0-5]$/.test(JSON.stringify(value)),
  ],
  rules: OBJECT,
  seed: ANYTHING,
  hints: FLAG,
  review: FLAG,
  leave: ofType('function'),
  playAgain: ofType('function'),
  resume: OBJECT,
  speaker: OBJECT,
  wasm: ANYTHING,
};

function check(given: object, checks: Record<string, Check>): void {
  for (const [name, value] of Object.entries(given)) {
    const [expected, accepts] = checks[name] ?? [];
    if (!accepts) throw new TypeError(`${name}: unknown option. The options are ${Object.keys(checks).join(', ')}.`);
    if (value !== undefined && !accepts(value)) throw new TypeError(`${name}: expected ${expected}`);
  }
}

export const checkSettings = (settings: Partial<TableSettings>): void => check(settings, SETTINGS);

export function checkOptions(options: MountOptions): void {
  check(options, OPTIONS);
  const offline = (['players', 'cpus', 'rules', 'seed'] as const).find((name) => options[name] !== undefined);
  if (offline && options.socket) throw new TypeError(`${offline}: only for an offline game, which has no socket`);
  if (offline && !options.players) throw new TypeError(`${offline}: needs players, such as players: ['Ada']`);
}

/** `settings`, with whatever `changes` says of them. */
export const withChanges = (settings: TableSettings, changes: Partial<TableSettings>): TableSettings => ({
  speed: changes.speed ?? settings.speed,
  volume: changes.volume ?? settings.volume,
  haptics: changes.haptics ?? settings.haptics,
  fourColours: changes.fourColours ?? settings.fourColours,
});
