import { addStyles, create, relayClick } from '../dom.js';
import type { Anime, CardAnimations, Host, Relay, Update } from '../engine/host.js';
import type { StageOptions } from '../engine/options.js';
import { PART_NAMES } from '../generated/facts.js';
import type { Place } from '../generated/types.js';
import { adaptCards, type ClientGlobals, nearestClientSound } from '../legacy/client-cards.js';
import { swell } from '../motion/swell.js';
import { StageCore } from '../stage/core.js';
import { withFallbacks } from './cards.js';
import styles from './client.css';
import { askToKnock, giveKeysToDialogs, withdrawKnock } from './dialogs.js';
import { Feed } from './feed.js';
import type { Fit } from './fit.js';
import type { Client, Game, GameMethods } from './game.js';
import { keepClicks } from './input.js';
import { Leftovers } from './leftovers.js';
import { originals, override } from './override.js';
import { elementAt } from './places.js';
import { CARD_REPLACEMENTS, replacements } from './replacements.js';
import { Reporter } from './reporter.js';
import { completeScoresheet } from './scoresheet.js';
import { paperSounds } from './sounds.js';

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
  readonly relay: Relay;
  readonly reporter: Reporter;
  readonly #client: Client;
  readonly #game: Game;
  readonly #original: GameMethods;
  readonly #fit: Fit;
  readonly #events: AdapterEvents;
  readonly #feed: Feed;
  readonly #leftovers: Leftovers;
  readonly #hasPaperSounds: boolean;
  readonly #attached = new AbortController();
  readonly #known = new WeakSet<object>();
  #isOpeningCard = false;

  /** Bad options throw before anything of the client's is touched. */
  constructor(client: Client, fit: Fit, options: StageOptions, events: AdapterEvents) {
    const { game } = client;
    const cards = withFallbacks(client.cards);
    const play = (name: string): void => cards.playSound(name);
    const without = [...(options.without ?? []), ...PART_NAMES.filter((part) => !fit.has(part))];
    this.#client = client;
    this.#game = game;
    this.#original = originals(game);
    this.#fit = fit;
    this.#events = events;
    this.#hasPaperSounds = !without.includes('sounds');
    this.cards = adaptCards(cards, this.#hasPaperSounds ? play : nearestClientSound(play));
    // The client's own pulse runs a script in each frame, while the card is still settling.
    if (options.motion === 'browser') this.cards.pulseDiscard = (duration) => swell(game.discard, 1.08, duration);
    this.anime = client.anime;
    this.screen = game.gameScreen;
    this.finalTurnBadge = game.finalTurnBadge ?? create('');
    this.relay = {
      press: (place) => this.#act(() => relayClick(this.element(place))),
      hint: events.hint,
      send: (message) => this.#original.send(message),
      ...(game.leaveRoom && { leave: () => this.#leave() }),
    };
    // Without our sounds the client has its own, which the same cues drive.
    this.stage = new StageCore(this, { ...options, without: without.filter((part) => part !== 'sounds') });
    this.reporter = new Reporter(this.stage, fit);
    this.#feed = new Feed(client, this.#original, this.stage, fit);
    this.#leftovers = new Leftovers(game);
  }

  /** Aborts when the client is handed back. */
  get signal(): AbortSignal {
    return this.#attached.signal;
  }

  attach(): void {
    const [game, original, stage, signal, fit] = [this.#game, this.#original, this.stage, this.signal, this.#fit];
    const standIns = replacements(game, original, stage, {
      opening: (position, card) => {
        this.reporter.note('opened', { position, card });
        this.#isOpeningCard = true;
      },
      dealt: () => {
        withdrawKnock();
        this.#leftovers.restorePanels();
        this.reporter.withdraw();
        game.renderGame();
      },
      hasUnknownRule: () => this.#feed.mirror?.hasUnknownRule ?? false,
    });
    const undo = [
      override(game, {
        // Where it is not replaced, it may also be called by something other than a press.
        ...(original.discardDrawn && { discardDrawn: () => this.#act(() => original.discardDrawn?.()) }),
        ...fit.allowed('game', {
          ...this.#feed.wrappers,
          ...this.#wrappers(),
          ...standIns,
          ...(this.#hasPaperSounds && paperSounds(game, original, stage)),
        }),
      }),
      override(this.#client.cards, fit.allowed('cardAnimations', CARD_REPLACEMENTS)),
      override(globalThis as ClientGlobals, { drawAnimations: null }),
    ];
    addStyles(styles, signal);
    keepClicks(game, stage, signal);
    giveKeysToDialogs(this.screen, signal);
    this.#feed.patcher?.ignoreRepeats(signal);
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
      this.reporter.received(message);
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

  commit(update: Update): 'steady' | undefined {
    const messages = update.messages.filter((message) => !this.#known.has(message));
    const isSteady = this.#feed.commit({ ...update, messages }, (error) => this.report(error));
    if (this.#feed.mirror?.withdrawsKnock) withdrawKnock();
    if (update.board?.stopped) {
      // It would cover the way out, and no next hole will come.
      this.#game.dismissScoresheetModal?.();
      this.reporter.offer();
    }
    return isSteady ? 'steady' : undefined;
  }

  passThrough(message: unknown): void {
    this.#feed.passThrough(message);
  }

  report(error: unknown): void {
    console.error('golf-director:', error);
    this.reporter.noteError(error);
    this.reporter.offer();
  }

  abandon(error: unknown): void {
    this.#attached.abort();
    this.#events.abandoned(error);
    this.reporter.noteError(error);
    this.reporter.offer();
    this.#feed.handBack();
  }

  /** An opening card's plan ends in a render, so the client's own at the press is spared. */
  #act(press: () => void): void {
    this.#isOpeningCard = false;
    this.#feed.act(press, () => this.#isOpeningCard);
  }

  #leave(): void {
    if (this.#game.ws?.readyState === WebSocket.OPEN) this.#game.leaveRoom?.();
    else this.#game.showLobby();
  }

  #showResults(selector: string): void {
    const panel = document.querySelector(selector);
    if (!panel) return;
    this.#events.results(panel);
    // Someone who plays by keyboard would otherwise have to look for it.
    if (this.screen.querySelector(':focus-visible')) panel.querySelector<HTMLElement>('button:enabled')?.focus();
  }

  #wrappers(): Partial<GameMethods> {
    const [original, stage, reporter] = [this.#original, this.stage, this.reporter];
    return {
      handleMessage: (message) => {
        reporter.received(message);
        stage.receive(message);
      },
      send: (message) => {
        reporter.note('sent', message);
        try {
          stage.sent(message);
        } catch (error) {
          this.report(error);
        }
        original.send(message);
      },
      showError: (text) => {
        if (this.#feed.recovery.isDisconnected) reporter.note('disconnected');
        this.#feed.recovery.showError(text);
      },
      showKnockConfirmation: (...details) =>
        askToKnock(() => original.showKnockConfirmation?.(...details), !!stage.board?.finalTurn),
      showScoresheetModal: (...details) => {
        original.showScoresheetModal?.(...details);
        completeScoresheet(this.#game, stage);
        this.#showResults('.scoresheet-content');
      },
      showFinalResultsModal: (...details) => {
        this.#leftovers.aroundFinalResults(() => original.showFinalResultsModal?.(...details));
        this.#showResults('.final-results-content');
      },
      showLobby: () => {
        this.#feed.forget();
        this.#feed.recovery.clear();
        stage.reset();
        this.#leftovers.clear();
        original.showLobby();
      },
    };
  }
}
