/** The durations in `window.TIMING`, which the stage reads anew for each plan. */

import { TIMING_TABLE } from '../generated/facts.js';
import type { TimingRow } from '../generated/types.js';

const page = globalThis as { TIMING?: Record<string, Record<string, unknown> | undefined> };

export class Setting {
  readonly group: string;
  readonly key: string;
  /** As the page had it when the tuner opened. */
  readonly original: number;
  readonly #written: unknown;

  constructor(readonly row: TimingRow) {
    [this.group = '', this.key = ''] = row.path.split('.');
    this.#written = page.TIMING?.[this.group]?.[this.key];
    this.original = this.value;
  }

  get value(): number {
    const value = page.TIMING?.[this.group]?.[this.key];
    return typeof value === 'number' && value >= 0 ? value : this.row.default;
  }

  set value(value: number) {
    page.TIMING ??= {};
    page.TIMING[this.group] = Object.assign(page.TIMING[this.group] ?? {}, { [this.key]: value });
  }

  get isChanged(): boolean {
    return this.value !== this.original;
  }

  reset(): void {
    if (typeof this.#written === 'number') this.value = this.#written;
    else delete page.TIMING?.[this.group]?.[this.key];
  }
}

export function readSettings(): Map<string, Setting[]> {
  const groups = new Map<string, Setting[]>();
  for (const setting of TIMING_TABLE.map((row) => new Setting(row))) {
    groups.set(setting.group, [...(groups.get(setting.group) ?? []), setting]);
  }
  return groups;
}

/** Lines for the end of `timing-config.js`. They work whether or not it has the group, and keep its other keys. */
export function changesAsCode(groups: Map<string, Setting[]>): string {
  const lines = [...groups].flatMap(([group, settings]) => {
    const values = settings.filter(({ isChanged }) => isChanged).map(({ key, value }) => `${key}: ${value}`);
    return values.length === 0 ? [] : `TIMING.${group} = { ...TIMING.${group}, ${values.join(', ')} };`;
  });
  return lines.join('\n');
}
