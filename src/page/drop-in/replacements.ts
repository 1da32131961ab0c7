import { setText } from '../dom.js';
import { countRemainingTurns } from '../legacy/state-differ.js';
import type { StageCore } from '../stage/core.js';
import type { Game, GameMethods } from './game.js';
import { completeScoresheet } from './scoresheet.js';

const nothing = (): void => undefined;

/** The client's own animations and badges, which plans and parts stand in for. Its moves are left only to send. */
export function replacements(
  game: Game,
  original: GameMethods,
  stage: StageCore,
  onResults: (panel: Element) => void,
): Partial<GameMethods> {
  const showResults = (selector: string): void => {
    const panel = document.querySelector(selector);
    if (!panel) return;
    onResults(panel);
    // Someone who plays by keyboard would otherwise have to tab through the whole table to reach it.
    if (game.gameScreen.querySelector(':focus-visible')) panel.querySelector<HTMLElement>('button:enabled')?.focus();
  };
  return {
    animateSwap: (position) => game.send({ type: 'swap', position }),
    discardDrawn: () => game.drawnCard && game.send({ type: 'discard' }),
    cancelDraw: () => game.drawnCard && game.send({ type: 'cancel_draw' }),
    knockEarly: () => {
      if (!document.querySelector('.knock-confirm-modal')) original.knockEarly();
      document.querySelector<HTMLElement>('.knock-cancel')?.focus();
      // The client's words promise the others a turn.
      if (stage.board?.finalTurn)
        setText(document.querySelector('.knock-confirm-modal p'), 'This ends your last turn.');
    },
    executeKnockEarly: () => game.send({ type: 'knock_early' }),
    // Every other flip waits for the server to show the card.
    fireLocalFlipAnimation: (position, card) => {
      if (stage.board?.decision?.kind === 'open' && card.rank) stage.openEarly(position, card);
    },
    runDealAnimation: () => game.renderGame(),
    runRoundEndReveal: (scores, rankings) => {
      game.showScoresheetModal(scores, game.gameState, rankings);
      if (stage.board) completeScoresheet(stage.board);
      showResults('.scoresheet-content');
    },
    showFinalResultsModal: (...details) => {
      original.showFinalResultsModal(...details);
      showResults('.final-results-content');
    },
    countRemainingTurns: () => countRemainingTurns(game.gameState),
    triggerAnimationsForStateChange: nothing,
    updateCpuConsideringState: nothing,
    renderPairIndicators: nothing,
    markKnocker: nothing,
    clearKnockerMark: nothing,
    ...(stage.has('tooltips') && { bindCardTooltipEvents: nothing }),
  };
}
