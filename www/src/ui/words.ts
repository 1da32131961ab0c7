import { formatPoints } from 'golf-director';
import { wordsLocale } from '../../../src/page/words/translator.js';
import * as say from '../generated/words.js';

export { isolated } from '../../../src/page/words/isolated.js';

export const listed = (items: string[]): string => new Intl.ListFormat(wordsLocale()).format(items);
export const points = (count: number): string => say.figurePoints({ count, points: formatPoints(count) });
export const ordinal = (place: number): string => say.figurePlace({ place });

export const toTenths = (value: number): string =>
  (Math.round(value * 10) / 10 + 0).toLocaleString(wordsLocale(), { minimumFractionDigits: 1 }).replace('-', '−');

/** Our English is British, so the day comes first. */
export const dateInWords = (date: string, options?: { timeZone: string }): string =>
  new Date(date).toLocaleDateString(wordsLocale() === 'en' ? 'en-GB' : wordsLocale(), {
    dateStyle: 'medium',
    ...options,
  });
