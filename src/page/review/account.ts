import { make } from '../elements.js';
import { formatPoints } from '../engine/points.js';
import type { HoleReview } from '../generated/types.js';
import * as say from '../generated/words.js';
import { inTenths } from '../words/figures.js';
import { signed } from './figures.js';

/** A hole's figures as they are shown, where plus is good. The others add up to `lead`. */
export type Account = Record<'luck' | 'mistakes' | 'gifts' | 'rest' | 'lead', number>;

interface Term {
  key: keyof Account;
  name(): string;
  note(hole: HoleReview): string;
}

export const TERMS: Term[] = [
  { key: 'luck', name: say.reviewLuck, note: say.reviewLuckNote },
  { key: 'mistakes', name: say.reviewMistakes, note: say.reviewMistakesNote },
  { key: 'gifts', name: say.reviewGifts, note: ({ opponents }) => say.reviewGiftsNote({ opponents }) },
  { key: 'rest', name: say.reviewRest, note: say.reviewRestNote },
  { key: 'lead', name: say.reviewResult, note: scores },
];

const toTenths = (points: number): number => (Math.sign(points) * Math.round(Math.abs(points) * 10)) / 10;

function scores({ score, margin, opponents }: HoleReview): string {
  const mean = score + toTenths(margin);
  const theirs = Number.isInteger(mean) ? formatPoints(mean) : inTenths(mean).replace('-', '−');
  return say.reviewResultNote({ score: formatPoints(score), opponents, theirs });
}

/** The rest takes up the rounding, so that the figures still add up. */
export function accountOf(hole: HoleReview): Account {
  const [luck, mistakes] = [toTenths(hole.luck), toTenths(-hole.pointsLost)];
  const [gifts, lead] = [toTenths(hole.opponentsLost), toTenths(hole.margin)];
  return { luck, mistakes, gifts, rest: lead - luck - mistakes - gifts, lead };
}

/** How a hole's result came about, with what each figure means. */
export function account(hole: HoleReview): HTMLElement {
  const figures = accountOf(hole);
  const row = ({ key, name, note }: Term): HTMLElement =>
    make(
      'div',
      {},
      make('dt', {}, make('b', {}, name()), ' ', make('small', {}, note(hole))),
      make('dd', {}, signed(figures[key])),
    );
  return make('section', {}, make('h3', {}, say.reviewAccount()), make('dl', { class: 'account' }, ...TERMS.map(row)));
}
