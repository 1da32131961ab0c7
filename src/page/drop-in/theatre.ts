import type { StageCore } from '../stage/core.js';
import type { Theatre } from '../tuner/report-player.js';
import type { Game } from './game.js';

const nothing = (): void => undefined;

/** The client, for the tuner to play a report in. */
export function theatre(game: Game, stage: StageCore): Theatre {
  const silent = { readyState: WebSocket.OPEN, send: nothing, close: nothing } as unknown as WebSocket;
  return {
    stage,
    receive: (message) => game.handleMessage(message),
    clear() {
      if (game.playerId && game.ws !== silent) throw new Error('Leave the room first.');
      game.showLobby();
      game.ws = silent;
    },
  };
}
