import { Speaker, Table } from 'golf-director';
import { byId, setText } from './dom.js';
import { shareButtons } from './history/actions.js';
import { Archive } from './history/archive.js';
import { Grader } from './history/grader.js';
import { HistoryDialog } from './history/history.js';
import { dailyMessage } from './history/messages.js';
import { peopleIn, type Result } from './history/result.js';
import { choices } from './lobby/choices.js';
import { dailyDeal, today } from './lobby/daily.js';
import { LESSON } from './lobby/lesson.js';
import { matchInAddress } from './lobby/links.js';
import { bindSettings } from './lobby/lobby.js';
import { invitation, replacing } from './lobby/questions.js';
import { randomSeed, seedInAddress } from './lobby/seeds.js';
import { type Match, openingMessages } from './lobby/terms.js';
import { type Game, GameStore, newGameId } from './storage/game.js';
import { Preferences } from './storage/settings.js';
import { showRules } from './table/rules.js';
import { Session } from './table/session.js';
import { ask, manageDialogs, type Question } from './ui/dialogs.js';
import { ignoreDoublePresses } from './ui/double-press.js';
import { showError, showNotice } from './ui/notices.js';
import { review, reviewButtons } from './ui/review.js';
import { ShareDialog } from './ui/share.js';
import { counted } from './ui/words.js';

const MOST_RECOVERIES = 3;

interface Playing {
  game: Game;
  table: Table;
  session: Session;
  isOver: boolean;
}

/** Moves between the lobby and a game, and keeps the game saved. */
export class App {
  readonly #preferences = new Preferences();
  readonly #speaker = new Speaker(() => this.#preferences.loudness);
  readonly #share = new ShareDialog(this.#preferences);
  readonly #saves = new GameStore();
  readonly #archive = new Archive();
  readonly #grader = new Grader(this.#archive);
  #playing: Playing | undefined;
  #recoveries = 0;

