import type { Anime, CardAnimations, Rectangle } from '../engine/host.js';
import type { Card, Sound } from '../generated/types.js';
import type { WireCard, WireState } from './game.js';
import { ifPresent } from './override.js';

type Done = () => void;

interface SwapOptions {
  rotation: number;
  wasHandFaceDown: boolean;
  onStart(): void;
  onComplete: Done;
}

interface Members extends Omit<CardAnimations, 'playSound'> {
  playSound(name: string): void;
  cleanup(): void;
  getDeckRect(): Rectangle | null;
  getDiscardRect(): Rectangle | null;
  getHoldingRect(): Rectangle | null;
  animateDealing(state: WireState | null, slot: (player: string, position: number) => unknown, done: Done): unknown;
  animateDrawDeck(card: WireCard, done: Done): unknown;
  animateDrawDiscard(card: WireCard, done: Done): unknown;
  animateUnifiedSwap(old: WireCard, held: WireCard, slot: unknown, from: unknown, options: SwapOptions): unknown;
  animateHeldToDiscard(card: WireCard, from: unknown, done?: Done): unknown;
  animateOpponentDiscard(card: WireCard, done: Done): unknown;
  animateInitialFlip(element: HTMLElement, card: WireCard, done: Done): unknown;
  animateOpponentFlip(element: HTMLElement, card: WireCard, rotation: number): unknown;
  startOpponentThinking(area: HTMLElement): void;
  stopOpponentThinking(area: HTMLElement): void;
  startCpuThinking(pile: HTMLElement): void;
  stopCpuThinking(pile: HTMLElement): void;
  stopAllInitialFlipPulses(): void;
  stopTurnPulse(): void;
}

/** The existing client's `window.cardAnimations`, any member of which its maintainer may take away. */
export type ClientCards = Partial<Members>;

export interface ClientGlobals {
  cardAnimations?: ClientCards;
  drawAnimations?: ClientCards | null;
  anime?: Anime;
  TIMING?: Record<string, Record<string, unknown> | undefined> | undefined;
}

/** The client's effects take no duration. They read it from `TIMING`, so that holds ours while one of them starts. */
function withDuration(group: string, key: string, duration: number, start: () => void): void {
  const page = globalThis as ClientGlobals;
  const { TIMING } = page;
  // The client takes 0 for a missing value.
  page.TIMING = { ...TIMING, [group]: { ...TIMING?.[group], [key]: Math.max(duration, 1) } };
  try {
    start();
  } finally {
    page.TIMING = TIMING;
  }
}

/** The client's animations as a host's. The stage has its own for any that the client lacks. */
export function adaptCards(cards: ClientCards, playSound: (sound: Sound) => void): Partial<CardAnimations> {
  const all = cards as Members;
  const overlays = {
    reusable: true,
    createAnimCard: (box: Rectangle, isBack: boolean, color: string | null) => all.createAnimCard(box, isBack, color),
    setCardContent: (overlay: HTMLElement, card: Card) => all.setCardContent(overlay, card),
  };
  const effects: Pick<CardAnimations, 'pulseDiscard' | 'celebratePair'> = {
    pulseDiscard: (duration) => withDuration('feedback', 'discardLand', duration, () => all.pulseDiscard(duration)),
    celebratePair: (top, bottom, duration) =>
      withDuration('celebration', 'pairDuration', duration, () => all.celebratePair(top, bottom, duration)),
  };
  return {
    ...(cards.createAnimCard && cards.setCardContent && overlays),
    ...(cards.activeAnimations && { activeAnimations: cards.activeAnimations }),
    ...ifPresent(cards, effects),
    playSound,
  };
}
