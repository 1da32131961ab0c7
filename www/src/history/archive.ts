import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Result } from './result.js';

interface Tables extends DBSchema {
  results: { key: string; value: Result; indexes: { finishedAt: string; daily: string } };
  records: { key: string; value: unknown };
}

export type Filed = Result & { record?: unknown };

/** Finished games, in IndexedDB. A `change` event says that games have come or gone, and `amended` that one has changed. */
export class Archive extends EventTarget {
  #opened: Promise<IDBPDatabase<Tables>> | undefined;

  /** Oldest first. */
  async results(): Promise<Result[]> {
    return (await this.#open()).getAllFromIndex('results', 'finishedAt');
  }

  /** The first try at a day's deal, which is the one that counts. */
  async daily(date: string): Promise<Result | undefined> {
    const tries = await (await this.#open()).getAllFromIndex('results', 'daily', date);
    return tries.sort((a, b) => a.finishedAt.localeCompare(b.finishedAt))[0];
  }

  async record(id: string): Promise<unknown> {
    return (await this.#open()).get('records', id);
  }

  /** Every game with its record, as of one moment. */
  async everything(): Promise<Filed[]> {
    const transaction = (await this.#open()).transaction(['results', 'records']);
    const results = await transaction.objectStore('results').index('finishedAt').getAll();
    const records = await Promise.all(results.map(({ id }) => transaction.objectStore('records').get(id)));
    return results.map((result, index) => ({ ...result, record: records[index] }));
  }

  /** Adds all of those that are not here yet, or none. Gives how many that was. */
  async add(games: Filed[]): Promise<number> {
    const transaction = (await this.#open()).transaction(['results', 'records'], 'readwrite');
    const [results, records] = [transaction.objectStore('results'), transaction.objectStore('records')];
    const known = new Set(await results.getAllKeys());
    const fresh = games.filter(({ id }) => !known.has(id) && known.add(id));
    const writes = fresh.flatMap(({ record, ...result }) => [results.add(result), records.put(record, result.id)]);
    await Promise.all([...writes, transaction.done]);
    this.dispatchEvent(new Event('change'));
    return fresh.length;
  }

  /** Does nothing if the game has been erased meanwhile. */
  async amend(result: Result): Promise<void> {
    const { store, done } = (await this.#open()).transaction('results', 'readwrite');
    await Promise.all([(await store.getKey(result.id)) && store.put(result), done]);
    this.dispatchEvent(new Event('amended'));
  }

  async erase(): Promise<void> {
    const transaction = (await this.#open()).transaction(['results', 'records'], 'readwrite');
    const clearing = (['results', 'records'] as const).map((name) => transaction.objectStore(name).clear());
    await Promise.all([...clearing, transaction.done]);
    this.dispatchEvent(new Event('change'));
  }

  #open(): Promise<IDBPDatabase<Tables>> {
    const forget = (): void => {
      this.#opened = undefined;
    };
    this.#opened ??= openDB<Tables>('golf-director', 1, {
      upgrade(database) {
        const results = database.createObjectStore('results', { keyPath: 'id' });
        results.createIndex('finishedAt', 'finishedAt');
        results.createIndex('daily', 'occasion.date');
        database.createObjectStore('records');
      },
      // A newer version in another tab is waiting for this one to let go.
      blocking: () => {
        void this.#opened?.then((database) => database.close());
        forget();
      },
      terminated: forget,
    });
    return this.#opened;
  }
}
