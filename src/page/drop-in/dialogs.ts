/** The client's dialogs only cover the table. Here they also own the keyboard, and end when their reason does. */

import { isForAnotherLayer, setAttributes, setText } from '../dom.js';
import * as say from '../generated/words.js';

const KNOCK = '.knock-confirm-modal';
/** The client names each of its dialogs a modal. On a phone, its side panels open as drawers. */
const DIALOGS = 'body > [class*="modal"], .modal, [aria-modal="true"], .drawer-open';
const CLOSERS = '.knock-cancel, #cancel-cpu-btn, .modal-close-btn';
const CONTROLS = ':is(button, input, select, textarea):enabled, a[href], [tabindex="0"]';

const shown = (selector: string, root: ParentNode = document): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>(selector)].filter((element) => element.getClientRects().length > 0);

/** Presses the client's own control. The results have none, since they end by going on. */
function dismiss(dialog: Element): void {
  const closer = dialog.matches('.drawer-open')
    ? document.getElementById('drawer-backdrop')
    : shown(CLOSERS, dialog)[0];
  closer?.click();
}

function keepFocusIn(dialog: Element, event: KeyboardEvent): void {
  const stops = shown(CONTROLS, dialog);
  if (event.shiftKey) stops.reverse();
  if (dialog.contains(event.target as Node) && event.target !== stops.at(-1)) return;
  event.preventDefault();
  stops[0]?.focus();
}

export function giveKeysToDialogs(screen: Element, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    const dialog = shown(DIALOGS).at(-1);
    if (!dialog || isForAnotherLayer(event, screen) || event.ctrlKey || event.metaKey || event.altKey) return;
    const { key = '', target } = event;
    const isInside = dialog.contains(target as Node);
    const isTyping = isInside && (target as Element).closest('input, textarea, select, [contenteditable]');
    const isShortcut = key.length === 1 && key !== ' ' && !isTyping;
    if (key === 'Escape') dismiss(dialog);
    else if (key === 'Tab') keepFocusIn(dialog, event);
    // The table passes over a key whose default has been prevented.
    else if (isShortcut || (!isInside && /^(Enter| |Arrow\w+)$/.test(key))) event.preventDefault();
  };
  window.addEventListener('keydown', onKey, { capture: true, signal });
}

/** Opens the client's knock confirmation once, with the focus on its safe answer. */
export function askToKnock(open: () => void, isLastTurn: boolean): void {
  if (document.querySelector(KNOCK)) return;
  const opener = document.activeElement as HTMLElement | null;
  open();
  const dialog = document.querySelector(KNOCK);
  if (!dialog) return;
  // The client's words promise the others a turn.
  if (isLastTurn) setText(dialog.querySelector('p'), say.dropInLastKnock());
  setAttributes(dialog, {
    role: 'alertdialog',
    'aria-modal': 'true',
    'aria-label': dialog.querySelector('h3, p')?.textContent ?? '',
  });
  dialog.querySelector<HTMLElement>('.knock-cancel')?.focus();
  dialog.addEventListener('click', () => dialog.isConnected || opener?.focus());
}

export function withdrawKnock(): void {
  document.querySelector(KNOCK)?.remove();
}

/** For when the viewer is no longer in a room. */
export function closeRoomDialogs(): void {
  withdrawKnock();
  shown('#cpu-select-modal').forEach(dismiss);
}
