import { formatPoints, wordsLocale } from 'golf-director';
import * as say from '../generated/words.js';

export { isolated } from 'golf-director';

/** Our English is British, so the day comes first. */
const locale = (): string => (wordsLocale() === 'en' ? 'en-GB' : wordsLocale());

export const listed = (items: string[]): string => new Intl.ListFormat(locale()).format(items);
export const points = (count: number): string => say.figurePoints({ count, points: formatPoints(count) });
export const ordinal = (place: number): string => say.figurePlace({ place });

export const toTenths = (value: number): string =>
  (Math.round(value * 10) / 10 + 0).toLocaleString(locale(), { minimumFractionDigits: 1 }).replace('-', '−');

export const dateInWords = (date: string, options?: { timeZone: string }): string =>
  new Date(date).toLocaleDateString(locale(), { dateStyle: 'medium', ...options });
