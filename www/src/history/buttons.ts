// What can be done with a finished game.

import { button } from '../dom.js';
import * as say from '../generated/words.js';
import { shownName } from '../match/names.js';
import { peopleIn, type Result } from '../match/result.js';
import type { ShareDialog } from '../share/dialog.js';
import { type ReviewLook, review } from '../ui/review.js';
import { isolated } from '../ui/words.js';
import type { FinishedGames } from './finished-games.js';

/** Only one person's game can be sent on: whoever gets it plays from that seat. */
export function shareButtons(result: Result, games: FinishedGames, share: ShareDialog): HTMLElement[] {
  if (peopleIn(result).length > 1) return [];
  const open = async (): Promise<void> => {
    const game = (await games.tries(result)).tries.find(({ id }) => id === result.id);
    if (game) share.open(game);
  };
  return [button(result.occasion.kind === 'daily' ? say.shareResult() : say.shareChallenge(), open)];
}

/** One for each person who played. */
export function reviewButtons(result: Result, games: FinishedGames, look: ReviewLook): HTMLElement[] {
  return peopleIn(result).map(({ id: player, name }, _, { length }) =>
    button(length > 1 ? say.scorecardReviewOf({ name: isolated(shownName(name)) }) : say.scorecardReview(), () =>
      review(games.record(result.id), { ...look, player }),
    ),
  );
}
