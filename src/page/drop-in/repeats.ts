/** What the client writes at every render, whether or not it has changed. */
const REWRITTEN =
  '#game-screen :is([id$=current-round], [id$=total-rounds], .player-name), #your-score, #status-message, #discard-content, #held-card-floating-content';

/** Makes those elements ignore the text that they have already, since even the same text costs a layout. */
export function ignoreRepeats(signal: AbortSignal): void {
  for (const element of document.querySelectorAll(REWRITTEN)) {
    const inherited = Object.getPrototypeOf(element);
    for (const name of ['textContent', 'innerHTML']) {
      const get = (): unknown => Reflect.get(inherited, name, element);
      const set = (value: unknown): unknown => get() === `${value}` || Reflect.set(inherited, name, value, element);
      Object.defineProperty(element, name, { get, set, configurable: true });
      signal.addEventListener('abort', () => Reflect.deleteProperty(element, name));
    }
  }
}
