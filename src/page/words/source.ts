/** What the callers of `words.js` know of it. */

/** The address of a JSON file of messages, or its contents. */
export type WordsSource = string | URL | Record<string, unknown>;

export interface LoadedWords {
  /** The file's `@@locale`, or `'en'`. */
  locale: string;
  /** What was left in English, and why. Each is also written to the console. */
  problems: string[];
}

/** @internal */
export interface WordsPart {
  useWords(source: WordsSource): Promise<LoadedWords>;
}

/** @internal Never rejects: whatever goes wrong costs only the page's own words. */
export async function loadWordsWith(part: Promise<WordsPart>, source: WordsSource): Promise<LoadedWords> {
  const loaded = await part
    .then(({ useWords }) => useWords(source))
    .catch((error: Error) => ({ locale: 'en', problems: [`The words stay in English: ${error.message}`] }));
  const file = typeof source === 'string' || source instanceof URL ? `${source}: ` : '';
  for (const problem of loaded.problems) console.warn(`golf-director: ${file}${problem}`);
  return loaded;
}
