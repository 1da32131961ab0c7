import type { Speed } from 'golf-director';
import * as v from 'valibot';
import * as say from '../generated/words.js';
import { Name, YOU } from '../match/names.js';
import { cpu, ownName, person, STANDARD, setupSchema, wholeNumber } from '../match/terms.js';
import { check, readVersioned } from './format.js';
import { Stored } from './storage.js';

const VERSION = 2;

const settingsSchema = () =>
  v.object({
    ...setupSchema().entries,
    speed: v.picklist(['normal', 'fast', 'instant'] satisfies Speed[]),
    volume: wholeNumber({ least: 0, most: 100 }),
    muted: v.boolean(),
    haptics: v.boolean(),
    fourColours: v.boolean(),
    /** The name that challenges are sent under. */
    signature: Name,
  });

export type Settings = v.InferOutput<ReturnType<typeof settingsSchema>>;

const DEFAULTS: Settings = {
  ...STANDARD,
  speed: 'normal',
  volume: 70,
  muted: false,
  haptics: true,
  fourColours: false,
  signature: '',
};

/** Version 1 had one person, in the first seat, and so listed only the CPUs. */
const Version1 = v.pipe(
  v.looseObject({ opponents: v.optional(v.array(v.string())) }),
  v.transform(({ opponents, ...rest }) =>
    opponents ? { ...rest, seats: [person(YOU), ...opponents.map(cpu)] } : rest,
  ),
);

function parse(text: string): Settings {
  const stored = readVersioned<object>(text, { 1: Version1, [VERSION]: v.looseObject({}) });
  return check(settingsSchema(), { ...DEFAULTS, ...stored });
}

/** The player's settings, saved at each change and shared by every tab. */
export class Preferences extends Stored<Settings> {
  constructor() {
    super('settings', parse, say.storageBadSettings);
  }

  get current(): Settings {
    return this.value ?? DEFAULTS;
  }

  get ownName(): string {
    return ownName(this.current.seats);
  }

  /** From 0 to 1. */
  get loudness(): number {
    return this.current.muted ? 0 : this.current.volume / 100;
  }

  change(changes: Partial<Settings>): void {
    this.refresh();
    const settings = { ...this.current, ...changes };
    this.write(settings, JSON.stringify({ ...settings, version: VERSION }));
  }
}
