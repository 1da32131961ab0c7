/** What the releases stored, each made by running that release. */

import { readFileSync } from 'node:fs';

export const fixtureText = (name) => readFileSync(new URL(`../fixtures/saves/${name}`, import.meta.url), 'utf8');

export const fixture = (name) => JSON.parse(fixtureText(name));

/** Runs in a page of the site. Makes the database that `history-database-1.json` describes. */
export async function restoreDatabase({ name, version, stores }) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [storeName, { keyPath, indexes, entries }] of Object.entries(stores)) {
      const store = request.result.createObjectStore(storeName, { keyPath });
      for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
      for (const [key, value] of entries) store.add(value, keyPath ? undefined : key);
    }
  };
  await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  request.result.close();
}
