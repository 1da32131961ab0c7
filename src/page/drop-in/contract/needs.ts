/** What the drop-in looks at in the existing client. The drop-in, `check` and the docs all read this. */

import type { Part } from '../../generated/types.js';

export const KNOWN_CLIENT = 'golfgame 3.2.0';

/** One of the parts that have a switch, or redrawing only the cards that a move has changed. */
export type Feature = Part | 'patching';

export interface Need {
  /** A member such as `game.renderGame`, a global such as `window.game`, or a selector. */
  name: string;
  /** An element is a field that holds one. */
  kind: 'global' | 'method' | 'field' | 'element' | 'markup';
  /** What is off without it. With no list, the drop-in cannot start. */
  neededBy?: readonly Feature[];
  /** Markup does not exist until play begins. This text shows it in the game's code. */
  spelt?: string;
}

const essential = (kind: Need['kind'], ...names: string[]): Need[] => names.map((name) => ({ name, kind }));

export const NEEDS: readonly Need[] = [
  ...essential('global', 'window.game', 'window.cardAnimations'),
  ...essential('method', 'game.handleMessage', 'game.send', 'game.showLobby', 'game.renderGame'),
  ...essential('method', 'game.triggerAnimationsForStateChange', 'game.animateSwap'),
  ...essential('field', 'game.gameState', 'game.drawnCard', 'game.playerId'),
  ...essential('element', 'game.gameScreen', 'game.opponentsRow', 'game.playerArea', 'game.playerCards'),
  ...essential('element', 'game.deck', 'game.discard', 'game.heldCardFloating'),
  { name: '.card-grid', kind: 'markup', spelt: 'card-grid' },
  { name: '[data-player-id]', kind: 'markup', spelt: 'dataset.playerId' },

  { name: 'window.drawAnimations', kind: 'global', neededBy: ['draw'] },
  { name: 'game.runDealAnimation', kind: 'method', neededBy: ['deal'] },
  { name: 'game.fireLocalFlipAnimation', kind: 'method', neededBy: ['flip'] },
  { name: 'game.executeKnockEarly', kind: 'method', neededBy: ['knock'] },
  { name: 'game.markKnocker', kind: 'method', neededBy: ['final-turn'] },
  { name: 'game.runRoundEndReveal', kind: 'method', neededBy: ['reveal', 'tally'] },
  { name: 'game.showScoresheetModal', kind: 'method', neededBy: ['reveal', 'tally'] },
  { name: 'game.playSound', kind: 'method', neededBy: ['sounds'] },
  { name: 'game.soundEnabled', kind: 'field', neededBy: ['sounds'] },
  { name: 'game.setStatus', kind: 'method', neededBy: ['patching'] },
  { name: 'cardAnimations.createAnimCard', kind: 'method', neededBy: [] },
  { name: 'cardAnimations.setCardContent', kind: 'method', neededBy: [] },
];

/** The fingerprints of methods as we know them, by their names. */
export type Known = Readonly<Record<string, string>>;

const SHARED: Known = { 'cardAnimations.getEasing': 'e2d9effa' };

/** While one of its methods differs, a feature of ours gives way to the client's own code. */
export const GIVES_WAY = {
  deal: {
    'cardAnimations.animateDealing': 'd869acc2',
    'cardAnimations.getDealOrder': '022306f7',
    ...SHARED,
  },
  draw: {
    'cardAnimations.animateDrawDeck': 'd99ac49a',
    'cardAnimations._animateDrawDeckCard': 'ff317db3',
    'cardAnimations.animateDrawDiscard': '7e5850b3',
    'cardAnimations._animateDrawDiscardCard': '048972cc',
    'cardAnimations.startDrawPulse': 'f4d5aa38',
    ...SHARED,
  },
  swap: {
    'cardAnimations.animateUnifiedSwap': '7e19b21d',
    'cardAnimations._runUnifiedSwap': '7bd5d137',
    'cardAnimations._doArcSwap': '2479088d',
    'cardAnimations.animateHeldToDiscard': '103bb700',
    'cardAnimations.animateOpponentDiscard': '126f3621',
    'cardAnimations._runOpponentDiscard': '16e699fc',
    'cardAnimations.createCardFromData': '2a9acb32',
    ...SHARED,
  },
  flip: {
    'cardAnimations.animateInitialFlip': '5cd34545',
    'cardAnimations.animateOpponentFlip': '65c9ebee',
    ...SHARED,
  },
  thinking: {
    'cardAnimations.startOpponentThinking': '421c7cab',
    'cardAnimations.stopOpponentThinking': '1ecfdc56',
    'cardAnimations.startCpuThinking': '12cf8fec',
    'cardAnimations.stopCpuThinking': '2059552f',
  },
  tooltips: {
    'game.bindCardTooltipEvents': '9d7a6205',
    'game.scheduleTooltip': '86439fe0',
    'game.showCardTooltip': 'f4d6b225',
    'game.getCardSpecialNote': '800a4e12',
  },
  'pair-marker': { 'game.renderPairIndicators': '9daa5236' },
  patching: {
    'game.handleMessage': '6476dfbc',
    'game.renderGame': '223f73a3',
    'game.renderCard': '2517fe8e',
    'game.displayHeldCard': '73c4dc78',
    'game.hideDrawnCard': '33722d09',
    'game.updateScorePanel': '432fe333',
    'game.updateStandings': '98f90b45',
    'game.getMyPlayerData': 'fbfaf7fb',
    'game.isMyTurn': 'b6bc161c',
    'game.isVisuallyMyTurn': '180881a4',
    'game.calculateShowingScore': 'f7eb4c7f',
    'game.calculateColumnScores': '504d8f24',
    'game.getCardPointValue': '74856083',
  },
} satisfies Partial<Record<Feature, Known>>;

/** As we know them, these give the boxes of the elements that we measure anyway. */
export const RECTANGLES: Known = {
  'cardAnimations.getDeckRect': 'e5e6e8f0',
  'cardAnimations.getDiscardRect': 'f210e89b',
  'cardAnimations.getHoldingRect': '5a28c238',
};

/** As we know it, this only sends the move and animates it, so it need not run. */
export const DISCARDING: Known = { 'game.discardDrawn': 'a2d0c640' };

/** The branches of `playSound`. A sound whose branch is new or has changed is the client's to play. */
export const KNOWN_SOUNDS: Known = {
  click: '58598757',
  card: '0f4626d4',
  success: '5f7f7403',
  flip: '9cb9d025',
  shuffle: '7a246afa',
  reject: 'f3a97664',
  alert: '20fdc2dd',
  pair: '394c9230',
  'draw-deck': '5fec4afe',
  'draw-discard': '41fe22b3',
  knock: 'c9638c62',
};

/** All the texts that the client puts in its status line. Ours take their place only while they are these. */
export const KNOWN_STATUSES = 'e4c8cfc8';
