import { make } from '../elements.js';
import styles from './portrait.css';

const FACES = ['Diego', 'Kenji', 'Marcus', 'Maya', 'Priya', 'River', 'Sage', 'Sofia'];
const COLOURS = ['#ecd294', '#9fd4ff', '#ffb3a7', '#c6e88f', '#d9bfff', '#ffc078'];

/** A style that gives an element its seat's colour. */
export const colourOf = (seat: number): string => `--seat:${COLOURS[seat % COLOURS.length]}`;

/** Someone at the table. */
export interface Sitter {
  name: string;
  isCpu: boolean;
}

/** A CPU's face, or an initial in the colour of the seat. A name always stands beside it. */
export function portraitOf({ name, isCpu }: Sitter, seat: number): HTMLElement {
  const [[initial = ''], face] = [name, isCpu ? FACES.indexOf(name) : -1];
  const look =
    face < 0 ? { 'data-initial': initial.toUpperCase(), style: colourOf(seat) } : { style: `--face:${face}` };
  return make('span', { class: 'portrait', 'aria-hidden': 'true', ...look });
}

const FRAME = ':host{display:inline-block;container-type:inline-size}.portrait{--size:100cqw}';

/** The same for a lobby. It brings its own styles, and is as wide as the page makes it. */
export function portrait(player: Sitter, seat: number): HTMLElement {
  const frame = make('span', { class: 'portrait', 'aria-hidden': 'true' });
  frame.attachShadow({ mode: 'open' }).append(make('style', {}, FRAME, styles), portraitOf(player, seat));
  return frame;
}
