import type { Anime, CardAnimations, Host, Update } from '../api/host.js';
import type { DirectorOptions } from '../api/options.js';
import { addStyles } from '../dom.js';
import type { Board, Place } from '../generated/types.js';
import { countRemainingTurns } from '../legacy/state-differ.js';
import { Stage } from '../stage/stage.js';
import { adaptCards, type ClientGlobals } from './cards.js';
import styles from './client.css';
import { type Client, type Game, type GameMethods, originals, override, type WireState } from './game.js';
import { gateInput } from './input.js';
import { elementAt } from './places.js';
import { completeScoresheet } from './scoresheet.js';
import { impose } from './state.js';

/** Messages whose every effect on the table is in the board already, so that they need no render of their own. */
const IN_THE_BOARD = ['game_state', 'card_drawn', 'card_revealed', 'your_turn', 'can_flip'];

const nothing = (): void => undefined;
const snapshotIn = (message: unknown): WireState | undefined =>
  (message as { game_state?: WireState } | null)?.game_state;

export interface AdapterEvents {
  /** Each message as it arrives, before it is queued. */
  arrived(message: unknown): void;
  abandoned(error: unknown): void;
}

/** The existing client as a host. */
export class ClientAdapter implements Host {
  readonly stage: Stage;
  readonly cards: CardAnimations;
  readonly anime: Anime;
  readonly screen: HTMLElement;
  readonly finalTurnBadge: HTMLElement;
  readonly #client: Client;
  readonly #game: Game;
  readonly #original: GameMethods;
  readonly #events: AdapterEvents;
  readonly #attached = new AbortController();
  readonly #known = new WeakSet<object>();
  readonly #stillness = matchMedia('(prefers-reduced-motion: reduce)');
  /** The last snapshot that the client was given. Null while it shows one that we refused. */
  #snapshot: WireState | null = null;
  #isDelivering = false;
  #status = '';

  /** Bad options throw before anything of the client's is touched. */
  constructor(client: Client, options: DirectorOptions, events: AdapterEvents) {
    this.#client = client;
    this.#game = client.game;
    this.#original = originals(client.game);
    this.#events = events;
    this.cards = adaptCards(client.cards);
    this.anime = client.anime;
    this.screen = client.game.gameScreen;
    this.finalTurnBadge = client.game.finalTurnBadge;
    this.stage = new Stage(this, options);
  }

  /** Aborts when the client is handed back. */
  get signal(): AbortSignal {
    return this.#attached.signal;
  }

  attach(): void {
    const globals = globalThis as ClientGlobals;
    const { drawAnimations } = globals;
    const undo = [addStyles(styles), override(this.#game, { ...this.#wrappers(), ...this.#replacements() })];
    globals.drawAnimations = null;
    gateInput(this.#game, this.stage, this.signal);
    this.signal.addEventListener('abort', () => {
      for (const step of undo) step();
      globals.drawAnimations = drawAnimations ?? null;
    });
  }

  /** Tells the stage what the client learnt before we were attached. The client is not told twice. */
  introduce(viewer: string, players: unknown[]): void {
    for (const message of [
      { type: 'room_joined', player_id: viewer },
      { type: 'player_joined', players },
    ]) {
      this.#known.add(message);
      this.#events.arrived(message);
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

  commit({ board, changed, messages }: Update): void {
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
    if (!board || !this.#snapshot) return;
    impose(this.#game, board, this.#snapshot);
    if (changed || !hadSnapshot || messages.some(({ type }) => !IN_THE_BOARD.includes(type))) this.#render();
    this.#game.setStatus(board.prompt);
  }

  passThrough(message: unknown): void {
    if (snapshotIn(message)) this.#snapshot = null;
    this.#original.handleMessage(message);
  }

  report(error: unknown): void {
    console.error('golf-director:', error);
  }

  abandon(error: unknown): void {
    this.#attached.abort();
    this.#events.abandoned(error);
    // Back from a state between snapshots to one that the client's own differ can go on from.
    if (this.#snapshot) this.#game.gameState = this.#snapshot;
    this.#game.drawnCard = this.#snapshot?.drawn_player_id === this.#game.playerId ? this.#game.drawnCard : null;
    this.#game.renderGame();
  }

  get #board(): Board | null {
    return this.#snapshot && this.stage.board;
  }

  #render(): void {
    const { game, cards } = this.#client;
    // Plans bring the discard and sound the alert. The loops are on cards that this render throws away.
    game.skipNextDiscardFlip = true;
    game.finalTurnAnnounced = true;
    cards.stopAllInitialFlipPulses();
    this.#original.renderGame();
    if (this.#stillness.matches) {
      cards.stopAllInitialFlipPulses();
      cards.stopTurnPulse();
    }
  }

  #wrappers(): Partial<GameMethods> {
    const [game, original, stage] = [this.#game, this.#original, this.stage];
    return {
      handleMessage: (message) => {
        this.#events.arrived(message);
        stage.receive(message);
      },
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
        this.#render();
        stage.redecorate();
      },
      displayHeldCard: (card, isViewers) => {
        if (!this.#isDelivering) original.displayHeldCard(card, isViewers);
      },
      // The client's own prompts come from timers, and can be stale or wrong.
      setStatus: (text, kind) => {
        const board = this.#board;
        const prompt = board?.prompt ?? text;
        if (board && prompt === this.#status) return;
        this.#status = board ? prompt : '';
        original.setStatus(
          prompt,
          !board ? kind : board.decision ? 'your-turn' : board.thinking ? 'opponent-turn' : '',
        );
      },
      // The client would sound this flip itself, ahead of the plan.
      handleCardClick: (position) => {
        const flip = this.#board?.actions.find((move) => move.type === 'flip_as_action' && move.position === position);
        if (flip) game.send(flip);
        else original.handleCardClick(position);
      },
      showLobby: () => {
        this.#snapshot = null;
        stage.reset();
        game.drawnCard = null;
        game.hideDrawnCard();
        original.showLobby();
      },
    };
  }

  #replacements(): Partial<GameMethods> {
    const [game, stage] = [this.#game, this.stage];
    return {
      animateSwap: (position) => game.send({ type: 'swap', position }),
      discardDrawn: () => game.drawnCard && game.send({ type: 'discard' }),
      cancelDraw: () => game.drawnCard && game.send({ type: 'cancel_draw' }),
      executeKnockEarly: () => game.send({ type: 'knock_early' }),
      // Every other flip waits for the server to show the card.
      fireLocalFlipAnimation: (position, card) => {
        if (stage.board?.decision?.kind === 'open' && card.rank) stage.openEarly(position, card);
      },
      runDealAnimation: () => game.renderGame(),
      runRoundEndReveal: (scores, rankings) => {
        game.showScoresheetModal(scores, game.gameState, rankings);
        if (stage.board) completeScoresheet(stage.board);
      },
      countRemainingTurns: () => countRemainingTurns(game.gameState),
      triggerAnimationsForStateChange: nothing,
      updateCpuConsideringState: nothing,
      renderPairIndicators: nothing,
      markKnocker: nothing,
      clearKnockerMark: nothing,
    };
  }
}
