import {
  type BaseHost,
  type Board,
  type PaceOptions,
  type Place,
  type ServerMessage,
  type Speaker,
  Stage,
  type Table,
  TableSocket,
  type Update,
} from 'golf-director';
import { afterPaint } from '../../../src/page/engine/after-paint.js';
import { shortcutOf } from '../../../src/page/parts/shortcut.js';
import { backOf } from '../../../src/page/table/card-face.js';
import { FlyingCards } from '../../../src/page/table/flying-cards.js';
import { byId } from '../dom.js';
import * as say from '../generated/words.js';
import { type Result, resultOf } from '../match/result.js';
import type { Game } from '../storage/game.js';
import type { Preferences } from '../storage/settings.js';
import { closeDialogs, openDialog, queueDialog } from '../ui/dialogs.js';
import { showNotice } from '../ui/notices.js';
import { reviewButtons } from '../ui/review.js';
import { Coach } from './coach.js';
import { Drag } from './drag.js';
import { confetti } from './finale.js';
import { GameScreen } from './game-screen.js';
import { isFelt, tap } from './haptics.js';
import { TableInput } from './input.js';
import { drawLog } from './log.js';
import { offerPace } from './pace.js';
import { drawScorecard, holesScored } from './scorecard.js';

export interface SessionOptions {
  game: Game;
  table: Table;
  preferences: Preferences;
  speaker: Speaker;
  /** What to send once connected. Nothing, for a table that is in mid-game. */
  opening: object[];
  save(tableText: string, record: unknown): void;
  shareButtons(result: Result): HTMLElement[];
  playAgain(): void;
  /** The wasm has failed. */
  crashed(error: unknown): void;
}

/** One game on the page: the package's second host. */
export class Session implements BaseHost {
  readonly screen = byId('game-screen');
  readonly finalTurnBadge = byId('final-turn-badge');
  readonly cards: FlyingCards;
  readonly input = new TableInput(
    () => this.#stage,
    (action) => this.#send(action),
    (opened) => this.#keep({ opened }),
  );
  readonly deckColor = backOf;
  readonly #options: SessionOptions;
  readonly #view: GameScreen;
  readonly #open = new AbortController();
  readonly #stage: Stage;
  readonly #socket: TableSocket;
  readonly #drag: Drag;
  readonly #coach: Coach | undefined;
  #isUnsaved = false;
  #result: Result | undefined;

