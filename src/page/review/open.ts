import { motionOf } from '../engine/options.js';
import * as say from '../generated/words.js';
import type { ReviewScreenOptions } from './options.js';

/**
 * Loads the review screen and opens it, as a modal dialog. With a null record, it offers to open a file.
 * It rejects if the screen cannot be loaded. What is wrong with a record is said in the dialog.
 */
export async function openReview(record: unknown, options: ReviewScreenOptions = {}): Promise<HTMLDialogElement> {
  if (motionOf(options, !!options.anime) === 'anime' && typeof options.anime !== 'function')
    throw new TypeError('options.anime: expected the function of anime.js');
  // A plain import, so that a bundler finds the file and makes a chunk of it.
  const screen = await import('../review/main.js').catch((cause: unknown) => {
    throw new Error(say.reviewNotLoaded(), { cause });
  });
  return screen.openReview(record, options);
}
