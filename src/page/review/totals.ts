import { button, type Content, make } from '../elements.js';
import type { Grade, Review } from '../generated/types.js';
import * as say from '../generated/words.js';
import { type Account, accountOf, TERMS } from './account.js';
import { badge, GRADES, signed } from './figures.js';

/** The whole game: its sentence, its grades, and a row for each hole, which leads to it. */
export function totals({ holes, totals: game }: Review, shown: number, go: (hole: number) => void): HTMLElement {
  // The last row adds up the others as they are shown.
  const row = (name: Content, accounts: Account[]): HTMLElement => {
    const sums = TERMS.map(({ key }) => accounts.reduce((sum, account) => sum + account[key], 0));
    return make('tr', {}, make('th', { scope: 'row' }, name), ...sums.map((sum) => make('td', {}, signed(sum))));
  };
  const link = (hole: number): HTMLElement =>
    button(
      { 'aria-label': say.reviewHoleNumber({ hole }), 'aria-current': `${hole === shown}` },
      () => go(hole),
      `${hole}`,
    );
  const headings = [say.reviewHole(), ...TERMS.map(({ name }) => name())].map((name) =>
    make('th', { scope: 'col' }, name),
  );
  const table = make(
    'table',
    {},
    make('thead', {}, make('tr', {}, ...headings)),
    make('tbody', {}, ...holes.map((hole) => row(link(hole.hole), [accountOf(hole)]))),
    make('tfoot', {}, row(say.reviewAllHoles(), holes.map(accountOf))),
  );
  const grades = (Object.keys(GRADES) as Grade[]).map((grade) =>
    make('li', {}, badge(grade), `${GRADES[grade]()} `, make('b', {}, `${game.grades[grade]}`)),
  );
  return make(
    'section',
    { class: 'totals' },
    make('h3', {}, say.reviewGame()),
    make('p', {}, game.summary),
    make('ul', { class: 'grades', 'aria-label': say.reviewGrades() }, ...grades),
    make('div', { class: 'sideways' }, table),
  );
}
