// Every finished game: those in the archive, and those that wait for it. The save is the only copy of a game that has
// just ended, so it stays until there is another.

import * as v from 'valibot';
import * as say from '../generated/words.js';
import { type Result, resultOf } from '../match/result.js';
import { type Try, triesIn } from '../match/tries.js';
import { readVersioned } from '../storage/format.js';
import type { GameStore } from '../storage/game.js';
import { GivenUp } from '../storage/given-up.js';
import type { Preferences } from '../storage/settings.js';
import { Stored } from '../storage/storage.js';
import { showNotice, withdrawNotice } from '../ui/notices.js';
import { Archive, type Filed } from './archive.js';
import { gameSchema, VERSION } from './file.js';
import { Grader } from './grader.js';
import { askToPersist } from './persistence.js';

/** In characters, or about twenty games. `localStorage` is small, and the game in progress must always have room. */
const MOST_WAITING = 1_000_000;

const parseWaiting = (text: string): Filed[] =>
  readVersioned(text, { [VERSION]: v.object({ games: v.array(gameSchema()) }) }).games;

/** The games of both lists, each once, oldest first. */
function merged(results: Result[], more: Result[]): Result[] {
  const missing = more.filter(({ id }) => !results.some((result) => result.id === id));
  return [...results, ...missing].sort((a, b) => Date.parse(a.finishedAt) - Date.parse(b.finishedAt));
}

/** All that the page keeps for its player. */
export interface Stores {
  preferences: Preferences;
  saves: GameStore;
  finished: FinishedGames;
}

export class FinishedGames {
  readonly archive = new Archive();
  readonly givenUp = new GivenUp();
  readonly grader = new Grader(this.archive);
  readonly #saves: GameStore;
  readonly #preferences: Preferences;
  /** Those that had to leave the save before the archive would take them. */
  readonly #waiting = new Stored('unfiled', parseWaiting, say.storageBadWaitingList);
  /** The newest game that the player has been told of, so that a dismissed notice stays away. */
  #warnedOf: string | undefined;

  constructor(saves: GameStore, preferences: Preferences) {
    this.#saves = saves;
    this.#preferences = preferences;
  }

  /** Oldest first, as they are stored. With a `refusal`, the archive could not be read and its games are missing. */
  async results(): Promise<{ results: Result[]; refusal?: Error }> {
    // Taken first, or a game that is filed meanwhile would be in neither list.
    const unfiled = this.#unfiled().map(({ record: _, ...result }) => result);
    return this.archive.results().then(
      (filed) => ({ results: merged(filed, unfiled) }),
      (refusal: Error) => ({ results: unfiled, refusal }),
    );
  }

  /** As they are shown and counted, together with a game that may have been erased or not yet saved. */
  async tries(including?: Result): Promise<{ tries: Try[]; refusal?: Error }> {
    const { results, ...rest } = await this.results();
    return { tries: triesIn(merged(results, including ? [including] : []), this.#preferences.current.seats), ...rest };
  }

  async record(id: string): Promise<unknown> {
    const unfiled = this.#unfiled().find((game) => game.id === id);
    return unfiled ? unfiled.record : this.archive.record(id);
  }

  async has(id: string): Promise<boolean> {
    return this.#unfiled().some((game) => game.id === id) || this.archive.has(id).catch(() => false);
  }

  /** Files every game that is not filed yet. After a failure, the next call tries again. */
  async catchUp(): Promise<void> {
    const games = this.#unfiled();
    if (games.length === 0) return withdrawNotice('unfiled');
    try {
      await this.archive.add(games);
    } catch (error) {
      return this.#warn(games.at(-1)?.id, error as Error);
    }
    this.#letGo(games);
    askToPersist();
    this.grader.catchUp();
  }

  /** Copies a finished game out of the save, if it is not filed yet. False if deleting the save would lose it. */
  secure(): boolean {
    return !this.#saves.unfiled || this.#keepWaiting(this.#unfiled());
  }

  async erase(): Promise<void> {
    await this.archive.erase();
    this.#letGo(this.#unfiled());
    this.givenUp.erase();
  }

  #unfiled(): Filed[] {
    const { unfiled: saved } = this.#saves;
    const others = this.#waitingGames().filter(({ id }) => id !== saved?.id);
    return saved ? [...others, { ...resultOf(saved), record: saved.record }] : others;
  }

  #letGo(games: Filed[]): void {
    const ids = games.map(({ id }) => id);
    const waiting = this.#waitingGames();
    if (waiting.length > 0) this.#keepWaiting(waiting.filter(({ id }) => !ids.includes(id)));
    for (const id of ids) this.#saves.markFiled(id);
    withdrawNotice('unfiled');
  }

  #waitingGames(): Filed[] {
    this.#waiting.refresh();
    return this.#waiting.value ?? [];
  }

  #keepWaiting(games: Filed[]): boolean {
    if (games.length === 0) return this.#waiting.write(undefined, null);
    const text = JSON.stringify({ version: VERSION, games });
    return text.length <= MOST_WAITING && this.#waiting.write(games, text);
  }

  #warn(newest: string | undefined, { name }: Error): void {
    if (newest === this.#warnedOf) return;
    this.#warnedOf = newest;
    showNotice(say.storageUnfiled({ cause: name }), 'unfiled');
  }
}
