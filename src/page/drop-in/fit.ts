import { type Difference, differences, type Evidence, mentions } from './contract/differences.js';
import type { Feature, Need } from './contract/need.js';
import { NEEDS } from './contract/needs.js';

/** The value at a name such as `game.deck` or `window.anime`. */
const valueAt = (name: string): unknown =>
  name.split('.').reduce<unknown>((owner, key) => Reflect.get(Object(owner), key), globalThis);

/** The source of an object's class, and of those that it extends. */
function classesOf(object: unknown): string {
  const prototype = object && Object.getPrototypeOf(object);
  return prototype ? `${prototype.constructor}${classesOf(prototype)}` : '';
}

/** Undefined for a stylesheet of another origin, which cannot be read. */
function selectorsOf(sheet: CSSStyleSheet | CSSGroupingRule): string | undefined {
  try {
    const selectors = [...sheet.cssRules].map((rule) => {
      if (rule instanceof CSSStyleRule) return rule.selectorText;
      if (rule instanceof CSSImportRule) return rule.styleSheet ? selectorsOf(rule.styleSheet) : '';
      return rule instanceof CSSGroupingRule ? selectorsOf(rule) : '';
    });
    return selectors.includes(undefined) ? undefined : selectors.join();
  } catch {
    return undefined;
  }
}

function pageEvidence(): Evidence {
  const code = classesOf(valueAt('game'));
  const sheets = [...document.styleSheets].map(selectorsOf);
  const has = ({ name, kind, spelt }: Need): boolean => {
    if (spelt) return mentions(code, spelt);
    if (kind === 'markup') return document.querySelector(name) !== null;
    if (kind === 'style') return sheets.some((selectors) => selectors === undefined || mentions(selectors, name));
    const value = valueAt(name);
    if (kind === 'method') return typeof value === 'function';
    return kind === 'element' ? value instanceof HTMLElement : value !== undefined;
  };
  return { has, source: ({ name }) => `${valueAt(name)}` };
}

/** How well the client in this page fits what we know. Look before anything of it is overridden. */
export class Fit {
  readonly differences: readonly Difference[] = differences(pageEvidence());

  /** Throws, naming what is missing, unless the drop-in can start. Otherwise says once what differs. */
  report(): void {
    const costing = (...costs: Difference['cost'][]) => this.differences.filter(({ cost }) => costs.includes(cost));
    const list = (some: readonly Difference[]): string => some.map(({ message }) => message).join('\n');
    const [fatal, losses, notes] = [costing('off'), costing('part-off', 'not-running'), costing('slower')];
    // Without an object, each of its members is missing too.
    if (fatal.length > 0) throw new Error(list(fatal.slice(0, fatal[0]?.name.startsWith('window.') ? 1 : 5)));
    if (losses.length + notes.length === 0) return;
    const text = `golf-director: this client differs from the one that it knows.\n${list([...losses, ...notes])}`;
    if (losses.length > 0) console.warn(text);
    else console.info(text);
  }

  get off(): Feature[] {
    return this.differences.flatMap(({ off }) => off);
  }

  has(feature: Feature): boolean {
    return !this.differences.some(({ off }) => off.includes(feature));
  }

  #isMissing(name: string): boolean {
    return this.differences.some((it) => it.name === name && it.status === 'missing');
  }

  isChanged(name: string): boolean {
    return this.differences.some((it) => it.name === name && it.status === 'changed');
  }

  /** Of these members for `game` or `cardAnimations`, those that the table lets us put in place. */
  allowed<Members extends object>(owner: string, members: Members): Partial<Members> {
    const isAllowed = ([key]: [string, unknown]): boolean => {
      const need = NEEDS.find(({ name }) => name === `${owner}.${key}`);
      if (!need) throw new Error(`${owner}.${key} is not in the table of needs.`);
      const status = this.differences.find(({ name }) => name === need.name)?.status;
      if (status === 'missing') return false;
      if (need.essential || !need.standIn) return true;
      // The client's own animations would run beside the queue, so only the way to its scoresheet is ever given back.
      if (need.ifChanged === 'lost') return key !== 'runRoundEndReveal' || !this.#isMissing('game.showScoresheetModal');
      return this.has(need.standIn) && !status;
    };
    return Object.fromEntries(Object.entries(members).filter(isAllowed)) as Partial<Members>;
  }
}
