import { setText } from '../dom.js';
import type { Board } from '../generated/types.js';
import { type Client, type Game, type GameMethods, override, type WirePlayer } from './game.js';
import { elementAt } from './places.js';

const nothing = (): undefined => undefined;
const hasTurns = ({ phase, dealing }: Board): boolean => !dealing && (phase === 'playing' || phase === 'final_turn');
/** All that can move the piles in the client's layout, but for its knock button on a last turn. */
const shapeOf = ({ seats, offers, finalTurn }: Board): string =>
  `${[seats.length, !finalTurn, ...offers.map(({ kind }) => kind).filter((kind) => /^(skip|knock)/.test(kind))]}`;

/**
 * Draws the client's state. Its own `renderGame` rebuilds every hand, which costs a slow phone several frames.
 * So within a hole it is left only the piles and buttons, and the few cards that a move changes are patched.
 */
export class Painter {
  readonly #client: Client;
  readonly #original: GameMethods;
  readonly #stillness = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #template = document.createElement('template');
  /** What the client's `renderCard` last gave for each card. */
  readonly #markup = new WeakMap<Element, string>();
  /** Kept for as long as an opponent holds a card. */
  readonly #boxes = new Map<Element, DOMRect>();
  #painted: Board | null = null;

  constructor(client: Client, original: GameMethods) {
    this.#client = client;
    this.#original = original;
  }

  /** The client's full render. */
  render(board: Board | null): void {
    const { game, cards } = this.#client;
    this.#boxes.clear();
    // These loops are on cards that the render throws away.
    cards.stopAllInitialFlipPulses();
    this.#run();
    this.#eachCard(game, (element, markup) => this.#markup.set(element, markup));
    this.#finish(board);
  }

  /** Gives the same page as `render`, with less work where it can. True if no pile has moved. */
  patch(board: Board): boolean {
    const [{ game }, before] = [this.#client, this.#painted];
    const state = game.gameState;
    if (!before || !state || !hasTurns(before) || !hasTurns(board) || before.seats.length !== board.seats.length) {
      this.render(board);
      return false;
    }
    const isSteady = shapeOf(before) === shapeOf(board) && !(board.finalTurn && state.knock_early);
    // The client measures these to place the held card, which after a change would force a layout.
    const measured = board.held && isSteady ? [game.deck, game.discard, game.discardBtn] : [];
    // A resize or a scroll brings the same board again.
    if (!before.held || !isSteady || game.drawnCard || before === board) this.#boxes.clear();
    const undo = measured.map((element) => {
      const box = this.#boxes.get(element) ?? element.getBoundingClientRect();
      this.#boxes.set(element, box);
      return override(element, { getBoundingClientRect: () => box });
    });
    undo.push(
      override(game, {
        gameState: { ...state, players: state.players.filter(({ id }) => id === game.playerId) },
        opponentsRow: document.createElement('div'),
        playerCards: document.createElement('div'),
        getMyPlayerData: nothing,
        updateScorePanel: nothing,
      }),
    );
    try {
      this.#run();
    } finally {
      for (const step of undo) step();
    }
    this.#eachCard(game, (element, markup) => this.#patchCard(element, markup));
    for (const [seat, player] of state.players.entries()) this.#patchSeat(game, player, seat);
    this.#finish(board);
    return isSteady;
  }

  #run(): void {
    const { game, cards } = this.#client;
    // Plans bring the discard and sound the alert.
    game.skipNextDiscardFlip = true;
    game.finalTurnAnnounced = true;
    this.#original.renderGame();
    if (this.#stillness.matches) {
      cards.stopAllInitialFlipPulses();
      cards.stopTurnPulse();
    }
  }

  #finish(board: Board | null): void {
    const { game } = this.#client;
    this.#painted = board;
    for (const { id: player, isViewer, figure } of board?.seats ?? []) {
      const area = elementAt(game, { kind: 'area', player });
      setText(isViewer ? game.yourScore : area?.querySelector('.opponent-showing'), figure);
    }
  }

  #eachCard(game: Game, visit: (element: Element, markup: string) => void): void {
    for (const { id: player, cards } of game.gameState?.players ?? []) {
      for (const [position, card] of cards.entries()) {
        const element = elementAt(game, { kind: 'slot', player, position });
        const isClickable = player === game.playerId && (!!game.drawnCard || (game.waitingForFlip && !card.face_up));
        if (element) visit(element, game.renderCard(card, isClickable, false));
      }
    }
  }

  /** The element stays, and with it its focus, its listeners and our own classes. */
  #patchCard(element: Element, markup: string): void {
    const old = this.#markup.get(element) ?? '<i></i>';
    if (old === markup) return;
    this.#markup.set(element, markup);
    this.#template.innerHTML = old + markup;
    const [from, to] = this.#template.content.children;
    if (!from || !to) return;
    element.classList.remove(...from.classList);
    element.classList.add(...to.classList);
    if (from.innerHTML !== to.innerHTML) element.replaceChildren(...to.childNodes);
  }

  #patchSeat(game: Game, { id: player, all_face_up: isDone }: WirePlayer, seat: number): void {
    const isCurrent = player === game.gameState?.current_player_id;
    for (const table of [game.scoreTable, game.desktopScoreTable]) {
      table?.children[seat]?.classList.toggle('current-player', isCurrent);
    }
    const area = player === game.playerId ? null : elementAt(game, { kind: 'area', player });
    area?.classList.toggle('current-turn', isCurrent);
    // A crown may stand before the name.
    const name = area?.querySelector('.opponent-name')?.lastChild;
    const plain = name?.textContent?.replace(/ ✓$/, '');
    if (isDone ? plain === name?.textContent : plain !== name?.textContent) setText(name, plain + (isDone ? ' ✓' : ''));
  }
}
