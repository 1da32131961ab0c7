// The words and sounds that whoever hosts the page has named on its <html> element.

import { loadWords, translated } from 'golf-director';

/** `data-sound-your-turn="ding.mp3"` gives `{ 'your-turn': 'ding.mp3' }` for the prefix `data-sound-`. */
function attributesAfter(prefix: string, { attributes }: Element): Record<string, string> {
  const found = [...attributes].filter(({ name }) => name.startsWith(prefix));
  return Object.fromEntries(found.map(({ name, value }) => [name.slice(prefix.length), value]));
}

export const ownSounds = (): Record<string, string> => attributesAfter('data-sound-', document.documentElement);

/** The addresses of the words and the sounds. */
export const ownFiles = (): string[] =>
  [document.documentElement.dataset.words ?? [], Object.values(ownSounds())].flat().filter(Boolean);

/** Loads the file that `data-words` names, if any, and rewrites the text that the build filled in. */
export async function loadOwnWords(): Promise<void> {
  const root = document.documentElement;
  if (!root.dataset.words) return;
  root.lang = (await loadWords(root.dataset.words)).locale;
  for (const element of root.querySelectorAll('*')) {
    const [key, text] = [element.getAttribute('data-say'), element.firstChild];
    const own = key ? translated(key) : undefined;
    if (own !== undefined && text) text.textContent = text.nextSibling ? `${own} ` : own;
    for (const [name, key] of Object.entries(attributesAfter('data-say-', element))) {
      element.setAttribute(name, translated(key) ?? element.getAttribute(name) ?? '');
    }
  }
}
