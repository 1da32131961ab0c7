import { make } from '../elements.js';
import type { Grade } from '../generated/types.js';
import * as say from '../generated/words.js';
import { inTenths } from '../words/figures.js';

export type Tone = Grade | 'lucky' | 'unlucky' | 'hinted';

/** Each has a sign of its own, so that none is told by its colour alone. */
const MARKS: Record<Tone, [sign: string, name: () => string]> = {
  best: ['★', say.gradeBest],
  good: ['✓', say.gradeGood],
  inaccuracy: ['?!', say.gradeInaccuracy],
  mistake: ['?', say.gradeMistake],
  blunder: ['??', say.gradeBlunder],
  lucky: ['▲', say.reviewLucky],
  unlucky: ['▼', say.reviewUnlucky],
  hinted: ['i', say.reviewHinted],
};

export const nameOf = (tone: Tone): string => MARKS[tone][1]();

export const badge = (tone: Tone): HTMLElement =>
  make('span', { class: `badge ${tone}`, 'aria-hidden': 'true', 'data-sign': MARKS[tone][0] });

/** To a tenth, with a true minus: "+2.5", "−3.0". */
export const signed = (points: number): string => inTenths(points, 'exceptZero').replace('-', '−');
