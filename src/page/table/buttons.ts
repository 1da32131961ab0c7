import { make, svg } from '../elements.js';

/** Strokes in a box of 24 by 24. */
const ICONS = {
  scores: 'M4 5h16v14H4zM4 10h16M10 5v14',
  moves: 'M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01',
  hint: 'M9.5 17.5h5M10.5 21h3M9.5 17.5C9.5 14 6 13.5 6 9a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8.5',
  normal: 'M9 6l6 6-6 6',
  fast: 'M5.5 6l6 6-6 6M12.5 6l6 6-6 6',
  instant: 'M13 3L5 14h6l-1 7 8-11h-6z',
};

type Attributes = Record<string, string>;

/** What a quiet button holds. Where there is no room for the label, only a screen reader gets it. */
export const iconAndLabel = (icon: keyof typeof ICONS, label: string): Element[] => [
  svg('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: ICONS[icon] })),
  make('span', {}, label),
];

export const quietButton = (id: string, content: Element[], attributes: Attributes = {}): HTMLElement =>
  make('button', { id, class: 'quiet', type: 'button', ...attributes }, ...content);

export const loudButton = (id: string, label: string, look = '', attributes: Attributes = {}): HTMLElement =>
  make('button', { id, class: `button ${look}`, type: 'button', ...attributes }, label);
