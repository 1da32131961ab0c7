import { addStyles } from '../dom.js';
import type { Anime, CardAnimations, Host, HostInput, Rectangle, Update } from '../engine/host.js';
import type { StageOptions } from '../engine/options.js';
import type { Place } from '../generated/types.js';
import { PARTS } from '../parts/index.js';
import { StageCore } from '../stage/core.js';
import { Bar } from './bar.js';
import styles from './client.css';
import { adaptCards, type ClientGlobals } from './client-cards.js';
import { RECTANGLES } from './contract/needs.js';
import { askToKnock, giveKeysToDialogs, withdrawKnock } from './dialogs.js';
import { Feed } from './feed.js';
import type { Fit } from './fit.js';
import type { Client, Game, GameMethods } from './game.js';
import { HandBack } from './hand-back.js';
import { keepClicks } from './input.js';
import { Leftovers } from './leftovers.js';
import { ifPresent, originals, override } from './override.js';
import { elementAt, rectangleAt } from './places.js';
import { replacements } from './replacements.js';
import { Reporter } from './reporter.js';
import { completeScoresheet } from './scoresheet.js';
import { cuePlayer, paperSounds } from './sounds.js';

export interface AdapterEvents {
  hint(): void;
  /** The scoresheet or the final results have been put up, in this element. */
  results(panel: Element): void;
  /** The viewer is back in the lobby. */
  left(): void;
  abandoned(error: unknown): void;
}

/** The existing client as a host. */
export class ClientAdapter implements Host {
  readonly stage: StageCore;
  readonly cards: Partial<CardAnimations>;
  readonly anime: Anime;
  readonly screen: HTMLElement;
  readonly finalTurnBadge: HTMLElement | undefined;
  readonly input: HostInput;
  readonly bar = new Bar();
  readonly strip = this.bar.strip;
  readonly hasPrompt = true;
  readonly reporter: Reporter;
  readonly #client: Client;
  readonly #game: Game;
  readonly #original: GameMethods;
  readonly #fit: Fit;
  readonly #handBack: HandBack;
  readonly #events: AdapterEvents;
  readonly #feed: Feed;
  readonly #leftovers: Leftovers;
  readonly #attached = new AbortController();
  readonly #known = new WeakSet<object>();
  #isOpeningCard = false;

  /** Bad options throw before anything of the client's is touched. */
  constructor(client: Client, fit: Fit, options: StageOptions, events: AdapterEvents) {
    const { game, cards } = client;
    const handBack = new HandBack(client, fit, options.without ?? []);
    this.#client = client;
    this.#game = game;
    this.#original = originals<GameMethods>(game);
    this.#fit = fit;
    this.#handBack = handBack;
    this.#events = events;
    this.cards = adaptCards(cards, cuePlayer(cards, handBack.has('sounds') ? undefined : fit.ownSounds));
    // The client's own pulse runs a script in each frame, while the card is still settling.
    if (options.motion === 'browser') delete this.cards.pulseDiscard;
    this.anime = client.anime;
    this.screen = game.gameScreen;
    this.finalTurnBadge = game.finalTurnBadge ?? undefined;
    this.input = {
      press: (place) => this.#act(() => this.element(place)?.dispatchEvent(new MouseEvent('click', { bubbles: true }))),
      hint: events.hint,
      send: (message) => this.#original.send(message),
      leave: () => this.#feed.recovery.leave(),
    };
    const parts = handBack.has('thinking') ? { ...PARTS, thinking: handBack.thinking } : PARTS;
    this.stage = new StageCore(this, { ...options, without: handBack.without }, parts);
    this.reporter = new Reporter(this.stage, fit);
    this.#feed = new Feed(client, this.#original, this.stage, fit);
    this.#leftovers = new Leftovers(game);
    handBack.connect(this.stage, () => this.#feed.painter.distrustPage());
  }

  attach(): void {
    const [game, original, stage, fit] = [this.#game, this.#original, this.stage, this.#fit];
    const { signal } = this.#attached;
    const { discardDrawn, ...standIns } = replacements(this.#client, original, stage, fit, {
      opening: (position, card) => {
        this.reporter.note('opened', { position, card });
        this.#isOpeningCard = true;
      },
      dealt: () => {
        withdrawKnock();
        this.#leftovers.restore();
        this.reporter.withdraw();
        game.renderGame();
      },
      hasUnknownRule: () => this.#feed.mirror?.hasUnknownRule ?? false,
    });
    const members: Partial<GameMethods> = {
      ...this.#feed.wrappers,
      ...this.#wrappers(),
      ...standIns,
      // It may also be called by something other than a press.
      discardDrawn: () => this.#act(() => discardDrawn?.()),
      ...(!this.#handBack.has('sounds') && paperSounds(game, original, stage, fit.ownSounds)),
    };
    const undo = [
      override<GameMethods>(game, ifPresent(game, members)),
      override(globalThis as ClientGlobals, { drawAnimations: null }),
    ];
    addStyles(styles, signal);
    this.bar.attach(game, signal);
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

  rectangle(place: Place): Rectangle | null | undefined {
    return this.#fit.hasEdited(RECTANGLES) ? rectangleAt(this.#client.cards, place) : null;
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
      this.#feed.recovery.stopScoresheet(update.board.stopped);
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
        this.#events.left();
        original.showLobby();
      },
    };
  }
}
