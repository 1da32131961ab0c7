import type { Card } from '../generated/types.js';
import { countRemainingTurns } from '../legacy/state-differ.js';
import type { StageCore } from '../stage/core.js';
import type { Cards, Game, GameMethods } from './game.js';

const nothing = (): void => undefined;

export interface ReplacementEvents {
  /** An opening card has begun to turn. */
  opening(position: number, card: Card): void;
  dealt(): void;
  /** The client scores by a rule that we do not know, so its own word on a card or a pair stands. */
  hasUnknownRule(): boolean;
}

/** The client's own animations and badges, which plans and parts stand in for. */
export function replacements(
  game: Game,
  original: GameMethods,
  stage: StageCore,
  events: ReplacementEvents,
): Partial<GameMethods> {
  return {
    animateSwap: (position) => game.send({ type: 'swap', position }),
    discardDrawn: () => game.drawnCard && game.send({ type: 'discard' }),
    executeKnockEarly: () => game.send({ type: 'knock_early' }),
    // Every other flip waits for the server to show the card.
    fireLocalFlipAnimation: (position, card) => {
      if (stage.board?.decision?.kind !== 'open' || !card.rank) return;
      stage.openEarly(position, card);
      events.opening(position, card);
    },
    runDealAnimation: events.dealt,
    runRoundEndReveal: (scores, rankings) => game.showScoresheetModal?.(scores, game.gameState, rankings),
    countRemainingTurns: () => countRemainingTurns(game.gameState),
    triggerAnimationsForStateChange: nothing,
    animateDeckToDiscardReturn: nothing,
    updateCpuConsideringState: nothing,
    markKnocker: nothing,
    clearKnockerMark: nothing,
    renderPairIndicators: () => events.hasUnknownRule() && original.renderPairIndicators?.(),
    ...(stage.has('tooltips') && {
      bindCardTooltipEvents: (...details) => events.hasUnknownRule() && original.bindCardTooltipEvents?.(...details),
    }),
  };
}

/** For an edited `discardDrawn`, which runs to its end at once. The plan then shows the card going. */
export const CARD_REPLACEMENTS: Cards = { animateHeldToDiscard: (_card, _from, landed) => landed?.() };
