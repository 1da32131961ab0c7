import { make } from '../elements.js';
import type { Card } from '../generated/types.js';
import { faceMarkup } from './card-art.js';

const BACKS = ['red', 'blue', 'gold'];

/** A face, the colour of a back, or nothing. */
export type Look = Card | string | null;

/** Each look is drawn once, and copied from then on. */
const originals = new Map<string, HTMLElement>();

function draw(look: Card | string): HTMLElement {
  if (typeof look === 'string') return make('span', { class: `face back ${look}` });
  const face = make('span', { class: `face ${look.rank === '★' ? 'joker' : look.suit}`, 'aria-hidden': 'true' });
  face.innerHTML = faceMarkup(look);
  return face;
}

/** Redraws a card element if its look has changed, and gives the new face. Badges inside it are left alone. */
export function paint(element: HTMLElement, look: Look): HTMLElement | undefined {
  const key = look === null ? 'none' : typeof look === 'string' ? `back ${look}` : `${look.rank} ${look.suit}`;
  if (element.dataset.look === key) return undefined;
  element.dataset.look = key;
  element.querySelector(':scope > .face')?.remove();
  if (look === null) return undefined;
  const original = originals.get(key) ?? draw(look);
  originals.set(key, original);
  const face = original.cloneNode(true) as HTMLElement;
  element.prepend(face);
  return face;
}

export function cardElement(look: Look, className = 'card'): HTMLElement {
  const element = make('div', { class: className });
  paint(element, look);
  return element;
}

/** An empty place for a card. It is a button if the viewer may ever press it. */
export const cardPlace = (isPressable: boolean, attributes: Record<string, string> = {}): HTMLElement =>
  isPressable
    ? make('button', { class: 'card', type: 'button', ...attributes })
    : make('div', { class: 'card', ...attributes });

export const backOf = (deckId: number): string => BACKS[deckId % BACKS.length] ?? 'red';
