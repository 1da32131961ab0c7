import { button, byId, make } from '../dom.js';
import * as say from '../generated/words.js';

export function withdrawNotice(topic: string): void {
  for (const notice of byId('notices').querySelectorAll('p')) if (notice.dataset.topic === topic) notice.remove();
}

/**
 * Stays until it is dismissed, or replaced by another on its topic. One that can stop being true is given a topic,
 * by which it is then withdrawn.
 */
export function showNotice(text: string, topic = text): void {
  withdrawNotice(topic);
  const dismiss = button(say.appDismiss(), () => notice.remove());
  const notice = make('p', { class: 'notice', 'data-topic': topic }, make('span', {}, text), dismiss);
  byId('notices').append(notice);
}

export const showError = (error: unknown, topic?: string): void =>
  showNotice(error instanceof Error ? error.message : `${error}`, topic);
