// What the scorecard adds at the end of a game.

import { formatPoints } from 'golf-director';
import { make, prefersStillness } from '../dom.js';
import { comparison } from '../history/comparison.js';
import { shownName } from '../match/names.js';
import { portrait } from '../match/portrait.js';
import { peopleIn, type Result, type Standing, standings } from '../match/result.js';
import { ordinal } from '../ui/words.js';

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
