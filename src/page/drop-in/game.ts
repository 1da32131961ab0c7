/** What we know of the existing client's `window.game`, at version 3.2.0. */

import type { Anime } from '../engine/host.js';
import type { Card } from '../generated/types.js';
import type { ClientCards, ClientGlobals } from '../legacy/client-cards.js';

export type WireCard = Partial<Card> & { face_up: boolean };

export interface WirePlayer {
  id: string;
  cards: WireCard[];
  all_face_up?: boolean;
}

export interface WireState {
  players: WirePlayer[];
  deck_colors?: string[];
  [field: string]: unknown;
}

export interface GameMethods {
  handleMessage(message: unknown): void;
  send(message: object): void;
  renderGame(): void;
  setStatus(text: string, kind?: string): void;
  showLobby(): void;
  showError(text: string): void;
  playSound(name: string): void;
  toggleSound(): void;
  bindCardTooltipEvents(): void;
  renderCard(card: WireCard, isClickable: boolean, isSelected: boolean): string;
  updateScorePanel(): void;
  getMyPlayerData(): WirePlayer | null | undefined;
  knockEarly(): void;
  animateSwap(position: number): void;
  discardDrawn(): void;
  cancelDraw(): void;
  executeKnockEarly(): void;
  fireLocalFlipAnimation(position: number, card: Card): void;
  displayHeldCard(card: WireCard, isViewers: boolean): void;
  hideDrawnCard(): void;
  runDealAnimation(): void;
  runRoundEndReveal(scores: unknown, rankings: unknown): void;
  showScoresheetModal(scores: unknown, state: WireState | null, rankings: unknown): void;
  dismissScoresheetModal(): void;
  showFinalResultsModal(...details: unknown[]): void;
  countRemainingTurns(): number;
  triggerAnimationsForStateChange(): void;
  updateCpuConsideringState(): void;
  renderPairIndicators(): void;
  markKnocker(): void;
  clearKnockerMark(): void;
}

export interface Game extends GameMethods, Record<(typeof ELEMENTS)[number], HTMLElement> {
  gameState: WireState | null;
  playerId: string | null;
  currentPlayers?: unknown[];
  drawnCard: WireCard | null;
  drawnFromDiscard: boolean;
  waitingForFlip: boolean;
  flipIsOptional: boolean;
  locallyFlippedCards: Set<number>;
  selectedCards: number[];
  skipNextDiscardFlip: boolean;
  finalTurnAnnounced: boolean;
  soundEnabled: boolean;
  ws?: WebSocket | null;
  desktopScoreTable?: HTMLElement;
}

export interface Client {
  game: Game;
  cards: ClientCards;
  anime: Anime;
}

const METHODS: (keyof GameMethods)[] = [
  'handleMessage',
  'send',
  'renderGame',
  'setStatus',
  'showLobby',
  'showError',
  'playSound',
  'toggleSound',
  'bindCardTooltipEvents',
  'renderCard',
  'updateScorePanel',
  'getMyPlayerData',
  'knockEarly',
  'animateSwap',
  'discardDrawn',
  'cancelDraw',
  'executeKnockEarly',
  'fireLocalFlipAnimation',
  'displayHeldCard',
  'hideDrawnCard',
  'runDealAnimation',
  'runRoundEndReveal',
  'showScoresheetModal',
  'dismissScoresheetModal',
  'showFinalResultsModal',
  'countRemainingTurns',
  'triggerAnimationsForStateChange',
  'updateCpuConsideringState',
  'renderPairIndicators',
  'markKnocker',
  'clearKnockerMark',
];

const ELEMENTS = [
  'gameScreen',
  'finalTurnBadge',
  'opponentsRow',
  'playerArea',
  'playerCards',
  'deck',
  'discard',
  'heldCardFloating',
  'discardBtn',
  'skipFlipBtn',
  'knockEarlyBtn',
  'muteBtn',
  'yourScore',
  'scoreTable',
] as const;

const CARD_METHODS: (keyof ClientCards)[] = [
  'createAnimCard',
  'setCardContent',
  'playSound',
  'pulseDiscard',
  'celebratePair',
  'stopAllInitialFlipPulses',
  'stopTurnPulse',
];

/** Throws, naming what is missing, unless this page is a client that we know. */
export function findClient(): Client {
  const { game, cardAnimations: cards, anime } = globalThis as ClientGlobals & { game?: Game };
  const unknown = (missing: string[]): Error =>
    new Error(`This client lacks ${missing.slice(0, 5).join(', ')}. The drop-in needs golfgame 3.2.0.`);
  if (!game || !cards || typeof anime !== 'function') {
    throw unknown([!game ? 'window.game' : !cards ? 'window.cardAnimations' : 'anime.js 3']);
  }
  const missing = [
    ...METHODS.filter((name) => typeof game[name] !== 'function').map((name) => `game.${name}`),
    ...ELEMENTS.filter((name) => !(game[name] instanceof HTMLElement)).map((name) => `game.${name}`),
    ...CARD_METHODS.filter((name) => typeof cards[name] !== 'function').map((name) => `cardAnimations.${name}`),
    ...(cards.activeAnimations instanceof Map ? [] : ['cardAnimations.activeAnimations']),
  ];
  if (missing.length > 0) throw unknown(missing);
  return { game, cards, anime };
}

/** Shadows an object's members. Gives a function that takes the shadows away again. */
export function override<Target extends object>(target: Target, members: Partial<Target>): () => void {
  const before = Object.keys(members).map((name) => [name, Object.getOwnPropertyDescriptor(target, name)] as const);
  Object.assign(target, members);
  return () => {
    for (const [name, descriptor] of before) {
      if (descriptor) Object.defineProperty(target, name, descriptor);
      else Reflect.deleteProperty(target, name);
    }
  };
}

/** The game's methods as they are now, callable after they have been overridden. */
export function originals(game: Game): GameMethods {
  return Object.fromEntries(METHODS.map((name) => [name, game[name].bind(game)])) as unknown as GameMethods;
}
