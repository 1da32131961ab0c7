import { showNotice } from '../dom.js';

let hasWarned = false;

function warnOnce(): void {
  if (!hasWarned) showNotice('This browser is not letting the game save. You can play, but a reload will lose it.');
  hasWarned = true;
}

/** One stored value. Storage may be blocked or full, and what it holds may be anything. */
export class Stored {
  readonly #key: string;
  /** It holds something unreadable that could not be copied aside, so it must not be written. */
  #isProtected = false;

  constructor(name: string) {
    this.#key = `golf-director.${name}`;
  }

  /** What `parse` throws is shown to the player, and the text is kept under another key. */
  read<Value>(parse: (text: string) => Value): Value | null {
    let text: string | null = null;
    try {
      text = localStorage.getItem(this.#key);
      return text === null ? null : parse(text);
    } catch (error) {
      if (text === null) warnOnce();
      else showNotice(`${(error as Error).message} ${this.#keepAside(text)}`);
      return null;
    }
  }

  /** Null removes it. */
  write(text: string | null): void {
    if (this.#isProtected) return;
    try {
      if (text === null) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, text);
    } catch {
      warnOnce();
    }
  }

  #keepAside(text: string): string {
    try {
      let copy = 1;
      while (localStorage.getItem(`${this.#key}.kept-${copy}`) !== null) copy++;
      localStorage.setItem(`${this.#key}.kept-${copy}`, text);
      localStorage.removeItem(this.#key);
      return `It has been kept aside in this browser's storage, as ${this.#key}.kept-${copy}.`;
    } catch {
      this.#isProtected = true;
      return 'It has been left as it is, and nothing will be saved over it.';
    }
  }
}
