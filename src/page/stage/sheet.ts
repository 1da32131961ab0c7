import { type Content, make } from '../elements.js';
import * as say from '../generated/words.js';
import { shortcutOf } from './shortcut.js';

/** Opens words that are too long for the strip. A tap, Escape or C closes it. Gives a function that takes it away. */
export function openSheet(screen: HTMLElement, name: string, content: Content[], closed: () => void): () => void {
  const close = make('button', { type: 'button' }, say.stageDismiss());
  const sheet = make('dialog', { class: 'gd-sheet', 'aria-label': name }, ...content, close);
  const remove = (): void => {
    sheet.onclose = null;
    // Closing gives the focus back.
    sheet.close();
    sheet.remove();
  };
  const end = (): void => {
    remove();
    closed();
  };
  sheet.onclick = sheet.onclose = end;
  sheet.onkeydown = (event) => {
    if (shortcutOf(event) !== 'c' || event.repeat || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    end();
  };
  screen.appendChild(sheet).showModal();
  // The focus is on the button, which may be below the fold.
  sheet.scrollTop = 0;
  return remove;
}
