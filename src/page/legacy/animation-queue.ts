import { Engine } from '../engine/engine.js';
import type { Rectangle } from '../engine/host.js';
import type { Place, Plan } from '../generated/types.js';
import { Clock } from '../motion/clock.js';
import { Overlays } from '../motion/overlays.js';
import { Playback } from '../motion/playback.js';
import { adaptCards, type ClientGlobals, nearestClientSound } from './client-cards.js';
import type { Movement } from './state-differ.js';

export type SlotLocator = (playerId: string, position: number) => Rectangle | null;
export type PileLocator = (location: 'deck' | 'discard' | 'holding') => Rectangle | null;

const report = (error: unknown): void => console.error('golf-director:', error);

function attempt(action: (() => unknown) | undefined): void {
  try {
    action?.();
  } catch (error) {
    report(error);
  }
}

/** For code written against `animation-queue.js`. It plays through the page's `cardAnimations` and `anime`. */
export class AnimationQueue {
  readonly #slotRect: SlotLocator;
  readonly #locationRect: PileLocator;
  readonly #playSound: (name: string) => void;
  /** It lasts while there is something to play, since the old class had nothing to free. */
  #engine: Engine | undefined;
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
    this.#engine ??= new Engine();
    for (const [index, movement] of movements.entries()) {
      const then = index === movements.length - 1 ? onComplete : undefined;
      attempt(() => this.#engine?.wasm.queueMovement(movement, then));
    }
    this.#draining ??= this.#drain(this.#engine);
    return this.#draining;
  }

  isAnimating(): boolean {
    return this.#draining !== undefined;
  }

  /** Drops what has not begun, with its callbacks. The movement that is playing ends as usual. */
  clear(): void {
    this.#engine?.wasm.dropWaiting();
  }

  async #drain({ wasm: director }: Engine): Promise<void> {
    for (;;) {
      const callbacks: (() => void)[] = [];
      const step = director.next((place: Place) => this.#locate(place), performance.now(), callbacks);
      if (!step) break;
      await this.#play(step.plan);
      callbacks.forEach(attempt);
    }
    director.free();
    this.#engine = this.#draining = undefined;
  }

  async #play(plan: Plan): Promise<void> {
    const { cardAnimations, anime } = globalThis as ClientGlobals;
    if (!cardAnimations || !anime) return;
    const cards = adaptCards(cardAnimations, nearestClientSound(this.#playSound));
    const host = { cards, anime, element: () => null, deckColor: () => cardAnimations.getDeckColor() };
    await new Promise<void>((ended) => {
      const cancel = (): void => playback.finish();
      const playback = new Playback(plan, {
        host,
        overlays: new Overlays(host),
        clock: new Clock(),
        motion: 'anime',
        cancel,
        report,
        ended,
      });
      playback.start();
    });
  }

  #locate(place: Place): Rectangle | null {
    if (place.kind === 'slot') return this.#slotRect(place.player, place.position);
    return this.#locationRect(place.kind === 'deck' ? 'deck' : place.kind === 'pile' ? 'discard' : 'holding');
  }
}
