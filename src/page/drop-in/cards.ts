import type { ClientCards } from '../legacy/client-cards.js';
import type { Cards } from './game.js';

const nothing = (): void => undefined;

/** The client's animations, with nothing in place of any that it lacks. The parts that need those are off. */
export function withFallbacks(cards: Cards): ClientCards {
  const fallbacks = {
    activeAnimations: new Map(),
    createAnimCard: () => document.createElement('div'),
    setCardContent: nothing,
    playSound: nothing,
    pulseDiscard: nothing,
    celebratePair: nothing,
  };
  return new Proxy(cards, {
    get: (_, name) => {
      const member: unknown = Reflect.get(cards, name) ?? Reflect.get(fallbacks, name);
      return typeof member === 'function' ? member.bind(cards) : member;
    },
  }) as ClientCards;
}
