/** The drop-in's own script tag, whose `data-` attributes are its options. */

export function ownTag(): HTMLScriptElement | undefined {
  return [...document.scripts].find(({ src }) => src === import.meta.url);
}

/** `data-sound-your-turn="ding.mp3"` as `{ 'your-turn': 'ding.mp3' }`. */
export function soundFiles(): Record<string, string> {
  const files = [...(ownTag()?.attributes ?? [])].filter(({ name }) => name.startsWith('data-sound-'));
  return Object.fromEntries(files.map(({ name, value }) => [name.replace('data-sound-', ''), value]));
}
