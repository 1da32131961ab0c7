// How the player did against whoever sent a challenge. There is nothing to say of any other game.

import { make } from '../dom.js';
import * as say from '../generated/words.js';
import { peopleIn, type Result, sum } from '../match/result.js';
import { isolated, points } from '../ui/words.js';
import { scoreGrid } from './score-grid.js';

function verdict(rival: string, own: number, theirs: number): string {
  if (own === theirs) return say.scorecardTie({ rival, points: points(own) });
  return (own < theirs ? say.scorecardBeat : say.scorecardLose)({ rival, points: points(Math.abs(own - theirs)) });
}

/** The verdict, and the scores of the player and the sender side by side. */
export function comparison(result: Result): HTMLElement[] {
  const [{ occasion, terms }, [own]] = [result, peopleIn(result)];
  if (occasion.kind !== 'challenge' || !own) return [];
  const { from, scores } = occasion;
  const rival = { name: from || say.scorecardFriendHeading(), scores, total: sum(scores) };
  const grid = scoreGrid([own, rival], terms.holes);
  grid.classList.add('comparison');
  const words = verdict(isolated(from) || say.scorecardFriend(), own.total, rival.total);
  return [make('p', { class: 'verdict' }, words), grid];
}
