import { catalogue, type FlipMode, type Speed } from 'golf-director';
import { Stored } from './storage.js';

const VERSION = 1;
export const MAX_OPPONENTS = 5;

export interface Settings {
  opponents: string[];
  strength: string;
  holes: number;
  decks: number;
  openingFlips: number;
  flipMode: FlipMode;
  /** The `start_game` options that are on. */
  houseRules: string[];
  speed: Speed;
  volume: number;
  muted: boolean;
}

const DEFAULTS: Settings = {
  opponents: ['Maya', 'Priya', 'Marcus'],
  strength: 'skilled',
  holes: 9,
  decks: 1,
  openingFlips: 2,
  flipMode: 'never',
  houseRules: [],
  speed: 'normal',
  volume: 70,
  muted: false,
};

export const RANGES = { holes: [1, 18], decks: [1, 3], openingFlips: [0, 2], volume: [0, 100] } as const;

type Check = (value: unknown) => boolean;

function checks(): Record<keyof Settings, Check> {
  const { houseRules, personalities } = catalogue();
  const among =
    (...choices: unknown[]): Check =>
    (value) =>
      choices.includes(value);
  const within =
    ([least, most]: readonly [number, number]): Check =>
    (value) =>
      Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
  const someOf =
    (choices: string[], least: number, most: number): Check =>
    (value) =>
      Array.isArray(value) &&
      within([least, most])(value.length) &&
      new Set(value.filter(among(...choices))).size === value.length;
  const [names, keys] = [personalities.map(({ name }) => name), houseRules.map(({ key }) => key)];
  return {
    opponents: someOf(names, 1, MAX_OPPONENTS),
    strength: among('casual', 'skilled', 'expert'),
    holes: within(RANGES.holes),
    decks: within(RANGES.decks),
    openingFlips: within(RANGES.openingFlips),
    flipMode: among('never', 'always', 'endgame'),
    houseRules: someOf(keys, 0, keys.length),
    speed: among('normal', 'fast', 'instant'),
    volume: within(RANGES.volume),
    muted: among(true, false),
  };
}

function parse(text: string): Settings {
  const refusal = (cause: string): Error => new Error(`Your settings cannot be opened: ${cause}.`);
  let stored: Record<string, unknown> | null;
  try {
    stored = JSON.parse(text);
  } catch {
    throw refusal('they are damaged');
  }
  if (Number(stored?.version) > VERSION) throw refusal('they come from a newer version');
  if (stored?.version !== VERSION) throw refusal('they are damaged (no format version)');
  const settings = { ...DEFAULTS, ...stored };
  for (const [name, isValid] of Object.entries(checks())) {
    if (!isValid(settings[name as keyof Settings])) throw refusal(`they are damaged (${name})`);
  }
  return settings;
}

/** The player's settings, saved at each change. */
export class Preferences extends EventTarget {
  readonly #stored = new Stored('settings');
  current: Settings = this.#stored.read(parse) ?? DEFAULTS;

  change(changes: Partial<Settings>): void {
    this.current = { ...this.current, ...changes };
    this.#stored.write(JSON.stringify({ ...this.current, version: VERSION }));
    this.dispatchEvent(new Event('change'));
  }
}
