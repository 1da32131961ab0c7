import { button, byId, make } from '../dom.js';

/** Stays until it is dismissed. The same words are never shown twice at once. */
export function showNotice(text: string): void {
  const notices = byId('notices');
  for (const words of notices.querySelectorAll('span')) if (words.textContent === text) words.parentElement?.remove();
  const dismiss = button('Dismiss', () => notice.remove());
  const notice = make('p', { class: 'notice' }, make('span', {}, text), dismiss);
  notices.append(notice);
}

export const showError = (error: unknown): void => showNotice(error instanceof Error ? error.message : `${error}`);
