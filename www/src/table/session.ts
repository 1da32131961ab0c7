import { type Board, type Speaker, type Table, TableSocket } from 'golf-director';
import { type GolfTable, mountTable, type TableSettings } from 'golf-director/table';
import { byId, make } from '../dom.js';
import * as say from '../generated/words.js';
import { comparison } from '../history/comparison.js';
import { Coach } from '../lesson/coach.js';
import { type Result, resultOf } from '../match/result.js';
import type { Game } from '../storage/game.js';
import type { Preferences } from '../storage/settings.js';
import { bringNotices, closeDialogs, followSheet } from '../ui/dialogs.js';
import { showNotice } from '../ui/notices.js';
import { keepOpening } from './opening.js';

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
  leave(): void;
  /** The wasm has failed. */
  crashed(error: unknown): void;
}

/** A hidden page draws no frames, and is not waited for. */
const afterPaint = (): Promise<void> =>
  new Promise((resolve) => (document.hidden ? resolve() : requestAnimationFrame(() => setTimeout(resolve))));

/** One game on the page: the package's table, with this page's saving, lesson and sharing around it. */
export class Session {
  readonly #options: SessionOptions;
  readonly #open = new AbortController();
  #view: GolfTable | undefined;
  #isUnsaved = false;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#start().catch((error) => this.#abandon(error));
  }

  /** Saves any moves that have not been saved yet. */
  save(): void {
    if (!this.#isUnsaved || this.#open.signal.aborted) return;
    this.#isUnsaved = false;
    try {
      const [text, record] = [this.#options.table.save(), this.#view?.record()];
      // There is no record after a trap, and the last save is better than one without it.
      if (text && record) this.#options.save(text, record);
    } catch (error) {
      this.#abandon(error);
    }
  }

  close(): void {
    this.#open.abort();
    followSheet(undefined);
    closeDialogs();
  }

  async #start(): Promise<void> {
    const { game, preferences, speaker } = this.#options;
    const { signal } = this.#open;
    // The press that began the game is answered first, with the bare felt.
    await afterPaint();
    if (signal.aborted) return;
    // A record that cannot be read costs the earlier holes their review, and nothing more.
    const view = await this.#mount(game.record).catch(async ({ message }: Error) => {
      const bare = await this.#mount(undefined);
      showNotice(say.storageBadRecord({ cause: message }));
      return bare;
    });
    if (signal.aborted) return view.destroy();
    this.#view = view;
    // For the browser's console, under the drop-in's name.
    Object.assign(globalThis, { golfDirector: { stage: view.stage, speaker } });
    view.element.append(byId('show-menu'));
    bringNotices();
    signal.addEventListener('abort', () => {
      byId('game-screen').append(byId('show-menu'));
      byId('main').prepend(byId('notices'));
      view.destroy();
    });

    view.on('error', (error) => this.#abandon(error));
    keepOpening(view, game.opened ?? [], (opened) => this.#keep({ opened }));
    view.on('settings', ({ speed }) => preferences.change({ speed }));
    view.on('sheet', (isOpen) => followSheet(isOpen ? view.closeSheet : undefined));
    view.on('gameOver', (board) => this.#addToResult(view, board));
    preferences.addEventListener('change', () => view.configure(this.#settings()), { signal });
    for (const type of ['pagehide', 'visibilitychange']) addEventListener(type, () => this.save(), { signal });
    if (game.occasion.kind === 'lesson') this.#teach(view);
    view.element.focus();
  }

  #mount(record: unknown): Promise<GolfTable> {
    const { table, opening, speaker, playAgain, leave } = this.#options;
    const socket = new TableSocket({ table });
    this.#open.signal.addEventListener('abort', () => socket.close());
    let isFirst = true;
    socket.onopen = () => {
      for (const message of opening) socket.send(JSON.stringify(message));
    };
    socket.onmessage = ({ data }) => {
      if (!JSON.parse(data).game_state) return;
      if (!isFirst || opening.length > 0) this.#keep({});
      if (isFirst) void afterPaint().then(() => this.save());
      isFirst = false;
    };
    const resume = { record, scores: table.scores() };
    const options = { socket, speaker, hints: true, review: true, playAgain, leave, ...this.#settings() };
    return mountTable(byId('game-screen'), { ...options, ...(opening.length === 0 && { resume }) }).catch((error) => {
      socket.close();
      throw error;
    });
  }

  #settings(): Partial<TableSettings> {
    const { speed, haptics, fourColours } = this.#options.preferences.current;
    return { speed, haptics, fourColours };
  }

  #abandon(error: unknown): void {
    if (!this.#open.signal.aborted) this.#options.crashed(error);
  }

  /** Saves the game with these changes, at the next lull: a save is too slow to share a frame with a moving card. */
  #keep(changes: Partial<Game>): void {
    Object.assign(this.#options.game, changes);
    if (this.#isUnsaved) return;
    this.#isUnsaved = true;
    void Promise.resolve(this.#view?.stage.idle())
      .then(afterPaint)
      .then(() => this.save());
  }

  #teach(view: GolfTable): void {
    const { classList } = view.element;
    const coach = new Coach(view.stage, this.#open.signal, {
      progress: this.#options.game.guide,
      isDragging: () => view.element.hasAttribute('data-dragging'),
      progressed: (guide) => this.#keep({ guide }),
      skipped: () => {
        classList.remove('lesson');
        view.element.focus();
        // The hole goes on as an ordinary game, after a reload too.
        this.#keep({ occasion: { kind: 'game' }, guide: undefined });
      },
    });
    classList.add('lesson');
    view.on('change', () => coach.follow());
  }

  #addToResult({ element }: GolfTable, { seats }: Board): void {
    const { game, table, shareButtons } = this.#options;
    const scores = table.scores();
    const result = resultOf({ ...game, players: seats.map(({ id }, seat) => ({ id, scores: scores[seat] ?? [] })) });
    element.append(
      make('div', { slot: 'result' }, ...comparison(result)),
      make('div', { slot: 'actions', id: 'scorecard-actions', class: 'row' }, ...shareButtons(result)),
    );
  }
}
