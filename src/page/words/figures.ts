import { wordsLocale } from './translator.js';

/** To a tenth, in the page's language. */
export const inTenths = (points: number, signDisplay: 'auto' | 'exceptZero' = 'auto'): string =>
  points.toLocaleString(wordsLocale(), { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay });
