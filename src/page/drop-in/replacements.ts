import { countRemainingTurns } from '../engine/state-differ.js';
import type { Card, Part } from '../generated/types.js';
import type { StageCore } from '../stage/core.js';
import { DISCARDING } from './contract/needs.js';
import type { Fit } from './fit.js';
import type { Client, GameMethods } from './game.js';
import { override } from './override.js';

const nothing = (): void => undefined;

export interface ReplacementEvents {
  /** An opening card has begun to turn. */
  opening(position: number, card: Card): void;
  dealt(): void;
  /** The client scores by a rule that we do not know, so its own word on a card or a pair stands. */
  hasUnknownRule(): boolean;
}

/** In place of the client's sequencing, which the queue does, and of its badges, for as long as those parts are ours. */
export function replacements(
  { game, cards }: Client,
  original: GameMethods,
  stage: StageCore,
  fit: Fit,
  events: ReplacementEvents,
): Partial<GameMethods> {
  const whileOurs = (part: Part, members: Partial<GameMethods>) => stage.has(part) && members;
  // An edited method runs to its end at once. The queue then shows the card going.
  const discardAsEdited = (): void => {
    const undo = override(cards, { animateHeldToDiscard: (_card, _from, landed) => landed?.() });
    try {
      original.discardDrawn?.();
    } finally {
      undo();
    }
  };
  return {
    animateSwap: (position) => game.send({ type: 'swap', position }),
    discardDrawn: fit.hasEdited(DISCARDING) ? discardAsEdited : () => game.drawnCard && game.send({ type: 'discard' }),
    executeKnockEarly: () => game.send({ type: 'knock_early' }),
    // Every other flip waits for the server to show the card.
    fireLocalFlipAnimation: (position, card) => {
      if (stage.board?.decision?.kind !== 'open' || !card.rank) return;
      stage.openEarly(position, card);
      events.opening(position, card);
    },
    runDealAnimation: events.dealt,
    countRemainingTurns: () => countRemainingTurns(game.gameState),
    triggerAnimationsForStateChange: nothing,
    animateDeckToDiscardReturn: nothing,
    updateCpuConsideringState: nothing,
    ...whileOurs('reveal', {
      runRoundEndReveal: (scores, rankings) => game.showScoresheetModal?.(scores, game.gameState, rankings),
    }),
    ...whileOurs('final-turn', { markKnocker: nothing, clearKnockerMark: nothing }),
    ...whileOurs('pair-marker', {
      renderPairIndicators: () => events.hasUnknownRule() && original.renderPairIndicators?.(),
    }),
    ...whileOurs('tooltips', {
      bindCardTooltipEvents: (...details) => events.hasUnknownRule() && original.bindCardTooltipEvents?.(...details),
    }),
  };
}