  constructor(options: SessionOptions) {
    const { game, table, preferences, speaker } = options;
    const { signal } = this.#open;
    const pace = (): PaceOptions => ({ speed: this.#stage.isHurrying ? 'instant' : preferences.current.speed });
    this.#options = options;
    this.#view = new GameScreen(game.terms.seats, signal);
    this.cards = new FlyingCards(document.body, this.#view.table.piles.pile, (sound) => {
      speaker.play(sound, this.#stage.timing);
      if (isFelt(sound)) this.#tap();
    });
    // Where the existing client keeps its own, so that `cardAnimations.cancelAll()` works on both pages.
    Object.assign(globalThis, { cardAnimations: this.cards });
    this.#stage = this.#openStage({ speed: preferences.current.speed });
    this.#drag = new Drag(this.#stage, (place) => this.element(place), signal);
    this.#coach = game.occasion.kind === 'lesson' ? this.#openCoach() : undefined;

    this.#socket = new TableSocket({ table, pace, ready: () => this.#stage.idle() });
    this.#socket.onopen = () => {
      for (const message of options.opening) this.#socket.send(JSON.stringify(message));
    };
    this.#socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.#socket.onerror = (event) => this.abandon((event as ErrorEvent).error);
    offerPace(this.#stage, this.#socket, preferences, signal);

    const on = (target: EventTarget, type: string, handle: () => unknown): void =>
      target.addEventListener(type, handle, { signal });
    for (const id of ['carry-on', 'scorecard-next']) on(byId(id), 'click', () => this.#carryOn());
    on(byId('hint'), 'click', () => this.input.hint());
    on(byId('show-scores'), 'click', () => this.#showScores(openDialog));
    on(byId('show-log'), 'click', () => this.#showLog());
    const isLogKey = (event: KeyboardEvent): boolean =>
      shortcutOf(event) === 'm' &&
      !(event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]'));
    document.addEventListener('keydown', (event) => isLogKey(event) && this.#showLog(), { signal });
    for (const type of ['pagehide', 'visibilitychange']) on(window, type, () => this.save());
  }

  element(place: Place): HTMLElement | null {
    return this.#view.table.element(place);
  }

  commit({ board, changed, messages }: Update): 'steady' | undefined {
    if (!board) return undefined;
    const hasReseated = changed && this.#view.draw(board);
    if (changed && !board.held) this.#drag.end();
    if (changed) this.#coach?.follow();
    if (messages.some(({ type }) => type === 'game_over')) this.#showResult(board);
    if (messages.some(({ type }) => type === 'round_over' || type === 'game_over')) this.#showScores(queueDialog);
    return hasReseated || this.#drag.isActive ? undefined : 'steady';
  }

  abandon(error: unknown): void {
    if (!this.#open.signal.aborted) this.#options.crashed(error);
  }

  /** A trap in the table during a commit reaches the stage as an error of its host. */
  report(error: unknown): void {
    if (error instanceof WebAssembly.RuntimeError) this.abandon(error);
    else console.error('golf-director:', error);
  }

  /** Saves any moves that have not been saved yet. */
  save(): void {
    if (!this.#isUnsaved || this.#open.signal.aborted) return;
    this.#isUnsaved = false;
    try {
      const [text, record] = [this.#options.table.save(), this.#stage.record()];
      // There is no record after a trap, and the last save is better than one without it.
      if (text && record) this.#options.save(text, record);
    } catch (error) {
      this.abandon(error);
    }
  }

  close(): void {
    this.#open.abort();
    this.#socket.close();
    this.#stage.destroy();
    closeDialogs();
    byId('scorecard').querySelector('.confetti')?.remove();
  }

  /** A record that cannot be read costs the earlier holes their review, and nothing more. */
  #openStage(pace: PaceOptions): Stage {
    try {
      return new Stage(this, { ...pace, motion: 'browser', record: this.#options.game.record });
    } catch (error) {
      showNotice(say.storageBadRecord({ cause: (error as Error).message }));
      return new Stage(this, { ...pace, motion: 'browser' });
    }
  }

  #send(message: object): void {
    this.#tap();
    this.#socket.send(JSON.stringify(message));
  }

  #tap(): void {
    if (this.#options.preferences.current.haptics) tap(this.#stage.timing.hapticTap);
  }

  #hear(message: ServerMessage): void {
    const isFirst = !this.#stage.board;
    this.input.hear(message);
    this.#stage.receive(message);
    if (!message.game_state) return;
    this.#drag.catchUp();
    const { game, opening } = this.#options;
    if (isFirst && opening.length === 0) this.input.reopen(game.opened ?? []);
    else this.#keep({});
    if (isFirst) void afterPaint().then(() => this.save());
  }

  /** Saves the game with these changes, at the next lull: a save is too slow to share a frame with a moving card. */
  #keep(changes: Partial<Game>): void {
    Object.assign(this.#options.game, changes);
    if (this.#isUnsaved) return;
    this.#isUnsaved = true;
    void this.#stage
      .idle()
      .then(afterPaint)
      .then(() => this.save());
  }

  #openCoach(): Coach {
    return new Coach(this.#stage, this.#open.signal, {
      progress: this.#options.game.guide,
      isDragging: () => this.#drag.isActive,
      progressed: (guide) => this.#keep({ guide }),
      // The hole goes on as an ordinary game, after a reload too.
      skipped: () => this.#keep({ occasion: { kind: 'game' }, guide: undefined }),
    });
  }

  #showResult({ seats }: Board): void {
    const { game, table } = this.#options;
    const scores = table.scores();
    this.#result = resultOf({ ...game, players: seats.map(({ id }, seat) => ({ id, scores: scores[seat] ?? [] })) });
    if (!game.isFiled) byId('scorecard').append(...confetti(this.#result));
  }

  #showScores(show: typeof openDialog): void {
    const { game, table, preferences, speaker, shareButtons } = this.#options;
    const [{ board }, result] = [this.#stage, this.#result];
    if (!board) return;
    const hole = holesScored(board);
    const people = board.seats.filter((_, seat) => hole > 0 && !game.terms.seats[seat]?.isCpu);
    const reviewable = { record: () => this.#stage.record(), people, ...(!result && { hole }) };
    const look = { speed: preferences.current.speed, speaker };
    const actions = [...reviewButtons(reviewable, look), ...(result ? shareButtons(result) : [])];
    drawScorecard({ board, scores: table.scores(), result, actions });
    show('scorecard');
  }

  #showLog(): void {
    // The record is of all that has been heard, so the table must not trail it.
    this.#stage.skip();
    if (!this.#stage.board) return;
    drawLog(this.#stage.record(), this.#stage.board, this.#options.game.terms.seats);
    openDialog('log');
  }

  #carryOn(): void {
    if (this.#stage.board?.phase === 'game_over') this.#options.playAgain();
    else if (this.#stage.board?.phase === 'round_over') {
      closeDialogs();
      const request = { type: 'next_round' };
      this.#stage.sent(request);
      this.#send(request);
    }
  }
}
