import { setText } from '../dom.js';
import type { Mirror } from '../generated/types.js';
import type { Client, GameMethods } from './game.js';
import type { Patcher } from './patcher.js';
import { elementAt } from './places.js';

/** Draws the client's state, through the client's own render. */
export class Painter {
  readonly #client: Client;
  readonly #original: GameMethods;
  readonly #patcher: Patcher | null;
  readonly #soundsAlert: boolean;
  readonly #stillness = matchMedia('(prefers-reduced-motion: reduce)');
  #painted: Mirror | null = null;

  /** There is a patcher only for a client whose drawing code we know. `soundsAlert` is whether our plans do. */
  constructor(client: Client, original: GameMethods, patcher: Patcher | null, soundsAlert: boolean) {
    this.#client = client;
    this.#original = original;
    this.#patcher = patcher;
    this.#soundsAlert = soundsAlert;
  }

  mayPatch({ hasUnknownRule }: Mirror): boolean {
    return this.#patcher !== null && !hasUnknownRule;
  }

  /** The client's own animation may have changed the cards, so the next patch is a full render. */
  distrustPage(): void {
    this.#painted = null;
  }

  render(mirror: Mirror | null): void {
    // These loops are on cards that the render throws away.
    this.#client.cards.stopAllInitialFlipPulses?.();
    this.#run();
    this.#patcher?.remember(mirror);
    this.#finish(mirror);
  }

  /** Gives the same page as `render`, with less work where it can. True if no pile has moved. */
  patch(mirror: Mirror, isRefit: boolean): boolean {
    const before = this.#painted;
    if (!this.#patcher || mirror.seating === null || mirror.seating !== before?.seating) {
      this.render(mirror);
      return false;
    }
    const isSteady = mirror.controls !== null && mirror.controls === before.controls;
    this.#patcher.patch(mirror, () => this.#run(), isSteady && !isRefit);
    this.#finish(mirror);
    return isSteady;
  }

  #run(): void {
    const { game, cards } = this.#client;
    // Plans bring the discard and sound the alert.
    game.skipNextDiscardFlip = true;
    if (this.#soundsAlert) game.finalTurnAnnounced = true;
    this.#original.renderGame();
    if (this.#stillness.matches) {
      cards.stopAllInitialFlipPulses?.();
      cards.stopTurnPulse?.();
    }
  }

  /** A render that we do not know keeps its own figures, unless one would give away the tally or miss the score. */
  #finish(mirror: Mirror | null): void {
    const { game } = this.#client;
    this.#painted = mirror;
    for (const { id: player, figure, isPlainCount } of mirror?.seats ?? []) {
      if (isPlainCount && !(mirror && this.mayPatch(mirror))) continue;
      const area = elementAt(game, { kind: 'area', player });
      setText(player === game.playerId ? game.yourScore : area?.querySelector('.opponent-showing'), figure);
    }
  }
}
