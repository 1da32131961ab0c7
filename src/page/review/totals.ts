import { button, type Content, make } from '../elements.js';
import type { Grade, HoleReview, Review, ReviewTotals } from '../generated/types.js';
import * as say from '../generated/words.js';
import { badge, GRADES, signed } from './figures.js';

type Account = Pick<ReviewTotals, 'expected' | 'luck' | 'pointsLost' | 'margin'>;

const TERMS: [name: () => string, of: (account: Account) => number][] = [
  [say.reviewExpected, ({ expected }) => expected],
  [say.reviewLuck, ({ luck }) => luck],
  [say.reviewMistakes, ({ pointsLost }) => -pointsLost],
  [say.reviewResult, ({ margin }) => margin],
];

const toTenths = (points: number): number => (Math.sign(points) * Math.round(Math.abs(points) * 10)) / 10;

/** The figures as they are shown. What was expected takes up the rounding, so that the row still adds up. */
function rounded(exact: Account): Account {
  const [luck, pointsLost, margin] = [toTenths(exact.luck), toTenths(exact.pointsLost), toTenths(exact.margin)];
  return { expected: margin - luck + pointsLost, luck, pointsLost, margin };
}

/** Of the rows as they are shown, so that the columns add up too. */
function sumOf(rows: Account[]): Account {
  const sum = (key: keyof Account): number => rows.reduce((total, row) => total + row[key], 0);
  return { expected: sum('expected'), luck: sum('luck'), pointsLost: sum('pointsLost'), margin: sum('margin') };
}

/** How a hole's result came about. The first three add up to the last. */
export function account(hole: HoleReview): HTMLElement {
  const shown = rounded(hole);
  const terms = TERMS.map(([name, of]) => make('div', {}, make('dt', {}, name()), make('dd', {}, signed(of(shown)))));
  return make('dl', { class: 'account' }, ...terms);
}

/** The whole game: its sentence, its grades, and a row for each hole, which leads to it. */
export function totals({ holes, totals: game }: Review, shown: number, go: (hole: number) => void): HTMLElement {
  const row = (name: Content, figures: Account): HTMLElement =>
    make('tr', {}, make('th', { scope: 'row' }, name), ...TERMS.map(([, of]) => make('td', {}, signed(of(figures)))));
  const link = (hole: number): HTMLElement =>
    button(
      { 'aria-label': say.reviewHoleNumber({ hole }), 'aria-current': `${hole === shown}` },
      () => go(hole),
      `${hole}`,
    );
  const headings = [say.reviewHole(), ...TERMS.map(([name]) => name())].map((name) =>
    make('th', { scope: 'col' }, name),
  );
  const table = make(
    'table',
    {},
    make('thead', {}, make('tr', {}, ...headings)),
    make('tbody', {}, ...holes.map((hole) => row(link(hole.hole), rounded(hole)))),
    make('tfoot', {}, row(say.reviewAllHoles(), sumOf(holes.map(rounded)))),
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
