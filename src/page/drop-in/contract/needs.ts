/** All that the drop-in relies on in the existing client. The adapter, the command line and the docs read this. */

import type { Feature, Need } from './need.js';

export const KNOWN_CLIENT = 'golfgame 3.2.0';

const MOTION: Feature[] = ['deal', 'draw', 'swap', 'flip', 'reveal'];
const SCORING: Feature[] = ['patching', 'tooltips', 'swap-preview', 'pair-marker'];

type Details = Partial<Need>;
const ESSENTIAL: Details = { essential: true };
const neededBy = (...features: Feature[]): Details => ({ neededBy: features });

const row =
  (kind: Need['kind'], use: Need['use']) =>
  (name: string, details?: Details): Need => ({ name, kind, use, ...details });
const global = row('global', 'read');
const called = row('method', 'call');
const wrapped = row('method', 'wrap');
const read = row('field', 'read');
const written = row('field', 'write');
const element = row('element', 'read');
const markup = row('markup', 'read');
const style = row('style', 'read');

/** Patching gives the same page as the client's render only while this method is the one that we know. */
const drawing = (name: string, known: string, details?: Details): Need =>
  called(name, { known, ifChanged: 'slower', ...neededBy('patching'), ...details });

const replaced = (name: string, known: string, standIn: Feature, details?: Details): Need =>
  row('method', 'replace')(name, { known, standIn, ifChanged: 'lost', ...neededBy(standIn), ...details });

const bypassed = (name: string, known: string, standIn: Feature, ifChanged: Need['ifChanged'] = 'lost'): Need =>
  row('method', 'bypass')(name, { known, standIn, ifChanged });

