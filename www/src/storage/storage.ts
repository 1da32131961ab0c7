import * as say from '../generated/words.js';
import { showNotice, withdrawNotice } from '../ui/notices.js';
import { Unreadable } from './format.js';

type Sentence = (values: { cause: string }) => string;

/** The keys that storage has refused, and has not taken since. */
const refused = new Set<string>();

function noteRefusal(key: string): void {
  if (refused.size === 0) showNotice(say.storageRefused(), 'storage');
  refused.add(key);
}

function noteSuccess(key: string): void {
  if (refused.delete(key) && refused.size === 0) withdrawNotice('storage');
}

/**
 * One stored value. Storage may be blocked or full, what it holds may be anything, and other tabs share it.
 * A `change` event says that the value has changed, and `elsewhere`, just before it, that another tab did that.
 */
export class Stored<Value> extends EventTarget {
  /** Kept here too, for when storage will not take it. */
  value: Value | undefined;
  readonly #key: string;
  readonly #parse: (text: string) => Value;
  readonly #sentence: Sentence;
  /** What storage held when this tab last read or wrote it. */
  #text: string | null = null;
  /** It holds something unreadable that was not copied aside, so it must not be written. */
  #isProtected = false;

  /** What `parse` throws is shown to the player, an `Unreadable` within `sentence`, and the text is kept. */
  constructor(name: string, parse: (text: string) => Value, sentence: Sentence = ({ cause }) => cause) {
    super();
    this.#key = `golf-director.${name}`;
    this.#parse = parse;
    this.#sentence = sentence;
    this.#adopt(this.#read(), (text) => this.#keepAside(text));
    // A tab that was frozen, or kept for the Back button, has missed its storage events.
    for (const type of ['storage', 'pageshow', 'visibilitychange']) addEventListener(type, () => this.refresh());
  }

  /** Takes up what another tab has written. True if there was anything. */
  refresh(): boolean {
    const text = this.#read();
    if (text === this.#text) return false;
    // The other tab may run a newer version, and is still using it.
    this.#adopt(text, () => this.#protect());
    for (const type of ['elsewhere', 'change']) this.dispatchEvent(new Event(type));
    return true;
  }

  /** False if storage would not take it. */
  write(value: Value | undefined, text: string | null): boolean {
    this.value = value;
    const isTaken = !this.#isProtected && this.#put(text);
    this.dispatchEvent(new Event('change'));
    return isTaken;
  }

  #put(text: string | null): boolean {
    try {
      if (text === null) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, text);
    } catch {
      noteRefusal(this.#key);
      return false;
    }
    this.#text = text;
    noteSuccess(this.#key);
    return true;
  }

  #read(): string | null {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      noteRefusal(this.#key);
      return null;
    }
  }

  #adopt(text: string | null, keep: (text: string) => string): void {
    if (this.#isProtected) withdrawNotice(this.#key);
    [this.#text, this.value, this.#isProtected] = [text, undefined, false];
    if (text === null) return;
    try {
      this.value = this.#parse(text);
    } catch (error) {
      showNotice(`${Unreadable.explain(error, this.#sentence).message} ${keep(text)}`, this.#key);
    }
  }

  #keepAside(text: string): string {
    try {
      let copy = 1;
      while (localStorage.getItem(`${this.#key}.kept-${copy}`) !== null) copy++;
      localStorage.setItem(`${this.#key}.kept-${copy}`, text);
      localStorage.removeItem(this.#key);
      this.#text = null;
      return say.storageKeptAside({ key: `${this.#key}.kept-${copy}` });
    } catch {
      return this.#protect();
    }
  }

  #protect(): string {
    this.#isProtected = true;
    return say.storageLeftAlone();
  }
}
