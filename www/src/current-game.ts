import { type Speaker, Table } from 'golf-director';
import * as say from './generated/words.js';
import type { Stores } from './history/finished-games.js';
import type { Result } from './match/result.js';
import { type Match, openingMessages, type Terms } from './match/terms.js';
import { type Game, type GameStore, newGameId } from './storage/game.js';
import { Session } from './table/session.js';
import { showNotice, withdrawNotice } from './ui/notices.js';

const MOST_RECOVERIES = 3;

interface CurrentGameOptions extends Stores {
  speaker: Speaker;
  show(screen: 'lobby' | 'table'): void;
  shareButtons(result: Result): HTMLElement[];
  playAgain(): void;
}

interface Playing {
  game: Game;
  table: Table;
  session: Session;
  isOver: boolean;
}

/** The game on the table, if any. It is kept saved, survives a trap, and gives way to another tab. */
export class CurrentGame {
  readonly #options: CurrentGameOptions;
  readonly #saves: GameStore;
  #playing: Playing | undefined;
  /** The game that the notice about another tab offers to resume. */
  #yieldedTo: string | undefined;
  #recoveries = 0;
  #recovery: ReturnType<typeof setTimeout> | undefined;

  constructor(options: CurrentGameOptions) {
    this.#options = options;
    this.#saves = options.saves;
    this.#saves.addEventListener('elsewhere', () => this.#followOtherTab());
    options.finished.archive.addEventListener('change', () => this.dropIfFinished());
    addEventListener('visibilitychange', () => this.dropIfFinished());
  }

  get terms(): Terms | undefined {
    return this.#playing?.game.terms;
  }

  deal(match: Match): void {
    const game = { ...match, id: newGameId(), isFiled: false };
    this.#play(game, new Table({ seed: match.terms.seed, lazy: true }), openingMessages(match.terms));
  }

  resume(): void {
    this.#saves.refresh();
    const saved = this.#saves.value;
    if (saved) this.#play({ ...saved }, new Table({ saved: saved.text, lazy: true }), []);
    else this.leave();
  }

  /** Saves any moves that have not been saved yet. */
  save(): void {
    this.#playing?.session.save();
  }

  /** Goes to the lobby. */
  leave(): void {
    const left = this.#playing;
    this.#close();
    if (left?.isOver && this.#options.finished.secure()) this.#saves.forget(left.game.id);
    this.#options.show('lobby');
  }

  /** A save can outlive its game, if storage refused the last moves or a tab that had slept wrote it back. */
  async dropIfFinished(): Promise<void> {
    const id = this.#unfinished?.game.id ?? this.#saves.inProgress?.id;
    if (!id || !(await this.#options.finished.has(id))) return;
    if (this.#saves.inProgress?.id === id) this.#saves.forget(id);
    if (this.#unfinished?.game.id === id) this.#giveWay(say.appContinuedElsewhere);
  }

  get #unfinished(): Playing | undefined {
    return this.#playing?.isOver ? undefined : this.#playing;
  }

  #play(game: Game, table: Table, opening: object[]): void {
    const { preferences, speaker, shareButtons, playAgain } = this.#options;
    this.#close();
    for (const topic of ['link', 'tab', 'crash']) withdrawNotice(topic);
    this.#options.show('table');
    // Until a new game's first save, what is saved is the game before it, or nothing.
    let hasSave = opening.length === 0;
    const session = new Session({
      game,
      table,
      opening,
      preferences,
      speaker,
      save: (text, record) => {
        hasSave = true;
        this.#store({ ...game, record }, text);
      },
      shareButtons,
      playAgain,
      leave: () => this.leave(),
      crashed: (error) => this.#recover(error, () => (hasSave ? this.resume() : this.deal(game))),
    });
    this.#playing = { game, table, session, isOver: this.#isSavedAsOver(game) };
  }

  #isSavedAsOver({ id }: Game): boolean {
    return this.#saves.value?.id === id && this.#saves.value.isOver;
  }

  #store(game: Game, tableText: string): void {
    this.#saves.save(game, tableText);
    if (!this.#isSavedAsOver(game)) return;
    if (this.#playing) this.#playing.isOver = true;
    void this.#options.finished.catchUp();
  }

  /** What another tab has saved is the newer, so this tab stops rather than play over it. */
  #followOtherTab(): void {
    const [playing, { value: saved, inProgress }] = [this.#unfinished, this.#saves];
    if (inProgress?.id !== this.#yieldedTo) withdrawNotice('tab');
    if (!playing || !saved) void this.dropIfFinished();
    else this.#giveWay(saved.id === playing.game.id ? say.appContinuedElsewhere : say.appReplacedElsewhere);
  }

  #giveWay(explain: (values: { over: boolean }) => string): void {
    this.#playing?.session.close();
    this.#yieldedTo = this.#saves.inProgress?.id;
    this.leave();
    showNotice(explain({ over: !this.#yieldedTo }), 'tab');
  }

  #close(): void {
    this.#playing?.session.save();
    this.#playing?.session.close();
    this.#playing?.table.free();
    this.#playing = undefined;
    // After a trap, even in that save, the player is not brought back to a table that they have left.
    clearTimeout(this.#recovery);
  }

  /** The old table is let go without being freed: after a trap, it cannot be trusted even for that. */
  #recover(error: unknown, restart: () => void): void {
    console.error(error);
    this.#playing?.session.close();
    this.#playing = undefined;
    this.#recovery = setTimeout(() => {
      try {
        if (++this.#recoveries > MOST_RECOVERIES) throw error;
        restart();
      } catch {
        showNotice(say.appCrashed(), 'crash');
      }
    });
  }
}
