import { byId, setText } from '../dom.js';
import * as say from '../generated/words.js';
import { limitToName, makeName } from '../lobby/names.js';
import type { Preferences } from '../storage/settings.js';
import { openDialog } from './dialogs.js';

export interface Message {
  title: string;
  /** It carries the sender's name, which they may change. */
  signedAs?: string;
  write(sender: string): string;
}

/** Shows what would be sent, and hands it to the clipboard or to the system's share sheet. */
export class ShareDialog {
  readonly #preferences: Preferences;
  readonly #text = byId<HTMLTextAreaElement>('share-text');
  readonly #name = byId<HTMLInputElement>('share-name');
  #message: Message | undefined;

  constructor(preferences: Preferences) {
    this.#preferences = preferences;
    limitToName(this.#name);
    this.#name.addEventListener('input', () => this.#write());
    this.#name.addEventListener('change', () => preferences.change({ signature: makeName(this.#name.value) }));
    byId('share-copy').addEventListener('click', () => this.#copy());
    byId('share-send').hidden = !('share' in navigator);
    byId('share-send').addEventListener('click', () => this.#send());
  }

  open(message: Message): void {
    this.#message = message;
    setText(byId('share-title'), message.title);
    byId('share-signature').hidden = message.signedAs === undefined;
    this.#name.value = message.signedAs || this.#preferences.current.signature;
    this.#write();
    openDialog('share');
  }

  #write(): void {
    this.#text.value = this.#message?.write(makeName(this.#name.value)) ?? '';
    setText(byId('share-status'), '');
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.#text.value);
      setText(byId('share-status'), say.shareCopied());
    } catch {
      this.#text.select();
      setText(byId('share-status'), say.shareNotCopied());
    }
  }

  #send(): void {
    navigator.share?.({ text: this.#text.value }).catch((error: Error) => {
      if (error.name !== 'AbortError') void this.#copy();
    });
  }
}
