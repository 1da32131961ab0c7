import { type Difference, differences, mentions } from './contract/differences.js';
import { branchesOf, fingerprint, statusesIn } from './contract/fingerprint.js';
import { type Feature, KNOWN_SOUNDS, KNOWN_STATUSES, type Known, type Need } from './contract/needs.js';

/** The value at a name such as `game.deck` or `window.game`. */
const valueAt = (name: string): unknown =>
  name.split('.').reduce<unknown>((owner, key) => Reflect.get(Object(owner), key), globalThis);

/** The source of an object's class, and of those that it extends. */
function classesOf(object: unknown): string {
  const prototype = object && Object.getPrototypeOf(object);
  return prototype ? `${prototype.constructor}${classesOf(prototype)}` : '';
}

function source(name: string): string | undefined {
  const value = valueAt(name);
  return typeof value === 'function' ? `${value}` : undefined;
}

/** How the client in this page differs from the one that we know. Look before anything of it is overridden. */
export class Fit {
  readonly differences: readonly Difference[];
  /** The client's sounds that have been added or edited. */
  readonly ownSounds: readonly string[];
  /** Matches what the client puts in its status line. Null if that has been reworded. */
  readonly usualStatus: RegExp | null;

  constructor(keepsOurs: boolean) {
    const code = classesOf(valueAt('game'));
    const has = ({ name, kind, spelt }: Need): boolean => {
      if (spelt) return mentions(code, spelt);
      const value = valueAt(name);
      if (kind === 'method') return typeof value === 'function';
      return kind === 'element' ? value instanceof HTMLElement : value !== undefined;
    };
    this.differences = differences({ has, source }, keepsOurs);

    const sounds = keepsOurs ? KNOWN_SOUNDS : branchesOf(source('game.playSound') ?? '');
    this.ownSounds = Object.keys({ ...KNOWN_SOUNDS, ...sounds }).filter((name) => sounds[name] !== KNOWN_SOUNDS[name]);

    const statuses = statusesIn(code);
    const patterns = statuses.map((text) => text.replace(/[^\w\s*]/g, '\\$&').replaceAll('*', '.*'));
    this.usualStatus = fingerprint(statuses) === KNOWN_STATUSES ? new RegExp(`^(${patterns.join('|')}|)$`, 's') : null;
  }

  /** Throws, naming what is missing, unless the drop-in can start. Otherwise says once what differs. */
  report(): void {
    const text = this.differences.map(({ message }) => message).join('\n');
    const costs = this.differences.map(({ cost }) => cost);
    if (costs.includes('off')) throw new Error(text);
    if (text) console[costs.includes('part-off') ? 'warn' : 'info'](`golf-director: ${text}`);
  }

  /** Something that it needs is missing. */
  isLost(feature: Feature): boolean {
    return this.differences.some(({ cost, off }) => cost === 'part-off' && off.includes(feature));
  }

  /** The client's own code for it has been edited. */
  givesWay(feature: Feature): boolean {
    return this.differences.some(({ cost, off }) => cost !== 'part-off' && off.includes(feature));
  }

  hasEdited(methods: Known): boolean {
    return this.differences.some(({ name, status }) => status === 'changed' && name in methods);
  }
}
