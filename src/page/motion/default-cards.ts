/** Flying cards, for a host that has none of its own. */

import { create, ornament, setFace } from '../dom.js';
import type { CardAnimations, Host } from '../engine/host.js';
import type { Card } from '../generated/types.js';
import type { Layer } from './layer.js';
import { swell } from './swell.js';

const BACKS = ['red', 'blue', 'gold'] as const;

export const defaultDeckColor = (deckId: number): string => BACKS[deckId % BACKS.length] ?? BACKS[0];

function paintPlainly(side: HTMLElement, look: Card | string): void {
  side.classList.add('gd-plain-side');
  if (typeof look === 'string') side.style.backgroundColor = look;
  else setFace(side, look);
}

/** The host's `cards`, with ours for each member that it lacks. The host's are looked up as they are called. */
export function cardsOf(host: Host, layer: Layer): CardAnimations {
  const given = host.cards ?? {};
  const paint = host.paint?.bind(host) ?? paintPlainly;
  const playSound: CardAnimations['playSound'] = (sound) => given.playSound?.(sound);
  return {
    activeAnimations: given.activeAnimations ?? new Map(),
    reusable: given.reusable ?? !given.createAnimCard,
    playSound,
    createAnimCard(rectangle, showBack, deckColor) {
      if (given.createAnimCard) return given.createAnimCard(rectangle, showBack, deckColor);
      const [card, inner, back] = [create('draw-anim-card'), create('draw-anim-inner'), create('draw-anim-back')];
      paint(back, deckColor ?? BACKS[0]);
      card.appendChild(inner).append(create('draw-anim-front'), back);
      return layer.element.appendChild(card);
    },
    setCardContent(overlay, card) {
      if (given.setCardContent) return given.setCardContent(overlay, card);
      const front = overlay.querySelector<HTMLElement>('.draw-anim-front');
      if (front) paint(front, card);
    },
    pulseDiscard(duration) {
      if (given.pulseDiscard) return given.pulseDiscard(duration);
      const pile = host.element({ kind: 'pile' });
      if (pile) swell(pile, 1.07, duration);
    },
    celebratePair(top, bottom, duration) {
      if (given.celebratePair) return given.celebratePair(top, bottom, duration);
      playSound('pair');
      for (const card of [top, bottom]) {
        const glow = card.appendChild(ornament('gd-pair-glow'));
        glow.animate({ opacity: [0, 1, 0] }, { duration, easing: 'ease-in-out' }).onfinish = () => glow.remove();
        swell(card, 1.05, duration);
      }
    },
  };
}
