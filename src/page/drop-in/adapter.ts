import { addStyles } from '../dom.js';
import type { Anime, CardAnimations, Host, HostInput, Update } from '../engine/host.js';
import type { DirectorOptions } from '../engine/options.js';
import type { Board, Card, Place, Sound } from '../generated/types.js';
import { adaptCards, type ClientGlobals, nearestClientSound } from '../legacy/client-cards.js';
import { StageCore } from '../stage/core.js';
import styles from './client.css';
import { type Client, type Game, type GameMethods, originals, override, type WireState } from './game.js';
import { keepClicks } from './input.js';
import { Painter } from './painter.js';
import { elementAt } from './places.js';
import { ignoreRepeats } from './repeats.js';
import { replacements } from './replacements.js';
import { paperSounds } from './sounds.js';
import { followSnapshot, impose } from './state.js';

/** Messages whose every effect on the table is in the board already, so that they need no render of their own. */
const IN_THE_BOARD = ['game_state', 'card_drawn', 'card_revealed', 'your_turn', 'can_flip'];

const snapshotIn = (message: unknown): WireState | undefined =>
  (message as { game_state?: WireState } | null)?.game_state;

export interface AdapterEvents {
  hint(): void;
  /** The scoresheet or the final results have been put up, in this element. */
  results(panel: Element): void;
  abandoned(error: unknown): void;
}

/** The existing client as a host. */
export class ClientAdapter implements Host {
  readonly stage: StageCore;
  readonly cards: CardAnimations;
  readonly anime: Anime;
  readonly screen: HTMLElement;
  readonly finalTurnBadge: HTMLElement;
  readonly input: HostInput;
  readonly #game: Game;
  readonly #original: GameMethods;
  readonly #events: AdapterEvents;
  readonly #painter: Painter;
  readonly #hasPaperSounds: boolean;
  readonly #attached = new AbortController();
  readonly #known = new WeakSet<object>();
  /** The last snapshot that the client was given. Null while it shows one that we refused. */
  #snapshot: WireState | null = null;
  #isDelivering = false;

