import { type LoadedWords, loadWordsWith, type WordsSource } from './source.js';

/**
 * Puts a page's own messages in place of the English, for every sentence from now on. It never rejects: a wrong message
 * costs only itself, and a missing or damaged file only the overrides.
 */
export function loadWords(source: WordsSource): Promise<LoadedWords> {
  // A plain import, so that a bundler finds the file and makes a chunk of it.
  return loadWordsWith(import('../words/main.js'), source);
}
