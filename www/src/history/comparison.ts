// How the player did against whoever sent a challenge. There is nothing to say of any other game.

import { make } from '../dom.js';
import * as say from '../generated/words.js';
import { peopleIn, type Result, sum } from '../match/result.js';
import { isolated, points } from '../ui/words.js';
import { scoreGrid } from './score-grid.js';

export function verdict(result: Result): string {
  const [{ occasion }, [own]] = [result, peopleIn(result)];
  if (occasion.kind !== 'challenge' || !own) return '';
  const [rival, lead] = [isolated(occasion.from) || say.scorecardFriend(), sum(occasion.scores) - own.total];
  if (lead === 0) return say.scorecardTie({ rival, points: points(own.total) });
  return (lead > 0 ? say.scorecardBeat : say.scorecardLose)({ rival, points: points(Math.abs(lead)) });
}

/** The verdict, and the scores of the player and the sender side by side. */
export function comparison(result: Result): HTMLElement[] {
  const [{ occasion, terms }, [own]] = [result, peopleIn(result)];
  if (occasion.kind !== 'challenge' || !own) return [];
  const rival = {
    name: occasion.from || say.scorecardFriendHeading(),
    scores: occasion.scores,
    total: sum(occasion.scores),
  };
  const grid = scoreGrid([own, rival], terms.holes);
  grid.classList.add('comparison');
  return [make('p', { class: 'verdict' }, verdict(result)), grid];
}
