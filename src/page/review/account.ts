import { button, type Content, make } from '../elements.js';
import type { Review, ShownAccount } from '../generated/types.js';
import * as say from '../generated/words.js';
import { badge, nameOf, signed } from './marks.js';

type Term = [key: keyof ShownAccount, name: () => string, note: () => string];

const TERMS: Term[] = [
  ['edge', say.reviewEdge, say.reviewEdgeNote],
  ['cards', say.reviewLuck, say.reviewLuckNote],
  ['opponents', say.reviewTheirMoves, say.reviewTheirMovesNote],
  ['own', say.reviewOwnMoves, say.reviewOwnMovesNote],
  ['unread', say.reviewNotRead, say.reviewNotReadNote],
  ['lead', say.reviewResult, say.reviewLeadNote],
];

const termsOf = (accounts: ShownAccount[]): Term[] =>
  TERMS.filter(([key]) => key !== 'unread' || accounts.some(({ unread }) => unread !== 0));

/** How a hole's result came about, with what each figure means. */
export function account(tenths: ShownAccount): HTMLElement {
  const rows = termsOf([tenths]).map(([key, name, note]) => {
    const term = make('dt', {}, make('b', {}, name()), ' ', make('small', {}, note()));
    return make('div', {}, term, make('dd', {}, signed(tenths[key] / 10)));
  });
  return make('section', {}, make('h3', {}, say.reviewAccount()), make('dl', { class: 'account' }, ...rows));
}

/** The whole game: its sentence, its grades, and a row for each hole, which leads to it. */
export function totals({ holes, totals: game }: Review, shown: number, go: (hole: number) => void): HTMLElement {
  const terms = termsOf(holes.map((hole) => hole.account));
  const row = (name: Content, tenths: ShownAccount): HTMLElement => {
    const cells = terms.map(([key]) => make('td', {}, signed(tenths[key] / 10)));
    return make('tr', {}, make('th', { scope: 'row' }, name), ...cells);
  };
  const link = (hole: number): HTMLElement => {
    const attributes = { 'aria-label': say.reviewHoleNumber({ hole }), 'aria-current': `${hole === shown}` };
    return button(attributes, () => go(hole), `${hole}`);
  };
  const headings = [say.reviewHole(), ...terms.map(([, name]) => name())];
  const table = make(
    'table',
    {},
    make('thead', {}, make('tr', {}, ...headings.map((name) => make('th', { scope: 'col' }, name)))),
    make('tbody', {}, ...holes.map((hole) => row(link(hole.hole), hole.account))),
    make('tfoot', {}, row(say.reviewAllHoles(), game.account)),
  );
  const grades = game.grades.map(([grade, count]) =>
    make('li', {}, badge(grade), `${nameOf(grade)} `, make('b', {}, `${count}`)),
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
