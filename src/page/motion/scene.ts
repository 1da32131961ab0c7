import type { Anime, CardAnimations, Rectangle } from '../engine/host.js';
import type { Place } from '../generated/types.js';
import type { Layer } from './layer.js';

/** What a plan is played on: a host, with our defaults for all that it leaves out. */
export interface Scene {
  readonly cards: CardAnimations;
  readonly anime: Anime | undefined;
  readonly layer: Layer;
  element(place: Place): HTMLElement | null;
  rectangle(place: Place): Rectangle | null | undefined;
  deckColor(deckId: number): string | null;
}
