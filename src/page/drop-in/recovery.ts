/** What the server can do that the client passes over in silence, or leaves the player no way on from. */

import { create } from '../dom.js';
import * as say from '../generated/words.js';
import type { StageCore } from '../stage/core.js';
import type { Game, GameMethods } from './game.js';

export class Recovery {
  readonly #game: Game;
  readonly #original: GameMethods;
  readonly #stage: StageCore;
  readonly #alert = create('gd-server-error');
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
    // With a table, the stage says this itself.
    const noHost = type === 'player_left' && !game.gameState && this.#stage.ask((director) => director.missingHost());
    if (noHost) this.#say(noHost);
  }

  /** No next hole will come. The scoresheet covers the stage's notice, so it says why and leads out as well. */
  stopScoresheet(reason: string): void {
    const next = document.getElementById('ss-next-btn');
    if (!next) return;
    const [words, wayOut] = [
      create('', reason, 'p'),
      create('btn btn-primary ss-next-btn', say.stageLeave(), 'button'),
    ];
    words.setAttribute('role', 'alert');
    words.style.margin = '8px 0';
    wayOut.onclick = () => this.leave();
    this.#game.clearScoresheetCountdown?.();
    next.replaceWith(words, wayOut);
  }

  leave(): void {
    const game = this.#game;
    if (game.leaveRoom && !this.isDisconnected) game.leaveRoom();
    else game.showLobby();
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
      this.#say(text);
      this.#timer = setTimeout(() => this.clear(), this.#stage.timing.hintNotice);
    }
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#alert.remove();
  }

  #say(text: string): void {
    this.clear();
    document.body.appendChild(this.#alert).textContent = text;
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
