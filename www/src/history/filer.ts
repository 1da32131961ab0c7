// From a finished save to the history. The save is the only copy of a game, so it stays until there is another.

import * as v from 'valibot';
import * as say from '../generated/words.js';
import { readVersioned, Unreadable } from '../storage/format.js';
import type { GameStore, SavedGame } from '../storage/game.js';
import { Stored } from '../storage/storage.js';
import { showNotice, withdrawNotice } from '../ui/notices.js';
import type { Archive, Filed } from './archive.js';
import { gameSchema, VERSION } from './file.js';
import { askToPersist } from './persistence.js';
import { resultOf } from './result.js';

/** In characters, or about twenty games. `localStorage` is small, and the game in progress must always have room. */
const MOST_WAITING = 1_000_000;

const filedFrom = (game: SavedGame): Filed => ({ ...resultOf(game), record: game.record });

function parseWaiting(text: string): Filed[] {
  try {
    return readVersioned(text, { [VERSION]: v.object({ games: v.array(gameSchema()) }) }).games;
  } catch (error) {
    throw Unreadable.explain(error, say.storageBadWaitingList);
  }
}

/** A `filed` event says that a game has gone into the history. */
export class Filer extends EventTarget {
  readonly #archive: Archive;
  readonly #saves: GameStore;
  /** Finished games that had to leave the save before the history would take them. */
  readonly #waiting = new Stored('unfiled', parseWaiting);
  /** The newest game that the player has been told of, so that a dismissed notice stays away. */
  #warnedOf: string | undefined;

  constructor(archive: Archive, saves: GameStore) {
    super();
    this.#archive = archive;
    this.#saves = saves;
  }

  /** Files every finished game that is not filed yet. After a failure, the next call tries again. */
  async catchUp(): Promise<void> {
    const { unfiled } = this.#saves;
    const games = [...this.#waitingGames(), ...(unfiled ? [filedFrom(unfiled)] : [])];
    if (games.length === 0) return withdrawNotice('unfiled');
    const ids = games.map(({ id }) => id);
    try {
      await this.#archive.add(games);
    } catch (error) {
      return this.#warn(ids.at(-1), error as Error);
    }
    const left = this.#waitingGames().filter(({ id }) => !ids.includes(id));
    if (this.#waiting.value) this.#keepWaiting(left);
    if (unfiled) this.#saves.markFiled(unfiled.id);
    withdrawNotice('unfiled');
    askToPersist();
    this.dispatchEvent(new Event('filed'));
  }

  /** Copies a finished game out of the save, if it is not filed yet. False if deleting the save would lose it. */
  secure(): boolean {
    const { unfiled } = this.#saves;
    if (!unfiled) return true;
    const others = this.#waitingGames().filter(({ id }) => id !== unfiled.id);
    return this.#keepWaiting([...others, filedFrom(unfiled)]);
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
