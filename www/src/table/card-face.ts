import type { Card } from 'golf-director';
import { make } from '../dom.js';

export const BACKS = ['red', 'blue', 'gold'];

function svg(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** One large index and one large picture, so that it can be read at 30 pixels wide. */
function face({ rank, suit }: Card): SVGElement {
  const use = (id: string, x: number, y: number, width: number, height = width): SVGElement =>
    svg('use', { href: `#${id}`, x, y, width, height });
  const picture = 'JQK★'.includes(rank)
    ? [
        svg('rect', { class: 'panel', x: 10, y: 55, width: 80, height: 76, rx: 5 }),
        use(`court-${rank}`, 10, 55, 80, 76),
      ]
    : [use(suit, 16, 60, 68)];
  const index = svg(
    'text',
    rank === '10' ? { x: 5, y: 45, textLength: 54, lengthAdjust: 'spacingAndGlyphs' } : { x: 8, y: 45 },
    rank,
  );
  const corner = rank === '★' ? [] : [use(suit, 63, 13, 30)];
  const ink = rank === '★' ? 'joker' : suit;
  return svg(
    'svg',
    { class: `face ${ink}`, viewBox: '0 0 100 140', 'aria-hidden': 'true' },
    index,
    ...corner,
    ...picture,
  );
}

/** A face, the colour of a back, or nothing. */
export type Look = Card | string | null;

/** Redraws a card element if its look has changed. Badges inside it are left alone. */
export function paint(element: HTMLElement, look: Look): void {
  const key = look === null ? 'none' : typeof look === 'string' ? `back ${look}` : `${look.rank} ${look.suit}`;
  if (element.dataset.look === key) return;
  element.dataset.look = key;
  element.querySelector(':scope > .face')?.remove();
  if (typeof look === 'string') element.prepend(make('span', { class: `face back ${look}` }));
  else if (look) element.prepend(face(look));
}

export function cardElement(look: Look, className = 'card'): HTMLElement {
  const element = make('div', { class: className });
  paint(element, look);
  return element;
}

export const backOf = (deckId: number): string => BACKS[deckId % BACKS.length] ?? 'red';
