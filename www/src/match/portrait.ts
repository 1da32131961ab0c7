import { make } from '../dom.js';
import { shownName } from './names.js';
import type { Seat } from './terms.js';

const FACES = import.meta.glob<string>('../../art/faces/*.svg', { eager: true, import: 'default' });

/** A CPU's face, or a person's initial in the colour of their seat. A name always stands beside it. */
export function portrait({ name, isCpu }: Seat, seat: number): HTMLElement {
  const src = isCpu && FACES[`../../art/faces/${name.toLowerCase()}.svg`];
  if (src) return make('img', { class: 'portrait', src, alt: '', draggable: 'false' });
  const [initial = ''] = shownName(name);
  return make('span', { class: `portrait seat-${seat}`, 'aria-hidden': 'true', 'data-initial': initial.toUpperCase() });
}
