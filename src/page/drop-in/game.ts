/** The types of the existing client's `window.game`. Its maintainer may take away any optional member. */

import type { Anime } from '../engine/host.js';
import type { Card } from '../generated/types.js';
import type { ClientCards } from './client-cards.js';

export type WireCard = Partial<Card> & { face_up: boolean };

export interface WirePlayer {
  id: string;
  name: string;
  cards: WireCard[];
  all_face_up?: boolean;
}

export interface WireState {
  players: WirePlayer[];
  discard_top?: WireCard | null;
  drawn_card?: WireCard | null;
  deck_colors?: string[];
  [field: string]: unknown;
}

export interface GameMethods {
  handleMessage(message: unknown): void;
  send(message: object): void;
  renderGame(): void;
  showLobby(): void;
  animateSwap(position: number): void;
  triggerAnimationsForStateChange(): void;
  setStatus?(text: string, kind?: string): void;
  showToast?(text: string, kind?: string, duration?: number): void;
  showError?(text: string): void;
  showGameScreen?(): void;
  leaveRoom?(): void;
  playSound?(name: string): void;
  toggleSound?(): void;
  bindCardTooltipEvents?(...details: unknown[]): void;
  renderCard?(card: WireCard, isClickable: boolean, isSelected: boolean): string;
  updateScorePanel?(): void;
  getMyPlayerData?(): WirePlayer | null | undefined;
  calculateShowingScore?(cards: WireCard[]): unknown;
  showKnockConfirmation?(...details: unknown[]): void;
  discardDrawn?(): void;
  animateDeckToDiscardReturn?(): void;
  executeKnockEarly?(): void;
  fireLocalFlipAnimation?(position: number, card: Card): void;
  displayHeldCard?(...details: unknown[]): void;
  hideDrawnCard?(): void;
  runDealAnimation?(): void;
  runRoundEndReveal?(scores: unknown, rankings: unknown): void;
  showScoresheetModal?(scores: unknown, state: WireState | null, rankings: unknown): void;
  startScoresheetCountdown?(button: Element): void;
  clearScoresheetCountdown?(): void;
  dismissScoresheetModal?(): void;
  showFinalResultsModal?(...details: unknown[]): void;
  countRemainingTurns?(): number;
  updateCpuConsideringState?(): void;
  renderPairIndicators?(): void;
  markKnocker?(): void;
  clearKnockerMark?(): void;
  updateStatusFromGameState?(): void;
  getElementRotation?(element: Element | null): number;
  pulseDiscardLand?(): void;
  firePairCelebration?(player: string, top: number, bottom: number): void;
  showKnockBanner?(name?: string): void;
  trackDiscardHistory?(card: Card): void;
}

type Elements<Name extends string> = Record<Name, HTMLElement>;

export interface Game
  extends GameMethods,
    Elements<'gameScreen' | 'opponentsRow' | 'playerArea' | 'playerCards' | 'deck' | 'discard' | 'heldCardFloating'>,
    Partial<Elements<'discardBtn' | 'skipFlipBtn' | 'knockEarlyBtn' | 'finalTurnBadge' | 'lobbyError'>>,
    Partial<Elements<'yourScore' | 'scoreTable' | 'desktopScoreTable'>> {
  gameState: WireState | null;
  playerId: string | null;
  drawnCard: WireCard | null;
  currentPlayers?: unknown[];
  isHost?: boolean;
  drawnFromDiscard?: boolean;
  waitingForFlip?: boolean;
  selectedCards?: number[];
  skipNextDiscardFlip?: boolean;
  finalTurnAnnounced?: boolean;
  soundEnabled?: boolean;
  ws?: WebSocket | null;
  _intentionalClose?: boolean;
}

export interface Client {
  game: Game;
  cards: ClientCards;
  anime: Anime;
}

export const snapshotIn = (message: unknown): WireState | undefined =>
  (message as { game_state?: WireState } | null)?.game_state;
