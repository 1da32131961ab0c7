import type { Anime, CardAnimations } from '../engine/host.js';
import type { Sound } from '../generated/types.js';

/** The existing client's `window.cardAnimations`. */
export interface ClientCards extends Omit<CardAnimations, 'playSound'> {
  playSound(name: string): void;
  getDeckColor(): string | null;
  stopAllInitialFlipPulses(): void;
  stopTurnPulse(): void;
}

export interface ClientGlobals {
  cardAnimations?: ClientCards;
  drawAnimations?: ClientCards | null;
  anime?: Anime;
  TIMING?: Record<string, object | undefined> | undefined;
}

/** The client's nearest sound, where it has none of the same name. Null is silence. */
const STAND_INS: Partial<Record<Sound, string | null>> = {
  deal: 'card',
  slide: 'card',
  slap: null,
  'your-turn': null,
  'hole-end': null,
  win: 'success',
};

export function nearestClientSound(play: (name: string) => void): (sound: Sound) => void {
  return (sound) => {
    const name = STAND_INS[sound];
    if (name !== null) play(name ?? sound);
  };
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

/** The client's animations as a host's. */
export function adaptCards(cards: ClientCards, playSound: (sound: Sound) => void): CardAnimations {
  return {
    reusable: true,
    activeAnimations: cards.activeAnimations,
    createAnimCard: (...details) => cards.createAnimCard(...details),
    setCardContent: (...details) => cards.setCardContent(...details),
    pulseDiscard: (duration) => withDuration('feedback', 'discardLand', duration, () => cards.pulseDiscard(duration)),
    celebratePair: (top, bottom, duration) =>
      withDuration('celebration', 'pairDuration', duration, () => cards.celebratePair(top, bottom, duration)),
    playSound,
  };
}
