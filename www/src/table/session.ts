import anime from 'animejs/lib/anime.es.js';
import { type Host, type Place, type ServerMessage, Stage, type Table, TableSocket, type Update } from 'golf-director';
import { byId, setText } from '../dom.js';
import type { Preferences } from '../storage/settings.js';
import { TableAnimations } from './card-animations.js';
import { backOf } from './card-face.js';
import { Inspector } from './inspector.js';
import { listenForKeys } from './keyboard.js';
import { Moves } from './moves.js';
import { showRulesInForce } from './rules.js';
import { nextLabel, showScorecard } from './scorecard.js';
import type { Speaker } from './speaker.js';
import { TableView } from './table-view.js';

export interface SessionOptions {
  table: Table;
  preferences: Preferences;
  speaker: Speaker;
  /** What to send once connected. Nothing, for a table that is in mid-game. */
  opening: object[];
  save(text: string | null): void;
  playAgain(): void;
  /** The wasm has failed. */
  crashed(error: unknown): void;
}

/** One game on the page: the package's second host. */
export class Session implements Host {
  readonly anime = anime;
  readonly screen = byId('game-screen');
  readonly finalTurnBadge = byId('final-turn-badge');
  readonly cards: TableAnimations;
  readonly deckColor = backOf;
  readonly #options: SessionOptions;
  readonly #view = new TableView();
  readonly #open = new AbortController();
  readonly #stage: Stage;
  readonly #socket: TableSocket;
  readonly #moves: Moves;
  readonly #inspector: Inspector;

  constructor(options: SessionOptions) {
    const { table, preferences, speaker } = options;
    const { signal } = this.#open;
    const pace = () => ({ speed: preferences.current.speed });
    this.#options = options;
    this.cards = new TableAnimations((sound) => speaker.play(sound, this.#stage.timing));
    // Where the existing client keeps its own, so that `cardAnimations.cancelAll()` works on both pages.
    Object.assign(globalThis, { cardAnimations: this.cards });
    this.#stage = new Stage(this, pace());
    this.#inspector = new Inspector(this.#view, this.#stage, signal);
    this.#moves = new Moves(this.#view, this.#stage, (action) => this.#send(action), signal);
    listenForKeys(signal);

    this.#socket = new TableSocket({ table, pace, ready: () => this.#stage.idle() });
    this.#socket.onopen = () => {
      for (const message of options.opening) this.#send(message);
    };
    this.#socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.#socket.onerror = (event) => this.abandon((event as ErrorEvent).error);

    preferences.addEventListener('change', () => this.#stage.configure(pace()), { signal });
    for (const id of ['carry-on', 'scorecard-next'])
      byId(id).addEventListener('click', () => this.#carryOn(), { signal });
    byId('show-scores').addEventListener('click', () => this.#showScores(), { signal });
  }

  element(place: Place): HTMLElement | null {
    return this.#view.element(place);
  }

  commit({ board, changed, messages }: Update): void {
    if (!board) return;
    if (changed) {
      this.#view.draw(board, (card) => this.#stage.cardNote(card)?.name ?? '');
      this.#moves.offer(board);
      const carryOn = byId('carry-on');
      if (document.activeElement === carryOn && board.tallies.length === 0) byId('deck').focus();
      carryOn.hidden = board.tallies.length === 0;
      setText(carryOn, nextLabel(board));
    }
    this.#inspector.refresh();
    if (messages.some(({ type }) => type === 'round_over' || type === 'game_over')) this.#showScores();
  }

  abandon(error: unknown): void {
    if (!this.#open.signal.aborted) this.#options.crashed(error);
  }

  close(): void {
    this.#open.abort();
    this.#socket.close();
    this.#stage.destroy();
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    showRulesInForce([]);
  }

  #send(message: object): void {
    this.#stage.sent(message);
    this.#socket.send(JSON.stringify(message));
  }

  #hear(message: ServerMessage): void {
    const state = message.game_state as { active_rules: string[] } | undefined;
    if (state && !this.#stage.board) showRulesInForce(state.active_rules);
    try {
      if (state) this.#options.save(this.#options.table.save());
    } catch (error) {
      this.abandon(error);
    }
    this.#stage.receive(message);
  }

  #showScores(): void {
    if (this.#stage.board) showScorecard(this.#stage.board, this.#options.table.scores());
  }

  #carryOn(): void {
    byId<HTMLDialogElement>('scorecard').close();
    if (this.#stage.board?.phase === 'game_over') this.#options.playAgain();
    else if (this.#stage.board?.phase === 'round_over') this.#send({ type: 'next_round' });
  }
}
