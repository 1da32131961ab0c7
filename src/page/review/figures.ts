import { make } from '../elements.js';
import type { Grade } from '../generated/types.js';
import * as say from '../generated/words.js';
import { inTenths } from '../words/figures.js';

/** To a tenth, with a true minus: "+2.5", "−3.0". */
export const signed = (points: number): string => inTenths(points, 'exceptZero').replace('-', '−');

export const points = (amount: number): string => say.reviewPoints({ points: inTenths(amount) });

export const GRADES: Record<Grade, () => string> = {
  best: say.gradeBest,
  good: say.gradeGood,
  inaccuracy: say.gradeInaccuracy,
  mistake: say.gradeMistake,
  blunder: say.gradeBlunder,
};

export const isSound = ({ grade }: { grade: Grade }): boolean => grade === 'best' || grade === 'good';

/** Each has a sign of its own, so that none is told by its colour alone. */
const SIGNS = {
  best: '★',
  good: '✓',
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
  lucky: '▲',
  unlucky: '▼',
  hinted: 'i',
};

export type Tone = keyof typeof SIGNS;

export const badge = (tone: Tone): HTMLElement =>
  make('span', { class: `badge ${tone}`, 'aria-hidden': 'true', 'data-sign': SIGNS[tone] });
