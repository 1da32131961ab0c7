// Joins the page's parts, and moves between the lobby and the table.

import { guardDoublePresses, Speaker } from 'golf-director';
import { CurrentGame } from './current-game.js';
import { byId, onClick, setText } from './dom.js';
import * as say from './generated/words.js';
import { reviewButtons, shareButtons } from './history/buttons.js';
import { HistoryDialog } from './history/dialog.js';
import { FinishedGames } from './history/finished-games.js';
import { LESSON } from './lesson/match.js';
import { DailyTile } from './lobby/daily-tile.js';
import { bindSettings } from './lobby/lobby.js';
import { NewGames } from './lobby/new-games.js';
import { showRules } from './lobby/rules.js';
import { choices } from './match/choices.js';
import { seedInAddress } from './match/seeds.js';
import { isReload } from './offline/offline.js';
import { ShareDialog } from './share/dialog.js';
import { GameStore } from './storage/game.js';
import { Preferences } from './storage/settings.js';
import { closeDialogs, manageDialogs } from './ui/dialogs.js';
import { ownSounds } from './ui/own-words.js';
import { type ReviewLook, review } from './ui/review.js';

/** How long the start waits to hear whether the saved game is in the history. The answer still counts later. */
const PATIENCE_MS = 500;

export class App {
  readonly #preferences = new Preferences();
  readonly #saves = new GameStore();
  readonly #finished = new FinishedGames(this.#saves, this.#preferences);
  readonly #stores = { preferences: this.#preferences, saves: this.#saves, finished: this.#finished };
  readonly #speaker = new Speaker(() => this.#preferences.loudness, { files: ownSounds() });
  readonly #share = new ShareDialog(this.#preferences);
  readonly #history = new HistoryDialog(this.#finished, (result) => [
    ...reviewButtons(result, this.#finished, this.#reviewLook()),
    ...shareButtons(result, this.#finished, this.#share),
  ]);
  readonly #current: CurrentGame = new CurrentGame({
    ...this.#stores,
    speaker: this.#speaker,
    show: (screen) => this.#show(screen),
    shareButtons: (result) => shareButtons(result, this.#finished, this.#share),
    playAgain: () => this.#newGames.ordinary(),
  });
  readonly #newGames = new NewGames({ ...this.#stores, current: this.#current });
  readonly #daily = new DailyTile({
    ...this.#stores,
    play: (match) => this.#newGames.daily(match),
    resume: () => this.#current.resume(),
    share: (game) => this.#share.open(game),
  });

  async start(): Promise<void> {
    guardDoublePresses(document.body, () => choices().timing.doubleClick);
    manageDialogs();
    bindSettings(this.#preferences);
    void this.#finished.catchUp();
    if (this.#saves.inProgress) {
      await Promise.race([this.#current.dropIfFinished(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    }
    this.#listen();

    // Following a link asks for that deal, and not for the game in progress.
    if (location.hash || (seedInAddress() !== undefined && !isReload)) this.#show('lobby');
    else this.#current.resume();
    void this.#newGames.followLink();
  }

  #listen(): void {
    byId('lobby').addEventListener('submit', (event) => {
      event.preventDefault();
      void this.#newGames.ordinary();
    });
    onClick('resume', () => this.#current.resume());
    onClick('learn', () => this.#newGames.lesson(LESSON));
    onClick('show-history', () => this.#history.open());
    onClick('open-record', () => review(null, this.#reviewLook()));
    onClick('leave', () => this.#current.leave());
    for (const id of ['lobby-rules', 'menu-rules']) {
      onClick(id, () => showRules(this.#current.terms ?? this.#preferences.current));
    }
    addEventListener('hashchange', () => this.#newGames.followLink());
    addEventListener('visibilitychange', () => this.#finished.catchUp());
    this.#saves.addEventListener('change', () => this.#offerResume());
  }

  #reviewLook(): ReviewLook {
    return { speed: this.#preferences.current.speed, speaker: this.#speaker };
  }

  #show(screen: 'lobby' | 'table'): void {
    const [isLobby, wasPlaying] = [screen === 'lobby', !byId('game-screen').hidden];
    // A link can start a game while any of the lobby's dialogs is open.
    if (!isLobby) closeDialogs();
    byId('lobby').hidden = !isLobby;
    byId('game-screen').hidden = isLobby;
    scrollTo(0, 0);
    this.#daily.setShown(isLobby);
    this.#offerResume();
    if (isLobby && wasPlaying) byId(this.#saves.inProgress ? 'resume' : 'play').focus();
  }

  #offerResume(): void {
    const { inProgress } = this.#saves;
    byId('resume').hidden = !inProgress;
    byId('play').classList.toggle('primary', !inProgress);
    setText(byId('play'), inProgress ? say.lobbyNewGame() : say.lobbyPlay());
  }
}
