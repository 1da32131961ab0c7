import { make } from '../elements.js';
import type { CardAnimations, Rectangle } from '../engine/host.js';
import type { Card, Sound } from '../generated/types.js';
import { swell } from '../motion/swell.js';
import { backOf, cardElement, paint } from './card-face.js';

/** The cards that fly over our own table: the primitives that plans are played through. */
export class FlyingCards implements CardAnimations {
  readonly activeAnimations = new Map<string, { pause(): void }>();
  readonly reusable = true;
  readonly playSound: (sound: Sound) => void;
  readonly #layer: HTMLElement;
  readonly #pile: HTMLElement;

  constructor(layer: HTMLElement, pile: HTMLElement, playSound: (sound: Sound) => void) {
    this.#layer = layer;
    this.#pile = pile;
    this.playSound = playSound;
  }

  createAnimCard({ left, top, width, height }: Rectangle, showBack: boolean, deckColor: string | null): HTMLElement {
    const sides = [cardElement(null, 'draw-anim-front'), cardElement(deckColor ?? backOf(0), 'draw-anim-back')];
    const inner = make('div', { class: 'draw-anim-inner' }, ...sides);
    const overlay = make('div', { class: 'draw-anim-card' }, inner);
    overlay.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    if (showBack) inner.style.transform = 'rotateY(180deg)';
    return this.#layer.appendChild(overlay);
  }

  setCardContent(overlay: HTMLElement, card: Card): void {
    const front = overlay.querySelector<HTMLElement>('.draw-anim-front');
    if (front) paint(front, card);
  }

  pulseDiscard(duration: number): void {
    swell(this.#pile, 1.07, duration);
  }

  celebratePair(top: HTMLElement, bottom: HTMLElement, duration: number): void {
    this.playSound('pair');
    for (const card of [top, bottom]) {
      const glow = card.appendChild(make('span', { class: 'pair-glow' }));
      glow.animate({ opacity: [0, 1, 0] }, { duration, easing: 'ease-in-out' }).onfinish = () => glow.remove();
      swell(card, 1.05, duration);
    }
  }

  /** Ends whatever is playing. The table then shows the newest state. */
  cancelAll(): void {
    for (const animation of [...this.activeAnimations.values()]) animation.pause();
  }
}
