// What the scorecard adds at the end of a game.

import { formatPoints } from 'golf-director';
import { make, prefersStillness } from '../dom.js';
import * as say from '../generated/words.js';
import { peopleIn, type Result, type Standing, standings, sum } from '../history/result.js';
import { shownName } from '../lobby/names.js';
import { portrait } from '../ui/portrait.js';
import { isolated, ordinal, points } from '../ui/words.js';
import { scoreGrid } from './score-grid.js';

const CONFETTI = 36;

function podium(result: Result): HTMLElement {
  const step = (standing: Standing): HTMLElement =>
    make(
      'li',
      { class: `place-${standing.place}` },
      portrait(standing, standing.seat),
      make('bdi', {}, shownName(standing.name)),
      make('span', { class: 'step' }, make('b', {}, formatPoints(standing.total)), ' ', ordinal(standing.place)),
    );
  const ranked = standings(result).sort((a, b) => a.place - b.place);
  return make('ol', { class: 'podium' }, ...ranked.slice(0, 3).map(step));
}

/** How the player did against whoever sent the challenge. Nothing, for any other game. */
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

export const finale = (result: Result): HTMLElement[] => [podium(result), ...comparison(result)];

/** For a person's win. It takes itself away. */
export function confetti(result: Result): HTMLElement[] {
  if (prefersStillness() || !peopleIn(result).some(({ isWinner }) => isWinner)) return [];
  const piece = (): HTMLElement =>
    make('i', { style: `--across:${Math.random()};--drift:${Math.random() - 0.5};--lag:${Math.random()}` });
  const shower = make('div', { class: 'confetti', 'aria-hidden': 'true' }, ...Array.from({ length: CONFETTI }, piece));
  shower.addEventListener('animationend', ({ target }) => {
    (target as Element).remove();
    if (!shower.firstChild) shower.remove();
  });
  return [shower];
}
