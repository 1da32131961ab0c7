import { portrait as portraitOf } from 'golf-director/table';
import { shownName } from './names.js';
import type { Seat } from './terms.js';

export const portrait = ({ name, isCpu }: Seat, seat: number): HTMLElement =>
  portraitOf({ name: shownName(name), isCpu }, seat);
