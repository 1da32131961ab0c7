/** What the server can do that the client passes over in silence, or leaves the player no way on from. */

import { create } from '../dom.js';
import type { StageCore } from '../stage/core.js';
import type { Game, GameMethods } from './game.js';

export class Recovery {
  readonly #game: Game;
  readonly #original: GameMethods;
  readonly #stage: StageCore;
  readonly #alert = create('gd-notice gd-server-error');
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(game: Game, original: GameMethods, stage: StageCore) {
    this.#game = game;
    this.#original = original;
    this.#stage = stage;
    this.#alert.setAttribute('role', 'alert');
  }

  get isDisconnected(): boolean {
    const { ws } = this.#game;
    return ws != null && ws.readyState !== WebSocket.OPEN;
  }

  /** Gives the client a message, and does what it left undone. */
  deliver(message: unknown): void {
    const game = this.#game;
    const wasHost = game.isHost;
    this.#original.handleMessage(message);
    const { type, message: reason } = Object(message);
    if (type === 'room_expired' && game.playerId) this.#original.handleMessage({ type: 'game_ended', reason });
    if (type === 'player_left' && game.isHost && !wasHost && game.gameState) this.#takeOverAsHost();
  }

  /** The client shows an error only in its lobby, which is mostly hidden. */
  showError(text: string): void {
    const game = this.#game;
    const isClosed = this.isDisconnected;
    if (isClosed && game.playerId && !this.#stage.board) game.showLobby();
    this.#original.showError?.(text);
    if (this.#stage.board) {
      if (isClosed) this.#stage.disconnected();
    } else if (game.lobbyError?.closest('.screen:not(.active)')) {
      this.clear();
      document.body.appendChild(this.#alert).textContent = text;
      this.#timer = setTimeout(() => this.clear(), this.#stage.timing.hintNotice);
    }
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#alert.remove();
  }

  /** The client sets these up for a guest, who would wait for ever for a host who has left. */
  #takeOverAsHost(): void {
    const game = this.#game;
    const { drawnCard, waitingForFlip, selectedCards } = game;
    game.showGameScreen?.();
    Object.assign(game, { drawnCard, waitingForFlip, selectedCards });
    const next = document.getElementById('ss-next-btn');
    if (next) game.startScoresheetCountdown?.(next);
  }
}
