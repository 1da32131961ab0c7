import type { CardAnimations, Rectangle } from '../engine/host.js';
import type { Card } from '../generated/types.js';
import { make } from '../replay/elements.js';

const SUITS = { hearts: '♥', diamonds: '♦', clubs: '♣', spades: '♠' };
const BACKS = ['red', 'blue', 'gold'];
/** Asks for a suit's letter form, where a phone would draw an emoji. */
const AS_TEXT = '\ufe0e';

export const backOf = (deckId: number): string => BACKS[deckId % BACKS.length] ?? 'red';

/** Draws a face, the colour of a back, or nothing. */
export function paint(face: HTMLElement, look: Card | string | null): void {
  const card = typeof look === 'string' ? null : look;
  const isJoker = card?.rank === '★';
  face.dataset.look = card ? (isJoker ? 'joker' : card.suit) : look ? `back ${look}` : 'none';
  face.dataset.rank = card?.rank ?? '';
  face.dataset.suit = card && !isJoker ? SUITS[card.suit] + AS_TEXT : '';
}

/** The cards that fly over the review's table. A review is silent, since a game may be sounding behind it. */
export class FlyingCards implements CardAnimations {
  readonly activeAnimations = new Map<string, { pause(): void }>();
  readonly #layer: HTMLElement;
  readonly #pile: HTMLElement;

  constructor(layer: HTMLElement, pile: HTMLElement) {
    this.#layer = layer;
    this.#pile = pile;
  }

  createAnimCard({ left, top, width, height }: Rectangle, showBack: boolean, deckColor: string | null): HTMLElement {
    const back = make('div', { class: 'face draw-anim-back' });
    paint(back, deckColor ?? backOf(0));
    const inner = make('div', { class: 'draw-anim-inner' }, make('div', { class: 'face draw-anim-front' }), back);
    const overlay = make('div', { class: 'draw-anim-card' }, inner);
    overlay.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px;--card:${width}px`;
    if (showBack) inner.style.transform = 'rotateY(180deg)';
    return this.#layer.appendChild(overlay);
  }

  setCardContent(overlay: HTMLElement, card: Card): void {
    const front = overlay.querySelector<HTMLElement>('.draw-anim-front');
    if (front) paint(front, card);
  }

  playSound(): void {}

  pulseDiscard(duration: number): void {
    this.#pile.animate({ transform: ['none', 'scale(1.07)', 'none'] }, { duration, easing: 'ease-in-out' });
  }

  celebratePair(top: HTMLElement, bottom: HTMLElement, duration: number): void {
    for (const card of [top, bottom]) {
      const glow = card.appendChild(make('span', { class: 'glow' }));
      glow.animate({ opacity: [0, 1, 0] }, duration).onfinish = () => glow.remove();
    }
  }
}
