import { make } from '../elements.js';
import styles from './portrait.css';

const FACES = ['Diego', 'Kenji', 'Marcus', 'Maya', 'Priya', 'River', 'Sage', 'Sofia'];

/** Someone at the table. */
export interface Sitter {
  name: string;
  isCpu: boolean;
}

/** A CPU's face, or an initial in the colour of the seat. A name always stands beside it. */
export function portraitOf({ name, isCpu }: Sitter, seat: number): HTMLElement {
  const [initial = ''] = name;
  const look =
    isCpu && FACES.includes(name) ? { 'data-face': name.toLowerCase() } : { 'data-initial': initial.toUpperCase() };
  return make('span', { class: `portrait seat-${seat}`, 'aria-hidden': 'true', ...look });
}

const FRAME = ':host{display:inline-block;container-type:inline-size}.portrait{--size:100cqw}';

/** The same for a lobby. It brings its own styles, and is as wide as the page makes it. */
export function portrait(player: Sitter, seat: number): HTMLElement {
  const frame = make('span', { class: 'portrait', 'aria-hidden': 'true' });
  frame.attachShadow({ mode: 'open' }).append(make('style', {}, FRAME, styles), portraitOf(player, seat));
  return frame;
}
