import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { withMadeNames } from '../match/names.js';
import type { Result } from '../match/result.js';

interface Tables extends DBSchema {
  results: { key: string; value: Result; indexes: { finishedAt: string; daily: string } };
  records: { key: string; value: unknown };
}

type Database = IDBPDatabase<Tables>;

export type Filed = Result & { record?: unknown };

/** An earlier release filed names as they were typed or shown, so that one person could have two spellings. */
const named = (result: Result): Result => ({
  ...result,
  terms: { ...result.terms, seats: withMadeNames(result.terms.seats) },
});

/** Finished games, in IndexedDB. A `change` event says that games have come or gone, and `amended` that one has changed. */
export class Archive extends EventTarget {
  #opened: Promise<Database> | undefined;

  /** Oldest first. */
  async results(): Promise<Result[]> {
    return (await this.#use((database) => database.getAllFromIndex('results', 'finishedAt'))).map(named);
  }

  async has(id: string): Promise<boolean> {
    return (await this.#use((database) => database.count('results', id))) > 0;
  }

  record(id: string): Promise<unknown> {
    return this.#use((database) => database.get('records', id));
  }

  /** Adds all of those that are not here yet, or none. Gives how many that was. */
  async add(games: Filed[]): Promise<number> {
    const added = await this.#use(async (database) => {
      const transaction = database.transaction(['results', 'records'], 'readwrite');
      const [results, records] = [transaction.objectStore('results'), transaction.objectStore('records')];
      const write = async (): Promise<number> => {
        const known = new Set(await Promise.all(games.map(({ id }) => results.getKey(id))));
        const fresh = games.filter(({ id }) => !known.has(id) && known.add(id));
        await Promise.all(
          fresh.flatMap(({ record, ...result }) => [records.put(record, result.id), results.add(result)]),
        );
        return fresh.length;
      };
      const [count] = await Promise.all([write(), transaction.done]);
      return count;
    });
    this.dispatchEvent(new Event('change'));
    return added;
  }

  /** Does nothing if the game has been erased meanwhile. */
  async amend(result: Result): Promise<void> {
    await this.#use((database) => {
      const { store, done } = database.transaction('results', 'readwrite');
      return Promise.all([store.getKey(result.id).then((key) => key && store.put(result)), done]);
    });
    this.dispatchEvent(new Event('amended'));
  }

  async erase(): Promise<void> {
    await this.#use((database) => {
      const transaction = database.transaction(['results', 'records'], 'readwrite');
      const clearing = (['results', 'records'] as const).map((name) => transaction.objectStore(name).clear());
      return Promise.all([...clearing, transaction.done]);
    });
    this.dispatchEvent(new Event('change'));
  }

  /** Safari drops a connection without a word, so work that fails is tried once more, on a new one. */
  #use<Value>(work: (database: Database) => Promise<Value>): Promise<Value> {
    const attempt = (): Promise<Value> => {
      this.#opened ??= this.#open();
      const opened = this.#opened;
      return opened.then(work).catch((error: unknown) => {
        if (this.#opened === opened) this.#close();
        throw error;
      });
    };
    return attempt().catch(attempt);
  }

  #close(): void {
    // One that never opened has nothing to close.
    this.#opened?.then((database) => database.close()).catch(() => undefined);
    this.#opened = undefined;
  }

  async #open(): Promise<Database> {
    return openDB<Tables>('golf-director', 1, {
      upgrade(database) {
        const results = database.createObjectStore('results', { keyPath: 'id' });
        results.createIndex('finishedAt', 'finishedAt');
        results.createIndex('daily', 'occasion.date');
        database.createObjectStore('records');
      },
      // A newer version in another tab is waiting for this one to let go.
      blocking: () => this.#close(),
    });
  }
}
