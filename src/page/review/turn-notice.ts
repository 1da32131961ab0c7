import { button, make } from '../elements.js';
import * as say from '../generated/words.js';
import type { LiveGame } from './over-game.js';

/** Says when the game behind the dialog is waiting for the player. */
export function turnNotice(game: LiveGame, dialog: HTMLDialogElement): HTMLElement {
  const notice = make('div', { class: 'turn', role: 'alert' });
  const check = (): void => {
    const isTheirTurn = Boolean(game.board?.decision);
    if (isTheirTurn === notice.hasChildNodes()) return;
    const back = button({}, () => dialog.close(), say.reviewBack());
    notice.replaceChildren(...(isTheirTurn ? [make('strong', {}, say.reviewYourTurn()), back] : []));
  };
  // The host draws each new board. What changes in the dialog's shadow root is not seen here.
  const observer = new MutationObserver(check);
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  dialog.addEventListener('close', () => observer.disconnect());
  check();
  return notice;
}
