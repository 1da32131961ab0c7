import type { Action, Card, HostInput, ServerMessage, Stage } from 'golf-director';
import { afterPaint } from '../../../src/page/engine/after-paint.js';
import { byId } from '../dom.js';
import { openDialog } from '../ui/dialogs.js';

/** What the stage needs of this page in order to turn presses into moves. */
export class TableInput implements HostInput {
  readonly #stage: () => Stage;
  readonly #send: (action: Action) => void;
  readonly #keepOpened: (positions: number[]) => void;
  #players: { id: string; cards: Card[] }[] = [];
  /** Opening cards that are turned up. The table hears of them only with the last, so the page must save them. */
  #opened: number[] = [];

  constructor(stage: () => Stage, send: (action: Action) => void, keepOpened: (positions: number[]) => void) {
    this.#stage = stage;
    this.#send = send;
    this.#keepOpened = keepOpened;
  }

  send(action: Action): void {
    if (action.type === 'flip_initial') this.#setOpened([]);
    this.#send(action);
  }

  /** A snapshot has the viewer's own faces, which the stage drops. One is looked at only once it is turned. */
  hear({ game_state }: ServerMessage): void {
    if (game_state) this.#players = (game_state as { players: { id: string; cards: Card[] }[] }).players;
  }

  /** Turns up again, at once, the opening cards that were up when the game was saved. */
  reopen(positions: number[]): void {
    const stage = this.#stage();
    stage.skip();
    if (stage.board?.decision?.kind !== 'open') return;
    for (const position of positions) {
      const card = this.openingCard(position);
      if (card) stage.openEarly(position, card);
    }
    stage.skip();
  }

  openingCard(position: number): Card | undefined {
    this.#setOpened([...this.#opened, position]);
    const viewer = this.#stage().board?.seats.find(({ isViewer }) => isViewer);
    return this.#players.find(({ id }) => id === viewer?.id)?.cards[position];
  }

  confirm(go: () => void): void {
    byId('knock-confirmed').onclick = go;
    openDialog('confirm-knock');
  }

  /** The search waits until the press has been answered, and is dropped if a move has been made by then. */
  hint(): void {
    const stage = this.#stage();
    const { board } = stage;
    if (board?.decision) void afterPaint().then(() => stage.board === board && stage.hint());
    else stage.hint();
  }

  #setOpened(positions: number[]): void {
    this.#opened = positions;
    this.#keepOpened(positions);
  }
}
