import type { Action, Card, HostInput, ServerMessage, Stage } from 'golf-director';
import { byId } from '../dom.js';
import { openDialog } from '../ui/dialogs.js';

/** What the stage needs of this page in order to turn presses into moves. */
export class TableInput implements HostInput {
  readonly send: (action: Action) => void;
  readonly #stage: () => Stage;
  #players: { id: string; cards: Card[] }[] = [];

  constructor(stage: () => Stage, send: (action: Action) => void) {
    this.#stage = stage;
    this.send = send;
  }

  /** A snapshot has the viewer's own faces, which the stage drops. One is looked at only once it is turned. */
  hear({ game_state }: ServerMessage): void {
    if (game_state) this.#players = (game_state as { players: { id: string; cards: Card[] }[] }).players;
  }

  openingCard(position: number): Card | undefined {
    const viewer = this.#stage().board?.seats.find(({ isViewer }) => isViewer);
    return this.#players.find(({ id }) => id === viewer?.id)?.cards[position];
  }

  confirm(go: () => void): void {
    byId('knock-confirmed').onclick = go;
    openDialog('confirm-knock');
  }

  hint(): void {
    this.#stage().hint();
  }
}
