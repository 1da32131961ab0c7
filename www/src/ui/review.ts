import { openReview, type Speaker, type Speed } from 'golf-director';
import { button } from '../dom.js';
import * as say from '../generated/words.js';
import { showError, withdrawNotice } from './notices.js';
import { isolated } from './words.js';

export interface Reviewable {
  /** It may give a promise. */
  record(): unknown;
  people: { id: string; name: string }[];
  /** Where the review opens. */
  hole?: number;
}

/** The player's settings, which the replay follows too. */
export interface ReviewLook {
  speed: Speed;
  speaker: Speaker;
}

/** A record of null lets the player choose a file. */
export async function review(record: unknown, options: ReviewLook & { player?: string; hole?: number }): Promise<void> {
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

/** A button for each person at the table. */
export function reviewButtons({ record, people, hole }: Reviewable, look: ReviewLook): HTMLElement[] {
  return people.map(({ id: player, name }) =>
    button(people.length > 1 ? say.scorecardReviewOf({ name: isolated(name) }) : say.scorecardReview(), () =>
      review(record(), { ...look, player, ...(hole && { hole }) }),
    ),
  );
}