  /** Bad options throw before anything of the client's is touched. */
  constructor(client: Client, options: DirectorOptions, events: AdapterEvents) {
    const { game, cards } = client;
    const play = (name: Sound | string): void => cards.playSound(name);
    this.#game = game;
    this.#original = originals(game);
    this.#events = events;
    this.#painter = new Painter(client, this.#original);
    this.#hasPaperSounds = !options.without?.includes('sounds');
    this.cards = adaptCards(cards, this.#hasPaperSounds ? play : nearestClientSound(play));
    this.anime = client.anime;
    this.screen = game.gameScreen;
    this.finalTurnBadge = game.finalTurnBadge;
    this.input = {
      send: (action) => game.send(action),
      openingCard: (position) => {
        const card = this.#snapshot?.players.find(({ id }) => id === game.playerId)?.cards[position];
        return card?.rank && (card as Card);
      },
      // The client's own dialog ends in `executeKnockEarly`.
      confirm: () => game.knockEarly(),
      hint: events.hint,
    };
    // Without our sounds the client has its own, which the same cues drive.
    this.stage = new StageCore(this, {
      ...options,
      without: options.without?.filter((part) => part !== 'sounds') ?? [],
    });
  }

  /** Aborts when the client is handed back. */
  get signal(): AbortSignal {
    return this.#attached.signal;
  }

  attach(): void {
    const [game, stage, signal] = [this.#game, this.stage, this.signal];
    const undo = [
      override(game, {
        ...this.#wrappers(),
        ...replacements(game, this.#original, stage, this.#events.results),
        ...(this.#hasPaperSounds && paperSounds(game, this.#original, stage)),
      }),
      override(globalThis as ClientGlobals, { drawAnimations: null }),
    ];
    addStyles(styles, signal);
    keepClicks(game, stage, signal);
    ignoreRepeats(signal);
    signal.addEventListener('abort', () => {
      for (const step of undo) step();
    });
  }

  /** Tells the stage what the client learnt before we were attached. The client is not told twice. */
  introduce(viewer: string, players: unknown[]): void {
    for (const message of [
      { type: 'room_joined', player_id: viewer },
      { type: 'player_joined', players },
    ]) {
      this.#known.add(message);
      this.stage.receive(message);
    }
  }

  element(place: Place): HTMLElement | null {
    return elementAt(this.#game, place);
  }

  deckColor(deckId: number): string | null {
    const colors = this.#game.gameState?.deck_colors;
    return colors?.[deckId] ?? colors?.[0] ?? null;
  }

  commit({ board, changed, messages }: Update): 'steady' | undefined {
    const hadSnapshot = this.#snapshot !== null;
    for (const message of messages.filter((message) => !this.#known.has(message))) {
      this.#snapshot = snapshotIn(message) ?? this.#snapshot;
      this.#isDelivering = this.#snapshot !== null;
      try {
        this.#original.handleMessage(message);
      } catch (error) {
        this.report(error);
      }
    }
    this.#isDelivering = false;
    if (!board || !this.#snapshot) return undefined;
    impose(this.#game, board, this.#snapshot);
    // The client binds its own tooltips to a card's face as it renders, so with those a patch will not do.
    const needsRender = !hadSnapshot || messages.some(({ type }) => !IN_THE_BOARD.includes(type));
    let isSteady = false;
    if (needsRender || (changed && !this.stage.has('tooltips'))) this.#painter.render(board);
    else if (changed) isSteady = this.#painter.patch(board);
    this.#game.setStatus(board.prompt);
    return isSteady ? 'steady' : undefined;
  }

  passThrough(message: unknown): void {
    const refused = snapshotIn(message);
    if (refused) {
      this.#snapshot = null;
      followSnapshot(this.#game, refused);
    }
    this.#original.handleMessage(message);
  }

  report(error: unknown): void {
    console.error('golf-director:', error);
  }

  abandon(error: unknown): void {
    this.#attached.abort();
    this.#events.abandoned(error);
    // Back from a state between snapshots to one that the client's own differ can go on from.
    if (this.#snapshot) {
      this.#game.gameState = this.#snapshot;
      if (this.#snapshot.drawn_player_id !== this.#game.playerId) this.#game.drawnCard = null;
    }
    this.#game.renderGame();
  }

  get #board(): Board | null {
    return this.#snapshot && this.stage.board;
  }

  #wrappers(): Partial<GameMethods> {
    const [game, original, stage] = [this.#game, this.#original, this.stage];
    return {
      handleMessage: (message) => void stage.receive(message),
      send: (message) => {
        try {
          stage.sent(message);
        } catch (error) {
          this.report(error);
        }
        original.send(message);
      },
      renderGame: () => {
        if (this.#isDelivering) return;
        this.#painter.render(this.#board);
        stage.redecorate();
      },
      displayHeldCard: (card, isViewers) => {
        if (!this.#isDelivering) original.displayHeldCard(card, isViewers);
      },
      // The client's own prompts come from timers, and can be stale or wrong.
      setStatus: (text, kind) => {
        const board = this.#board;
        if (!board) original.setStatus(text, kind);
        else if (!this.#isDelivering) {
          original.setStatus(board.prompt, board.decision ? 'your-turn' : board.thinking ? 'opponent-turn' : '');
        }
      },
      // The client reports a closed socket only in its lobby, which is hidden.
      showError: (text) => {
        original.showError(text);
        if (game.ws?.readyState !== WebSocket.OPEN) stage.disconnected();
      },
      showLobby: () => {
        this.#snapshot = null;
        stage.reset();
        Object.assign(game, { drawnCard: null, waitingForFlip: false });
        game.hideDrawnCard();
        game.dismissScoresheetModal();
        document.querySelector('.knock-confirm-modal')?.remove();
        original.showLobby();
      },
    };
  }
}
