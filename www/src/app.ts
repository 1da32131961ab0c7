import { Table } from 'golf-director';
import { byId, setText, showNotice } from './dom.js';
import { bindSettings, openingMessages } from './lobby/lobby.js';
import { Preferences } from './storage/settings.js';
import { Stored } from './storage/storage.js';
import { Session } from './table/session.js';
import { Speaker } from './table/speaker.js';

const MOST_RECOVERIES = 3;

/** `?seed=` takes a number, or any word. */
function seedInAddress(): { seed?: number } {
  const text = new URLSearchParams(location.search).get('seed');
  if (!text) return {};
  const hashed = [...text].reduce((hash, letter) => (Math.imul(hash, 31) + (letter.codePointAt(0) ?? 0)) >>> 0, 0);
  return { seed: /^\d{1,10}$/.test(text) ? Number(text) >>> 0 : hashed };
}

/** Moves between the lobby and a game, and keeps the game saved. */
export class App {
  readonly #preferences = new Preferences();
  readonly #speaker = new Speaker(this.#preferences);
  readonly #stored = new Stored('game');
  /** Kept here too, so that the lobby can resume a game that storage would not take. */
  #saved = this.#stored.read((saved) => {
    new Table({ saved }).free();
    return saved;
  });
  #playing: { session: Session; table: Table } | undefined;
  #recoveries = 0;

  start(): void {
    bindSettings(this.#preferences);
    byId('lobby').addEventListener('submit', (event) => {
      event.preventDefault();
      this.#newGame();
    });
    byId('resume').addEventListener('click', () => this.#resume());
    byId('leave').addEventListener('click', () => this.#showLobby());
    byId('scorecard-lobby').addEventListener('click', () => {
      this.#save(null);
      this.#showLobby();
    });
    for (const button of document.querySelectorAll<HTMLElement>('[data-opens]')) {
      button.addEventListener('click', () => byId<HTMLDialogElement>(button.dataset.opens ?? '').showModal());
    }

    // Following a link with a seed asks for that deal, and not for the game in progress.
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const asksForDeal = 'seed' in seedInAddress() && navigation?.type !== 'reload';
    if (asksForDeal) this.#showLobby();
    else this.#resume();
  }

  #newGame(): void {
    this.#play(new Table(seedInAddress()), openingMessages(this.#preferences.current));
  }

  #resume(): void {
    if (this.#saved) this.#play(new Table({ saved: this.#saved }), []);
    else this.#showLobby();
  }

  #play(table: Table, opening: object[]): void {
    this.#leave();
    byId('lobby').hidden = true;
    byId('game-screen').hidden = false;
    const session = new Session({
      table,
      opening,
      preferences: this.#preferences,
      speaker: this.#speaker,
      save: (text) => this.#save(text),
      playAgain: () => this.#newGame(),
      crashed: (error) => this.#recover(error),
    });
    this.#playing = { session, table };
    byId('hole').focus();
  }

  #showLobby(): void {
    const wasPlaying = this.#playing !== undefined;
    this.#leave();
    byId('game-screen').hidden = true;
    byId('lobby').hidden = false;
    byId('resume').hidden = !this.#saved;
    byId('play').classList.toggle('primary', !this.#saved);
    setText(byId('play'), this.#saved ? 'New game' : 'Play');
    if (wasPlaying) byId(this.#saved ? 'resume' : 'play').focus();
  }

  #leave(): void {
    this.#playing?.session.close();
    this.#playing?.table.free();
    this.#playing = undefined;
  }

  #save(text: string | null): void {
    this.#saved = text;
    this.#stored.write(text);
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
