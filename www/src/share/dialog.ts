import { byId, onClick, setText } from '../dom.js';
import * as say from '../generated/words.js';
import { limitToName, makeName, shownName, YOU } from '../match/names.js';
import { peopleIn } from '../match/result.js';
import type { Try } from '../match/tries.js';
import type { Preferences } from '../storage/settings.js';
import { openDialog } from '../ui/dialogs.js';
import { challengeMessage, dailyMessage } from './messages.js';

/** Shows what would be sent, and hands it to the clipboard or to the system's share sheet. */
export class ShareDialog {
  readonly #preferences: Preferences;
  readonly #text = byId<HTMLTextAreaElement>('share-text');
  readonly #name = byId<HTMLInputElement>('share-name');
  #message: (sender: string) => string[] = () => [];

  constructor(preferences: Preferences) {
    this.#preferences = preferences;
    limitToName(this.#name);
    this.#name.addEventListener('input', () => {
      preferences.change({ signature: makeName(this.#name.value) });
      this.#write();
    });
    onClick('share-copy', () => this.#copy());
    byId('share-send').hidden = !('share' in navigator);
    onClick('share-send', () => this.#send());
  }

  /** A daily deal is sent as a result, and any other game as a challenge, which is signed. */
  open(game: Try): void {
    const [{ occasion }, [own]] = [game, peopleIn(game)];
    if (!own) return;
    const isDaily = occasion.kind === 'daily';
    this.#message = (sender) =>
      isDaily ? dailyMessage(game, own, occasion.date) : challengeMessage(game, own, sender);
    setText(byId('share-title'), isDaily ? say.shareResultTitle() : say.shareChallenge());
    byId('share-signature').hidden = isDaily;
    this.#name.value = own.name === YOU ? this.#preferences.current.signature : shownName(own.name);
    this.#write();
    openDialog('share');
  }

  #write(): void {
    this.#text.value = this.#message(makeName(this.#name.value)).join('\n');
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
