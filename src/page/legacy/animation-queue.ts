import type { Rectangle } from '../api/host.js';
import { wasm } from '../api/loader.js';
import { withPageTiming } from '../api/options.js';
import { adaptCards, type ClientGlobals } from '../drop-in/cards.js';
import type { Place } from '../generated/types.js';
import { Playback } from '../motion/playback.js';
import type { Movement } from './state-differ.js';

export type SlotLocator = (playerId: string, position: number) => Rectangle | null;
export type PileLocator = (location: 'deck' | 'discard' | 'holding') => Rectangle | null;

const report = (error: unknown): void => console.error('golf-director:', error);

/** For code written against `animation-queue.js`. It plays through the page's `cardAnimations` and `anime`. */
export class AnimationQueue {
  readonly #slotRect: SlotLocator;
  readonly #locationRect: PileLocator;
  readonly #playSound: (name: string) => void;
  #batches: { movements: Movement[]; onComplete: (() => void) | undefined }[] = [];
  #draining: Promise<void> | undefined;

  constructor(
    _cardManager: unknown,
    getSlotRect: SlotLocator,
    getLocationRect: PileLocator,
    playSound?: (name: string) => void,
  ) {
    this.#slotRect = getSlotRect;
    this.#locationRect = getLocationRect;
    this.#playSound = playSound ?? (() => undefined);
  }

  /** `onComplete` is called after the batch's last movement. The promise resolves when the queue is empty. */
  async enqueue(movements: readonly Movement[] | null | undefined, onComplete?: () => void): Promise<void> {
    if (!movements?.length) return onComplete?.();
    this.#batches.push({ movements: [...movements], onComplete });
    this.#draining ??= this.#drain();
    return this.#draining;
  }

  isAnimating(): boolean {
    return this.#draining !== undefined;
  }

  /** Drops what has not begun, with its callbacks. The movement that is playing ends as usual. */
  clear(): void {
    this.#batches = [];
  }

  async #drain(): Promise<void> {
    for (let batch = this.#batches[0]; batch; batch = this.#batches[0]) {
      const movement = batch.movements.shift();
      const isLast = batch.movements.length === 0;
      if (isLast) this.#batches.shift();
      await this.#play(movement).catch(report);
      try {
        if (isLast) batch.onComplete?.();
      } catch (error) {
        report(error);
      }
    }
    this.#draining = undefined;
  }

  async #play(movement: Movement | undefined): Promise<void> {
    const { cardAnimations, anime } = globalThis as ClientGlobals;
    const planned = wasm().planMovement(movement, (place: Place) => this.#locate(place), withPageTiming({}));
    if (!planned || !cardAnimations || !anime) return;
    const cards = adaptCards(cardAnimations, this.#playSound);
    const scenery = { cards, anime, element: () => null, deckColor: () => cardAnimations.getDeckColor() };
    await new Promise<void>((ended) => {
      const cancel = (): void => playback.finish();
      const playback = new Playback(planned, { scenery, cancel, report, ended });
      playback.start();
    });
  }

  #locate(place: Place): Rectangle | null {
    if (place.kind === 'slot') return this.#slotRect(place.player, place.position);
    return this.#locationRect(place.kind === 'deck' ? 'deck' : place.kind === 'pile' ? 'discard' : 'holding');
  }
}
