// What the page, its rescue script and its service worker agree on.

/** The worker's address is also the name of a lock, which every tab that is running holds. */
export const workerAddress = (page: string): string => new URL('sw.js', page).href;

/** Events on the window, by which the page tells the rescue script that its code has run, and that it has failed. */
export const RUNNING = 'golf-director:running';
export const FAILED = 'golf-director:failed';

/** `FILL` brings a port, on which the worker says whether it holds every file. */
export type WorkerRequest = { type: 'SKIP_WAITING' } | { type: 'FILL'; ownFiles: string[] };

/** Each cache's name ends with the worker's scope, as every release has had it. Other sites may share the host. */
export async function dropCaches(scope: string, spared: string[] = []): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.endsWith(scope) && !spared.includes(name));
  await Promise.all(names.map((name) => caches.delete(name)));
}
