/** Which parts the client plays by itself, and how each is called from our queue. */

import { PART_NAMES } from '../generated/facts.js';
import type { GolfEvent, Part } from '../generated/types.js';
import type { StageCore } from '../stage/core.js';
import type { Decorator, PartContext } from '../stage/part.js';
import { type ClientKind, playThroughClient } from './client-steps.js';
import type { Fit } from './fit.js';
import type { Client, Game } from './game.js';

/** The kinds of move in each part that the client has an animation for. */
const MOVES: Partial<Record<Part, ClientKind[]>> = {
  deal: ['deal'],
  draw: ['draw'],
  swap: ['swap', 'discard'],
  flip: ['flip'],
  reveal: ['reveal'],
};

/** The stage goes on timing these for the client, so they are never switched off in it. */
const TIMED: readonly Part[] = ['deal', 'draw', 'swap', 'flip', 'reveal', 'pair-glow', 'thinking', 'sounds'];

export class HandBack {
  /** For the stage. */
  readonly without: readonly Part[];
  readonly #client: Client;
  readonly #clients: readonly Part[];

  /** `named` are the parts in `data-without`. */
  constructor(client: Client, fit: Fit, named: readonly Part[]) {
    // The client reveals a hand with its flips.
    const isEdited = (part: Part): boolean => fit.givesWay(part === 'reveal' ? 'flip' : part);
    this.#client = client;
    this.#clients = [...new Set([...named, ...PART_NAMES.filter((part) => isEdited(part) || fit.isLost(part))])];
    this.without = this.#clients.filter((part) => !TIMED.includes(part) || fit.isLost(part));
  }

  /** Whether this part is left to the client. */
  has(part: Part): boolean {
    return this.#clients.includes(part);
  }

  /** `disturbed` is called after a step that may have changed the client's elements. */
  connect(stage: StageCore, disturbed: () => void): void {
    const { game } = this.#client;
    for (const kind of this.#clients.flatMap((part) => MOVES[part] ?? []))
      stage.perform(kind, (step) => playThroughClient(this.#client, step, disturbed));
    // The client has no animation for this.
    if (this.has('draw')) stage.perform('reshuffle', () => undefined);
    if (this.has('pair-glow'))
      stage.perform('pair', ({ move: { player, column } }) => game.firePairCelebration?.(player, column, column + 3));
    if (this.has('knock') || this.has('discard-history'))
      stage.addEventListener('move', (event) => this.#follow(game, (event as CustomEvent<GolfEvent>).detail));
  }

  /** In place of our part `thinking`. A render replaces the element that a loop is on, so this follows each one. */
  readonly thinking = ({ host }: PartContext): Decorator => {
    const { game, cards } = this.#client;
    const stillness = matchMedia('(prefers-reduced-motion: reduce)');
    let glowing: HTMLElement | null = null;
    return (board) => {
      const thinker = board?.held || stillness.matches ? null : board?.thinking;
      const area = thinker ? host.element({ kind: 'area', player: thinker.player }) : null;
      if (area !== glowing) {
        if (glowing) cards.stopOpponentThinking?.(glowing);
        if (area) cards.startOpponentThinking?.(area);
        cards[thinker?.showsFace ? 'startCpuThinking' : 'stopCpuThinking']?.(game.discard);
        // Both of those end the pile's pulse wherever it has got to.
        game.discard.style.transform = '';
      }
      glowing = area;
      return [];
    };
  };

  #follow(game: Game, event: GolfEvent): void {
    if (event.type === 'knock' && this.has('knock')) {
      const knocker = game.gameState?.players.find(({ id }) => id === event.player && id !== game.playerId);
      if (knocker || event.early) game.showKnockBanner?.(knocker?.name);
    }
    const discarded = event.type === 'swap' ? event.discarded : event.type === 'discard' && event.card;
    if (discarded && this.has('discard-history')) game.trackDiscardHistory?.(discarded);
  }
}