  start(): void {
    ignoreDoublePresses(choices().timing.doubleClick);
    manageDialogs();
    bindSettings(this.#preferences);
    new HistoryDialog(this.#archive, (result) => this.#rowButtons(result));
    this.#listen();

    // Following a link asks for that deal, and not for the game in progress.
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    if (location.hash || (seedInAddress() !== undefined && navigation?.type !== 'reload')) this.#showLobby();
    else this.#resume();
    this.#followLink();
  }

  #listen(): void {
    const onClick = (id: string, handle: () => unknown): void => byId(id).addEventListener('click', handle);
    byId('lobby').addEventListener('submit', (event) => {
      event.preventDefault();
      void this.#propose(this.#ordinaryGame());
    });
    onClick('resume', () => this.#resume());
    onClick('daily', () => this.#playDaily());
    onClick('learn', () => this.#propose(LESSON));
    onClick('show-history', () => this.#grader.catchUp());
    onClick('open-record', () => review(null, { speed: this.#preferences.current.speed }));
    onClick('leave', () => this.#showLobby());
    onClick('scorecard-lobby', () => this.#showLobby());
    for (const id of ['lobby-rules', 'menu-rules']) {
      onClick(id, () => showRules(this.#playing?.game.terms ?? this.#preferences.current));
    }
    addEventListener('hashchange', () => this.#followLink());
    addEventListener('visibilitychange', () => this.#drawDaily());
    this.#archive.addEventListener('change', () => this.#drawDaily());
    this.#saves.addEventListener('elsewhere', () => this.#giveWay());
    this.#preferences.addEventListener('change', () => this.#drawSpeed());
    this.#drawSpeed();
  }

  #ordinaryGame(): Match {
    const { seats, strength, holes, decks, openingFlips, flipMode, houseRules } = this.#preferences.current;
    const seed = seedInAddress() ?? randomSeed();
    return {
      terms: { seed, seats, strength, holes, decks, openingFlips, flipMode, houseRules },
      occasion: { kind: 'game' },
    };
  }

  #followLink(): void {
    try {
      const match = matchInAddress();
      if (match) void this.#propose(match, invitation(match, this.#saves.inProgress));
    } catch (error) {
      showError(error);
    }
    // Or a reload would invite the player again, in the middle of that very game.
    if (location.hash) history.replaceState(null, '', location.pathname + location.search);
  }

  async #todaysResult(): Promise<Result | undefined> {
    return this.#archive.daily(today()).catch(() => undefined);
  }

  async #playDaily(): Promise<void> {
    const [result, begun] = [await this.#todaysResult(), this.#saves.inProgress?.occasion];
    const [own] = result ? peopleIn(result) : [];
    if (begun?.kind === 'daily' && begun.date === today()) this.#resume();
    else if (result && own) this.#share.open(dailyMessage(result, own, today()));
    else await this.#propose(dailyDeal(today()));
  }

  /** Every new game begins here, so that none replaces another unasked. */
  async #propose(match: Match, question?: Question): Promise<void> {
    this.#playing?.session.save();
    this.#saves.refresh();
    const atStake = this.#saves.inProgress;
    const asked = question ?? (atStake && replacing(atStake));
    if (asked && !(await ask(asked))) return;
    // Another tab may have begun a game while the question stood.
    this.#saves.refresh();
    if (this.#saves.inProgress && this.#saves.inProgress.id !== atStake?.id) return this.#propose(match);
    const game = { ...match, id: newGameId(), isFiled: false };
    this.#play(game, new Table({ seed: match.terms.seed }), openingMessages(match.terms));
  }

  #resume(): void {
    this.#saves.refresh();
    const saved = this.#saves.value;
    if (saved) this.#play({ ...saved }, new Table({ saved: saved.text }), []);
    else this.#showLobby();
  }

  #play(game: Game, table: Table, opening: object[]): void {
    this.#leave();
    this.#show('table');
    const session = new Session({
      game,
      table,
      opening,
      preferences: this.#preferences,
      speaker: this.#speaker,
      save: (text, record) => this.#saves.save({ ...game, record }, text),
      finished: (result, record) => void this.#file(result, record),
      shareButtons: (result) => shareButtons(result, this.#share),
      playAgain: () => void this.#propose(this.#ordinaryGame()),
      crashed: (error) => this.#recover(error),
    });
    this.#playing = { game, table, session, isOver: game.isFiled };
    byId('hole').focus();
  }

  #rowButtons(result: Result): HTMLElement[] {
    const reviewable = { record: () => this.#archive.record(result.id), people: peopleIn(result) };
    return [...reviewButtons(reviewable, this.#preferences.current.speed), ...shareButtons(result, this.#share)];
  }

  async #file(result: Result, record: unknown): Promise<void> {
    if (this.#playing) this.#playing.isOver = true;
    this.#playing?.session.save();
    try {
      await this.#archive.add([{ ...result, record }]);
      this.#saves.markFiled(result.id);
      this.#grader.catchUp();
    } catch (error) {
      showNotice(`This game is not in the history: the browser's storage refused it (${(error as Error).name}).`);
    }
  }

  /** Another tab has saved a game. That one is the newer, so this tab stops rather than play over it. */
  #giveWay(): void {
    if (!this.#playing) this.#drawLobby();
    else if (!this.#playing.isOver && this.#saves.value) {
      const isSame = this.#saves.value.id === this.#playing.game.id;
      this.#playing.session.close();
      this.#showLobby();
      showNotice(
        `${isSame ? 'This game has gone on' : 'A new game has begun'} in another tab. Resume it to play here.`,
      );
    }
  }

  #showLobby(): void {
    const left = this.#playing;
    this.#leave();
    if (left?.isOver) this.#saves.forget(left.game.id);
    this.#show('lobby');
    this.#drawLobby();
    void this.#drawDaily();
    if (left) byId(this.#saves.inProgress ? 'resume' : 'play').focus();
  }

  #show(screen: 'lobby' | 'table'): void {
    byId('lobby').hidden = screen !== 'lobby';
    byId('game-screen').hidden = screen !== 'table';
    scrollTo(0, 0);
  }

  #drawLobby(): void {
    const { inProgress } = this.#saves;
    byId('resume').hidden = !inProgress;
    byId('play').classList.toggle('primary', !inProgress);
    setText(byId('play'), inProgress ? 'New game' : 'Play');
  }

  async #drawDaily(): Promise<void> {
    const result = await this.#todaysResult();
    const [own] = result ? peopleIn(result) : [];
    setText(byId('daily-note'), own ? `${counted(own.total, 'point')} today` : 'The same for everyone');
  }

  #drawSpeed(): void {
    byId('game-screen').dataset.speed = this.#preferences.current.speed;
  }

  #leave(): void {
    this.#playing?.session.save();
    this.#playing?.session.close();
    this.#playing?.table.free();
    this.#playing = undefined;
  }

  /** The old table is let go without being freed: after a trap, it cannot be trusted even for that. */
  #recover(error: unknown): void {
    console.error(error);
    this.#playing?.session.close();
    this.#playing = undefined;
    setTimeout(() => {
      try {
        if (++this.#recoveries > MOST_RECOVERIES) throw error;
        this.#resume();
      } catch {
        showNotice('Something went wrong. Reload the page to go on from your last move.');
      }
    });
  }
}
