import { make } from '../elements.js';
import type { Grade } from '../generated/types.js';

const TENTHS = new Intl.NumberFormat('en', {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: 'exceptZero',
});

/** To a tenth, with a true minus: "+2.5", "−3.0". */
export const signed = (points: number): string => TENTHS.format(points).replace('-', '−');

export const points = (amount: number): string => `${amount.toFixed(1)} points`;

export const GRADES: Record<Grade, string> = {
  best: 'Best',
  good: 'Good',
  inaccuracy: 'Inaccuracy',
  mistake: 'Mistake',
  blunder: 'Blunder',
};

export const isSound = ({ grade }: { grade: Grade }): boolean => grade === 'best' || grade === 'good';

/** Each has a sign of its own, so that none is told by its colour alone. */
const SIGNS = { best: '★', good: '✓', inaccuracy: '?!', mistake: '?', blunder: '??', lucky: '▲', unlucky: '▼' };

export type Tone = keyof typeof SIGNS;

export const badge = (tone: Tone): HTMLElement =>
  make('span', { class: `badge ${tone}`, 'aria-hidden': 'true', 'data-sign': SIGNS[tone] });
