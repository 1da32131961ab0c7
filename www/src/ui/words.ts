import { formatPoints } from 'golf-director';
import { withoutUnsafe } from '../lobby/names.js';

const LIST = new Intl.ListFormat('en');
const PLACES = ['1st', '2nd', '3rd'];

export const listed = (items: string[]): string => LIST.format(items);
export const counted = (count: number, noun: string): string =>
  `${formatPoints(count)} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
export const ordinal = (place: number): string => PLACES[place - 1] ?? `${place}th`;
export const toTenths = (value: number): string => (Math.round(value * 10) / 10 + 0).toFixed(1).replace('-', '−');

/** A name in a right-to-left script must not reorder the sentence around it. */
export const isolated = (name: string): string => (/^[ -~]*$/.test(name) ? name : `\u2068${withoutUnsafe(name)}\u2069`);