export const NEEDS: readonly Need[] = [
  global('window.game', ESSENTIAL),
  global('window.cardAnimations', ESSENTIAL),
  global('window.anime', ESSENTIAL),
  global('window.drawAnimations', { use: 'write', ...neededBy('draw') }),

  // Messages and screens
  drawing('game.handleMessage', '4bb66e0a', { use: 'wrap', ...ESSENTIAL }),
  wrapped('game.send', ESSENTIAL),
  wrapped('game.showLobby', ESSENTIAL),
  wrapped('game.setStatus', neededBy('prompt', 'patching')),
  wrapped('game.showToast'),
  wrapped('game.showError', neededBy('recovery')),
  wrapped('game.showFinalResultsModal', neededBy('tidying', 'review-button')),
  wrapped('game.showKnockConfirmation', neededBy('dialogs')),
  wrapped('game.toggleSound'),
  wrapped('game.showScoresheetModal', neededBy('reveal', 'tally', 'scoresheet-lines', 'review-button')),
  called('game.dismissScoresheetModal', neededBy('tidying')),
  called('game.startScoresheetCountdown', neededBy('recovery')),
  drawing('game.hideDrawnCard', 'f6c5039d', neededBy('tidying')),
  called('game.showGameScreen', neededBy('recovery')),
  called('game.leaveRoom', neededBy('recovery')),

  // Drawing the table
  drawing('game.renderGame', 'f8f44ccb', { use: 'wrap', ...ESSENTIAL }),
  drawing('game.displayHeldCard', '3e11eff8', { use: 'wrap' }),
  drawing('game.renderCard', '12d51724'),
  drawing('game.updateScorePanel', '4430c428'),
  drawing('game.updateStandings', '81d33b4c'),
  drawing('game.getMyPlayerData', 'a4005d3e'),
  drawing('game.isMyTurn', '85831eb8'),
  drawing('game.isVisuallyMyTurn', '52416005'),
  drawing('game.calculateShowingScore', '9eb8a25b', { neededBy: SCORING }),
  drawing('game.calculateColumnScores', '890c9650'),
  drawing('game.getCardPointValue', '1110823c'),

  // Playing our plans
  called('cardAnimations.createAnimCard', { neededBy: MOTION }),
  called('cardAnimations.setCardContent', { neededBy: MOTION }),
  called('cardAnimations.celebratePair', neededBy('pair-glow')),
  called('cardAnimations.pulseDiscard'),
  called('cardAnimations.playSound', neededBy('sounds')),
  called('cardAnimations.stopAllInitialFlipPulses'),
  called('cardAnimations.stopTurnPulse'),

  // Methods that run again as soon as they are edited
  replaced('game.discardDrawn', 'c3072a36', 'swap', { ifChanged: 'runs', neededBy: [] }),
  replaced('game.countRemainingTurns', 'c2a6c751', 'final-turn', { ifChanged: 'runs', neededBy: [] }),
  replaced('game.renderPairIndicators', '66e859b9', 'pair-marker', { ifChanged: 'slower' }),
  replaced('game.updateCpuConsideringState', 'd579f955', 'thinking', { ifChanged: 'slower' }),
  replaced('game.playSound', '766a4de3', 'sounds', { ifChanged: 'yields' }),
  bypassed('game.playNoiseBurst', '81e426e0', 'sounds', 'yields'),
  replaced('game.bindCardTooltipEvents', '8a3076cd', 'tooltips', { ifChanged: 'yields' }),
  bypassed('game.scheduleTooltip', 'bdfd6ffc', 'tooltips', 'yields'),
  bypassed('game.showCardTooltip', '7d333c36', 'tooltips', 'yields'),
  bypassed('game.getCardSpecialNote', '9a4e7150', 'tooltips', 'yields'),
  bypassed('game.getCardPointValueForTooltip', 'b8b57d4c', 'tooltips', 'yields'),
  bypassed('game.hideCardTooltip', '30ec62a4', 'tooltips', 'yields'),

  // The client's own animations and badges
  replaced('game.triggerAnimationsForStateChange', '29309923', 'swap', ESSENTIAL),
  replaced('game.animateSwap', 'a2a34dcc', 'swap', ESSENTIAL),
  replaced('game.animateDeckToDiscardReturn', '2b79f912', 'swap', { neededBy: [] }),
  replaced('cardAnimations.animateHeldToDiscard', 'c08df9e8', 'swap', { neededBy: [] }),
  replaced('game.fireLocalFlipAnimation', 'c703b938', 'flip'),
  replaced('game.executeKnockEarly', '48dc4f7e', 'knock'),
  replaced('game.runDealAnimation', '0a6682a6', 'deal'),
  replaced('game.runRoundEndReveal', '52e8d07d', 'reveal', neededBy('reveal', 'tally')),
  replaced('game.markKnocker', '1f1d69f8', 'final-turn'),
  replaced('game.clearKnockerMark', 'cd7b3ff2', 'final-turn'),
  bypassed('game.animateOpponentInitialFlips', 'c7de4212', 'deal'),
  bypassed('cardAnimations.animateDealing', '9c90b395', 'deal'),
  bypassed('cardAnimations.getDealOrder', 'f1d6b9b6', 'deal'),
  bypassed('game.getCardSlotRect', 'e808aa41', 'deal'),
  bypassed('cardAnimations.animateDrawDeck', '46b21de4', 'draw'),
  bypassed('cardAnimations._animateDrawDeckCard', 'e5511c54', 'draw'),
  bypassed('cardAnimations.animateDrawDiscard', '2aa14099', 'draw'),
  bypassed('cardAnimations._animateDrawDiscardCard', 'b5a60340', 'draw'),
  bypassed('cardAnimations.startDrawPulse', '29abe600', 'draw'),
  bypassed('cardAnimations.getDeckRect', 'a74fbaa9', 'draw'),
  bypassed('cardAnimations.getDiscardRect', '21c58d7a', 'draw'),
  bypassed('cardAnimations.getHoldingRect', '6d1b4d88', 'draw'),
  bypassed('cardAnimations.getDeckColor', '7919967d', 'draw'),
  bypassed('game.updateSwapAnimation', '4481c8f0', 'swap'),
  bypassed('game.completeSwapAnimation', '942a96dc', 'swap'),
  bypassed('game.fireSwapAnimation', '6efe71be', 'swap'),
  bypassed('game.fireDiscardAnimation', 'ea327d84', 'swap'),
  bypassed('cardAnimations.animateUnifiedSwap', '5e7dfecd', 'swap'),
  bypassed('cardAnimations._runUnifiedSwap', '0f25bd4c', 'swap'),
  bypassed('cardAnimations._doArcSwap', '5f4f1d79', 'swap'),
  bypassed('cardAnimations.animateOpponentDiscard', '1ad4eccf', 'swap'),
  bypassed('cardAnimations._runOpponentDiscard', '06cf9fc3', 'swap'),
  bypassed('cardAnimations.createCardFromData', '429d896a', 'swap'),
  bypassed('cardAnimations.getEasing', '962173a7', 'swap'),
  bypassed('game.getElementRotation', 'f93feb6a', 'swap'),
  bypassed('game.swapCard', '37f95b3b', 'swap'),
  bypassed('game.updateDiscardPileDisplay', '831e2650', 'swap'),
  bypassed('game.pulseDiscardLand', '3d864cd2', 'swap'),
  bypassed('cardAnimations.animateInitialFlip', '770236d6', 'flip'),
  bypassed('cardAnimations.animateOpponentFlip', 'cec4c67a', 'flip'),
  bypassed('game.getRevealOrder', 'defa5858', 'reveal'),
  bypassed('game.getCardsToReveal', '6a3c6d8f', 'reveal'),
  bypassed('game.highlightPlayerArea', '4b72aa76', 'reveal'),
  bypassed('game.animateRevealFlip', 'cf3d00ae', 'reveal'),
  bypassed('game.checkForNewPairs', '5cab6515', 'pair-glow'),
  bypassed('game.firePairCelebration', '0bf8ee2b', 'pair-glow'),
  bypassed('game.isColumnPaired', '6d60e79e', 'pair-marker'),
  bypassed('game.getCardElements', 'c772ef85', 'pair-marker'),
  bypassed('game.showKnockBanner', '9ffff50f', 'knock'),
  bypassed('game.showCpuAction', '3c77031e', 'prompt'),
  bypassed('game.highlightRule', '2f1a8f15', 'rule-notices'),
  bypassed('game.trackDiscardHistory', '732db17a', 'discard-history'),
  bypassed('game.updateDiscardDepth', 'f27b0fd8', 'discard-history'),
  bypassed('cardAnimations.startOpponentThinking', '494768c6', 'thinking'),
  bypassed('cardAnimations.stopOpponentThinking', 'b45111e9', 'thinking'),
  bypassed('cardAnimations.startCpuThinking', '07680276', 'thinking'),
  bypassed('cardAnimations.stopCpuThinking', 'c7e97e50', 'thinking'),

  // State
  written('game.gameState', ESSENTIAL),
  written('game.drawnCard', ESSENTIAL),
  written('game.drawnFromDiscard'),
  written('game.waitingForFlip'),
  written('game.flipIsOptional', { spelt: '.flipIsOptional' }),
  written('game.locallyFlippedCards'),
  written('game.selectedCards'),
  written('game.skipNextDiscardFlip', { spelt: '.skipNextDiscardFlip' }),
  written('game.finalTurnAnnounced', { spelt: '.finalTurnAnnounced' }),
  written('game._intentionalClose', { spelt: '._intentionalClose', ...neededBy('tidying') }),
  written('cardAnimations.activeAnimations'),
  read('game.playerId', ESSENTIAL),
  read('game.currentPlayers'),
  read('game.isHost', neededBy('recovery')),
  read('game.ws', neededBy('recovery')),
  read('game.soundEnabled', neededBy('sounds')),

  // Elements
  element('game.gameScreen', ESSENTIAL),
  element('game.opponentsRow', ESSENTIAL),
  element('game.playerArea', ESSENTIAL),
  element('game.playerCards', ESSENTIAL),
  element('game.deck', ESSENTIAL),
  element('game.discard', ESSENTIAL),
  element('game.heldCardFloating', ESSENTIAL),
  element('game.discardBtn', neededBy('button-keys', 'patching')),
  element('game.skipFlipBtn', neededBy('button-keys')),
  element('game.knockEarlyBtn', neededBy('button-keys')),
  element('game.finalTurnBadge', neededBy('final-turn')),
  element('game.muteBtn', neededBy('speed-button', 'hint-button')),
  element('game.yourScore', neededBy('patching')),
  element('game.scoreTable', neededBy('patching')),
  element('game.lobbyError', neededBy('recovery')),

  // Ids and classes
  markup('.card-grid', ESSENTIAL),
  markup('[data-player-id]', { spelt: 'dataset.playerId', ...ESSENTIAL }),
  markup('.opponent-name', { spelt: 'opponent-name', ...neededBy('patching') }),
  markup('.opponent-showing', { spelt: 'opponent-showing', ...neededBy('patching') }),
  markup('.screen', neededBy('recovery')),
  markup('#scoresheet-modal', { spelt: 'scoresheet-modal', ...neededBy('scoresheet-lines', 'dialogs') }),
  markup('.scoresheet-content', { spelt: 'scoresheet-content', ...neededBy('review-button') }),
  markup('.ss-scores', { spelt: 'ss-scores', ...neededBy('scoresheet-lines') }),
  markup('#ss-next-btn', { spelt: 'ss-next-btn', ...neededBy('recovery') }),
  markup('.final-results-content', { spelt: 'final-results-content', ...neededBy('review-button') }),
  markup('.knock-confirm-modal', { spelt: 'knock-confirm-modal', ...neededBy('dialogs') }),
  markup('.knock-cancel', { spelt: 'knock-cancel', ...neededBy('dialogs') }),
  markup('#cpu-select-modal', neededBy('dialogs')),
  markup('#cancel-cpu-btn', neededBy('dialogs')),
  markup('#drawer-backdrop', neededBy('dialogs')),
  markup('.side-panel', neededBy('tidying')),
  markup('#game-screen', neededBy('styling')),
  markup('#deck', neededBy('styling')),
  markup('#discard', neededBy('styling')),
  markup('#discard-btn', neededBy('styling')),
  markup('#held-card-floating', neededBy('styling')),
  markup('#player-cards', neededBy('styling')),
  markup('.game-header', neededBy('styling')),
  markup('.status-message', neededBy('styling')),
  markup('.mobile-portrait', { spelt: 'mobile-portrait', ...neededBy('styling') }),
  style('.card', ESSENTIAL),
  style('.hidden', ESSENTIAL),
  style('.draw-anim-card', { neededBy: MOTION }),
  style('.draw-anim-inner', { neededBy: MOTION }),
  style('.draw-anim-front', { neededBy: MOTION }),
  style('.draw-anim-back', { neededBy: MOTION }),
  style('.paired', neededBy('styling')),
  style('.ss-bonus', neededBy('styling')),
  ...[
    '.game-layout',
    '.game-main',
    '.game-table',
    '.table-center',
    '.player-row',
    '.player-area',
    '.opponents-row',
    '.opponent-area',
    '.dealer-chip',
  ].map((name) => style(name, neededBy('styling'))),
];

/**
 * The hashes of the prompts that the known client puts in its status line, each without any player's name. Ours take
 * their place. Any other text is the maintainer's own, and is shown.
 */
export const KNOWN_PROMPTS: readonly string[] = [
  '4cf0d708',
  'f14663f5',
  'f9a7fbb7',
  '1d7b636d',
  '596a846c',
  '398387c1',
  '29f92771',
  'f8efcf2e',
  'c9f708bd',
  'c09005ca',
  'c760cd22',
  '8c2749b7',
  '153f7b0a',
  '6e0c504b',
  '64a08d99',
  '2471876c',
  'c1407a74',
  '8b2f317f',
];
