/**
 * Every shortcut that is right only for drawing code that we know by its fingerprint. The client's `renderGame` rebuilds
 * every hand, which costs a slow phone several frames. So within a hole it is left only the piles and buttons, and the
 * few cards that a move changes are patched.
 */

import { setText } from '../dom.js';
import type { Mirror, MirrorPlayer } from '../generated/types.js';
import type { Game } from './game.js';
import { override } from './override.js';
import { elementAt } from './places.js';

/** What the client writes at every render, whether or not it has changed. */
const REWRITTEN =
  '#game-screen :is([id$=current-round], [id$=total-rounds], .player-name), #your-score, #discard-content, #held-card-floating-content';

const nothing = (): undefined => undefined;

export class Patcher {
  readonly #game: Game;
  readonly #template = document.createElement('template');
  /** What the client's `renderCard` last gave for each card. */
  readonly #markup = new WeakMap<Element, string>();
  /** Kept for as long as an opponent holds a card. */
  readonly #boxes = new Map<Element, DOMRect>();

  constructor(game: Game) {
    this.#game = game;
  }

  /** Makes those elements ignore the text that they have already, since even the same text costs a layout. */
  ignoreRepeats(signal: AbortSignal): void {
    for (const element of document.querySelectorAll(REWRITTEN)) {
      const inherited = Object.getPrototypeOf(element);
      for (const name of ['textContent', 'innerHTML']) {
        const get = (): unknown => Reflect.get(inherited, name, element);
        const set = (value: unknown): unknown => get() === `${value}` || Reflect.set(inherited, name, value, element);
        Object.defineProperty(element, name, { get, set, configurable: true });
        signal.addEventListener('abort', () => Reflect.deleteProperty(element, name));
      }
    }
  }

  /** Call it after each full render. */
  remember(mirror: Mirror | null): void {
    this.#boxes.clear();
    this.#eachCard(mirror, (element, markup) => this.#markup.set(element, markup));
  }

  patch(mirror: Mirror, render: () => void, isSteady: boolean): void {
    const game = this.#game;
    const state = game.gameState;
    if (!state) return;
    if (!state.drawn_card || !isSteady || mirror.client.drawnCard) this.#boxes.clear();
    // The client measures these to place the held card, which after a change would force a layout.
    const measured = state.drawn_card && isSteady ? [game.deck, game.discard, game.discardBtn ?? []].flat() : [];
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
      render();
    } finally {
      for (const step of undo) step();
    }
    this.#eachCard(mirror, (element, markup) => this.#patchCard(element, markup));
    for (const [index, seat] of mirror.state.players.entries()) this.#patchSeat(seat, index);
  }

  #eachCard(mirror: Mirror | null, visit: (element: Element, markup: string) => void): void {
    const game = this.#game;
    for (const { id: player, cards } of game.gameState?.players ?? []) {
      const clickable = mirror?.seats.find(({ id }) => id === player)?.clickable;
      for (const [position, card] of cards.entries()) {
        const element = elementAt(game, { kind: 'slot', player, position });
        if (element) visit(element, game.renderCard?.(card, clickable?.[position] ?? false, false) ?? '');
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

  #patchSeat({ id: player, all_face_up: isDone }: MirrorPlayer, index: number): void {
    const game = this.#game;
    const isCurrent = player === game.gameState?.current_player_id;
    for (const table of [game.scoreTable, game.desktopScoreTable]) {
      table?.children[index]?.classList.toggle('current-player', isCurrent);
    }
    const area = player === game.playerId ? null : elementAt(game, { kind: 'area', player });
    area?.classList.toggle('current-turn', isCurrent);
    // A crown may stand before the name.
    const name = area?.querySelector('.opponent-name')?.lastChild;
    setText(name, `${name?.textContent?.replace(/ ✓$/, '')}${isDone ? ' ✓' : ''}`);
  }
}
