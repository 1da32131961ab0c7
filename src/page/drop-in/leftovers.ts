import { closeRoomDialogs } from './dialogs.js';
import type { Game } from './game.js';

/** `WebSocket.CLOSING`, which a stand-in for that class may lack. */
const CLOSING = 2;

/** What the client changes for one game, and never puts back. */
export class Leftovers {
  readonly #game: Game;
  #hiddenPanels: Element[] = [];
  #keptResults: Element | null = null;

  constructor(game: Game) {
    this.#game = game;
  }

  /** The final results hide the side panels, and leave a guest's scoresheet under them. */
  aroundFinalResults(show: () => void): void {
    const panels = [...document.querySelectorAll('.side-panel:not(.hidden)')];
    this.#game.dismissScoresheetModal?.();
    show();
    this.#hiddenPanels.push(...panels.filter((panel) => panel.matches('.hidden')));
  }

  /** For the next deal. */
  restore(): void {
    this.#keptResults?.remove();
    for (const panel of this.#hiddenPanels.splice(0)) panel.classList.remove('hidden');
  }

  /** For the way back to the lobby. */
  clear(): void {
    const game = this.#game;
    Object.assign(game, { drawnCard: null, waitingForFlip: false });
    game.hideDrawnCard?.();
    game.dismissScoresheetModal?.();
    closeRoomDialogs();
    this.restore();
    this.#keepFinalResults();
    // The client has just closed the socket itself, and would then tell the lobby that the connection was lost.
    if (game.ws?.readyState === CLOSING) game._intentionalClose = true;
  }

  /** If the room closes under the final results, they would cover the lobby. They move into it, below the reason. */
  #keepFinalResults(): void {
    const modal = document.getElementById('final-results-modal');
    this.#keptResults = modal?.querySelector('.final-results-content') ?? null;
    if (this.#keptResults) this.#game.lobbyError?.after(this.#keptResults);
    modal?.remove();
  }
}
