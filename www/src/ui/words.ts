import { formatPoints } from 'golf-director';
import * as say from '../generated/words.js';

/** For numbers, dates and lists. Our English is British, so the day comes first. */
let locale = 'en-GB';

export function formatFor(language: string): void {
  if (language !== 'en') locale = language;
}

/** A name in a right-to-left script must not reorder the sentence around it. */
export const isolated = (name: string): string => (/^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`);

export const listed = (items: string[]): string => new Intl.ListFormat(locale).format(items);
export const points = (count: number): string => say.figurePoints({ count, points: formatPoints(count) });
export const ordinal = (place: number): string => say.figurePlace({ place });

export const toTenths = (value: number): string =>
  (Math.round(value * 10) / 10 + 0).toLocaleString(locale, { minimumFractionDigits: 1 }).replace('-', '−');

export const dateInWords = (date: string, options?: { timeZone: string }): string =>
  new Date(date).toLocaleDateString(locale, { dateStyle: 'medium', ...options });
