import { openReview, type Speaker, type Speed } from 'golf-director';
import { showError, withdrawNotice } from './notices.js';

/** The player's settings, which the replay follows too. */
export interface ReviewLook {
  speed: Speed;
  speaker: Speaker;
}

/** A record of null lets the player choose a file. */
export async function review(record: unknown, options: ReviewLook & { player?: string }): Promise<void> {
  const withdraw = (): void => withdrawNotice('review');
  withdraw();
  try {
    await openReview(await record, { motion: 'browser', ...options });
  } catch (error) {
    showError(error, 'review');
    // Its files could not be fetched.
    addEventListener('online', withdraw, { once: true });
  }
}
