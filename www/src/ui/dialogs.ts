// One dialog is open at a time. Any that it displaced, or that came up meanwhile, waits its turn.
// The review is the package's own dialog, and lies over the one that it was opened from.

import { byId, setText } from '../dom.js';
import { closeOnBack } from './back-button.js';

/** The last is shown next. */
let waiting: HTMLDialogElement[] = [];
/** Closes the sheet that the table has open, if any. */
let closeSheet: (() => void) | undefined;
let followWithHistory = (): void => {};
let answer: ((isYes: boolean) => void) | undefined;

const allOpen = (): HTMLDialogElement[] => [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')];
const current = (): HTMLDialogElement | null => document.querySelector('main > dialog[open]');
const openReview = (): HTMLDialogElement | null => document.querySelector('.gd-review[open]');

/** All that is outside a modal dialog is inert, so the notices go wherever the player is. */
export function bringNotices(): void {
  const [notices, home] = [byId('notices'), current() ?? document.querySelector('golf-table') ?? byId('main')];
  if (notices.parentElement !== home) home.prepend(notices);
}

/** Closes whatever is open, to come back when the next dialog closes. */
function setDialogAside(): void {
  const open = current();
  if (!open) return;
  waiting.push(open);
  open.close();
}

/** For a dialog that the player has asked for. */
export function openDialog(id: string): void {
  const dialog = byId<HTMLDialogElement>(id);
  if (dialog.open) return;
  waiting = waiting.filter((other) => other !== dialog);
  // Only a link that is followed can come over a review, and that leads away from it.
  openReview()?.close();
  setDialogAside();
  dialog.showModal();
  bringNotices();
}

/** Back closes a sheet of the table's too. Call this with a way to close it as it opens, and with nothing after. */
export function followSheet(close: (() => void) | undefined): void {
  closeSheet = close;
  followWithHistory();
}

export function closeDialogs(): void {
  waiting = [];
  answer?.(false);
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  bringNotices();
}

export interface Question {
  title: string;
  text: string;
  yes: string;
  no: string;
  /** Yes destroys something. */
  isGrave: boolean;
}

/** The focus starts on No, so that a stray Enter is harmless. */
export function ask({ title, text, yes, no, isGrave }: Question): Promise<boolean> {
  answer?.(false);
  for (const [part, words] of Object.entries({ title, text, yes, no })) setText(byId(`question-${part}`), words);
  byId('question-yes').className = `button ${isGrave ? 'danger' : 'primary'}`;
  openDialog('question');
  return new Promise((resolve) => {
    answer = resolve;
  });
}

export function manageDialogs(): void {
  followWithHistory = closeOnBack({
    count: () => allOpen().length + waiting.length + Number(closeSheet !== undefined),
    closeTop: () => (allOpen().length > 0 ? (openReview() ?? current())?.close() : closeSheet?.()),
  });
  const onToggle = (): void => {
    if (allOpen().length === 0) waiting.pop()?.showModal();
    bringNotices();
    followWithHistory();
  };
  // A dialog has no event for its opening in every browser.
  new MutationObserver(onToggle).observe(document.body, { subtree: true, attributeFilter: ['open'] });
  const question = byId<HTMLDialogElement>('question');
  byId('question-yes').addEventListener('click', () => {
    question.close();
    answer?.(true);
  });
  question.addEventListener('close', () => question.open || waiting.includes(question) || answer?.(false));
  for (const opener of document.querySelectorAll<HTMLElement>('[data-opens]')) {
    opener.addEventListener('click', () => openDialog(opener.dataset.opens ?? ''));
  }
}
