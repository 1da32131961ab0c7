import { Speaker, Table } from 'golf-director';
import { ignoreSecondPresses } from '../../src/page/double-press.js';
import { byId, setText } from './dom.js';
import * as say from './generated/words.js';
import { shareButtons } from './history/actions.js';
import { Archive } from './history/archive.js';
import { Filer } from './history/filer.js';
import { Grader } from './history/grader.js';
import { HistoryDialog } from './history/history.js';
import { dailyMessage } from './history/messages.js';
import { peopleIn, type Result } from './history/result.js';
import { wouldRepeat } from './history/statistics.js';
import { choices } from './lobby/choices.js';
import { dailyDeal, today } from './lobby/daily.js';
import { LESSON } from './lobby/lesson.js';
import { matchIn } from './lobby/links.js';
import { bindSettings } from './lobby/lobby.js';
import { invitation, replacing } from './lobby/questions.js';
import { ownName, playedBy } from './lobby/seating.js';
import { randomSeed, seedInAddress } from './lobby/seeds.js';
import { type Match, openingMessages, people, YOU } from './lobby/terms.js';
import { arrival } from './offline/offline.js';
import { type Game, GameStore, newGameId, type SavedGame } from './storage/game.js';
import { Preferences } from './storage/settings.js';
import { showRules } from './table/rules.js';
import { Session } from './table/session.js';
import { ask, manageDialogs, type Question } from './ui/dialogs.js';
import { showError, showNotice, withdrawNotice } from './ui/notices.js';
import { ownSounds } from './ui/own-words.js';
import { type ReviewLook, review, reviewButtons } from './ui/review.js';
import { ShareDialog } from './ui/share.js';
import { points } from './ui/words.js';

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
  readonly #speaker = new Speaker(() => this.#preferences.loudness, { files: ownSounds() });
  readonly #share = new ShareDialog(this.#preferences);
  readonly #saves = new GameStore();
  readonly #archive = new Archive();
  readonly #grader = new Grader(this.#archive);
  readonly #filer = new Filer(this.#archive, this.#saves);
  readonly #history = new HistoryDialog(this.#archive, (result) => this.#rowButtons(result));
  #playing: Playing | undefined;
  /** The game that the notice about another tab offers to resume. */
  #yieldedTo: string | undefined;
  #recoveries = 0;
  #recovery: ReturnType<typeof setTimeout> | undefined;

  start(): void {
    ignoreSecondPresses(
      () => true,
      () => choices().timing.doubleClick,
    );
    manageDialogs();
    bindSettings(this.#preferences);
    this.#listen();
    void this.#filer.catchUp();

    // Following a link asks for that deal, and not for the game in progress.
    if (location.hash || (seedInAddress() !== undefined && arrival !== 'reload')) this.#showLobby();
    else this.#resume();
    void this.#followLink();
  }

  #listen(): void {
    const onClick = (id: string, handle: () => unknown): void => byId(id).addEventListener('click', handle);
    byId('lobby').addEventListener('submit', (event) => {
      event.preventDefault();
      void this.#propose(this.#ordinaryGame());
    });
    onClick('resume', () => this.#resume());
    onClick('daily', () => this.#playDaily());
    onClick('learn', () => this.#propose(this.#asOwn(LESSON)));
    onClick('show-history', () => this.#showHistory());
    onClick('open-record', () => review(null, this.#reviewLook()));
    onClick('leave', () => this.#showLobby());
    onClick('scorecard-lobby', () => this.#showLobby());
    for (const id of ['lobby-rules', 'menu-rules']) {
      onClick(id, () => showRules(this.#playing?.game.terms ?? this.#preferences.current));
    }
    addEventListener('hashchange', () => this.#followLink());
    addEventListener('visibilitychange', () => this.#drawDaily());
    addEventListener('visibilitychange', () => this.#filer.catchUp());
    this.#filer.addEventListener('filed', () => this.#grader.catchUp());
    this.#preferences.addEventListener('change', () => this.#drawDaily());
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

  /** A game for one is played under the player's own name, so that the history has it as theirs. */
  #asOwn(match: Match): Match {
    return playedBy(ownName(this.#preferences.current.seats), match);
  }

  async #followLink(): Promise<void> {
    const { hash } = location;
    if (!hash) return;
    // Or a reload would invite the player again, in the middle of that very game.
    history.replaceState(null, '', location.pathname + location.search);
    withdrawNotice('link');
    try {
      const match = matchIn(hash);
      if (match) await this.#invite(this.#asOwn(match));
    } catch (error) {
      showError(error, 'link');
    }
  }

  async #invite(match: Match): Promise<void> {
    const isRepeat = wouldRepeat(match, await this.#archive.results().catch(() => []));
    await this.#propose(match, (atStake) => invitation(match, isRepeat, atStake));
  }

  /** The player's first try. One that was made before they gave their name is theirs too. */
  async #todaysResult(): Promise<Result | undefined> {
    const names = [ownName(this.#preferences.current.seats), YOU];
    const tries = await this.#archive.daily(today()).catch(() => []);
    return tries.find(({ terms }) => people(terms.seats).some(({ name }) => names.includes(name)));
  }

  async #playDaily(): Promise<void> {
    const [result, begun] = [await this.#todaysResult(), this.#saves.inProgress?.occasion];
    const [own] = result ? peopleIn(result) : [];
    const match = this.#asOwn(dailyDeal(today()));
    if (begun?.kind === 'daily' && begun.date === today()) this.#resume();
    else if (result && own) this.#share.open(dailyMessage(result, own, today()));
    // The invitation says which of several people will play.
    else if (people(this.#preferences.current.seats).length > 1) await this.#invite(match);
    else await this.#propose(match);
  }

  /** The game that a new one would destroy. */
  #atStake(): SavedGame | undefined {
    this.#playing?.session.save();
    this.#saves.refresh();
    return this.#filer.secure() ? this.#saves.inProgress : this.#saves.value;
  }

  /** Every new game begins here, so that none replaces another unasked. */
  async #propose(match: Match, question?: (atStake: SavedGame | undefined) => Question): Promise<void> {
    const atStake = this.#atStake();
    const asked = question ? question(atStake) : atStake && replacing(atStake);
    if (asked && !(await ask(asked))) return;
    // Another tab may have begun a game while the question stood.
    const atStakeNow = this.#atStake();
    if (atStakeNow && atStakeNow.id !== atStake?.id) return this.#propose(match);
    this.#deal(match);
  }

  #deal({ terms, occasion }: Match): void {
    const game = { terms, occasion, id: newGameId(), isFiled: false };
    this.#play(game, new Table({ seed: terms.seed, lazy: true }), openingMessages(terms));
  }

  #resume(): void {
    this.#saves.refresh();
    const saved = this.#saves.value;
    if (saved) this.#play({ ...saved }, new Table({ saved: saved.text, lazy: true }), []);
    else this.#showLobby();
  }

  #play(game: Game, table: Table, opening: object[]): void {
    this.#leave();
    for (const topic of ['link', 'tab', 'crash']) withdrawNotice(topic);
    this.#show('table');
    // Until a new game's first save, what is saved is the game before it, or nothing.
    let hasSave = opening.length === 0;
    const session = new Session({
      game,
      table,
      opening,
      preferences: this.#preferences,
      speaker: this.#speaker,
      save: (text, record) => {
        hasSave = true;
        this.#save({ ...game, record }, text);
      },
      shareButtons: (result) => shareButtons(result, this.#share),
      playAgain: () => void this.#propose(this.#ordinaryGame()),
      crashed: (error) => this.#recover(error, () => (hasSave ? this.#resume() : this.#deal(game))),
    });
    this.#playing = { game, table, session, isOver: this.#isSavedAsOver(game) };
    byId('hole').focus();
  }

  #reviewLook(): ReviewLook {
    return { speed: this.#preferences.current.speed, speaker: this.#speaker };
  }

  #rowButtons(result: Result): HTMLElement[] {
    const reviewable = { record: () => this.#archive.record(result.id), people: peopleIn(result) };
    return [...reviewButtons(reviewable, this.#reviewLook()), ...shareButtons(result, this.#share)];
  }

  #isSavedAsOver({ id }: Game): boolean {
    return this.#saves.value?.id === id && this.#saves.value.isOver;
  }

  #save(game: Game, tableText: string): void {
    this.#saves.save(game, tableText);
    if (!this.#isSavedAsOver(game)) return;
    if (this.#playing) this.#playing.isOver = true;
    void this.#filer.catchUp();
  }

  async #showHistory(): Promise<void> {
    await this.#filer.catchUp();
    this.#grader.catchUp();
    await this.#history.open();
  }

  /** Another tab has saved a game. That one is the newer, so this tab stops rather than play over it. */
  #giveWay(): void {
    if (!this.#playing) this.#drawLobby();
    else if (!this.#playing.isOver && this.#saves.value) {
      const [isSame, { inProgress }] = [this.#saves.value.id === this.#playing.game.id, this.#saves];
      this.#playing.session.close();
      this.#yieldedTo = inProgress?.id;
      this.#showLobby();
      const tell = isSame ? say.appContinuedElsewhere : say.appReplacedElsewhere;
      showNotice(tell({ over: !inProgress }), 'tab');
    }
  }

  #showLobby(): void {
    const left = this.#playing;
    this.#leave();
    if (left?.isOver && this.#filer.secure()) this.#saves.forget(left.game.id);
    this.#show('lobby');
    this.#drawLobby();
    void this.#drawDaily();
    if (left) byId(this.#saves.inProgress ? 'resume' : 'play').focus();
  }

  #show(screen: 'lobby' | 'table'): void {
    byId('lobby').hidden = screen !== 'lobby';
    byId('game-screen').hidden = screen !== 'table';
    byId('main').classList.toggle('playing', screen === 'table');
    scrollTo(0, 0);
  }

  #drawLobby(): void {
    const { inProgress } = this.#saves;
    if (inProgress?.id !== this.#yieldedTo) withdrawNotice('tab');
    byId('resume').hidden = !inProgress;
    byId('play').classList.toggle('primary', !inProgress);
    setText(byId('play'), inProgress ? say.lobbyNewGame() : say.lobbyPlay());
  }

  async #drawDaily(): Promise<void> {
    const result = await this.#todaysResult();
    const [own] = result ? peopleIn(result) : [];
    setText(byId('daily-note'), own ? say.lobbyDailyPlayed({ points: points(own.total) }) : say.lobbyDailyNote());
  }

  #drawSpeed(): void {
    byId('game-screen').dataset.speed = this.#preferences.current.speed;
  }

  #leave(): void {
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
