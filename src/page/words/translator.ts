/**
 * The page's own words, if it has any. The drop-in, `index.js` and `review.js` are separate bundles with a wasm instance
 * each, so what they share is kept on `globalThis`.
 */

/** A page's messages, parsed and checked. They are plain data, so that a worker can be sent them. */
export interface Overrides {
  locale: string;
  messages: Map<string, object[]>;
}

export type Values = Record<string, string | number | boolean>;

export interface Translator {
  /** For a worker, which has a global of its own. */
  overrides: Overrides;
  translate(key: string, values?: Values): string | undefined;
}

interface Shared {
  translator?: Translator;
  waiting: (() => void)[];
}

function shared(): Shared {
  const [globals, key] = [globalThis as Record<symbol, Shared | undefined>, Symbol.for('golf-director.words')];
  globals[key] ??= { waiting: [] };
  return globals[key];
}

/** Undefined where the English stands. */
export function translated(key: string, values?: Values): string | undefined {
  return shared().translator?.translate(key, values);
}

export function pageOverrides(): Overrides | undefined {
  return shared().translator?.overrides;
}

/** For numbers, dates and lists. */
export const wordsLocale = (): string => pageOverrides()?.locale ?? 'en';

export function setTranslator(translator: Translator): void {
  shared().translator = translator;
  for (const listener of shared().waiting.splice(0)) listener();
}

/** At once if the page has its own words, and never if it gets none. */
export function onceTranslated(listener: () => void): void {
  if (shared().translator) listener();
  else shared().waiting.push(listener);
}
