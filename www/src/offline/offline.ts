/// <reference types="vite/client" />
/** Keeps the page on the device. A new version is fetched in the background, and takes over only as a page starts. */

import { byId, setText } from '../dom.js';
import * as say from '../generated/words.js';

const WORKER = new URL('sw.js', document.baseURI).href;
/** In `sessionStorage`: how the player came to the page, kept across the reload that brings in a new version. */
const ARRIVAL = 'golf-director.arrival';

/**
 * Settles when the game may start. If a new version takes over, it never does: the page reloads.
 * Where there are no service workers, as over plain HTTP, the page works as any other.
 */
export async function keepOffline(): Promise<void> {
  if (!import.meta.env.PROD) return;
  try {
    const { serviceWorker, locks } = navigator;
    const waiting = serviceWorker.controller && (await serviceWorker.getRegistration())?.waiting;
    // Every open tab holds the lock, since each may yet need a file of its own version.
    if (waiting) await locks.request(WORKER, { ifAvailable: true }, (isAlone) => isAlone && handOver(waiting));
    locks.request(WORKER, { mode: 'shared' }, () => new Promise(ignore)).catch(ignore);
    serviceWorker.register(WORKER).catch(ignore);
    // A worker becomes active only once it holds every file.
    void serviceWorker.ready.then(() => setText(byId('offline-note'), say.lobbyOffline()));
  } catch {
    // The browser has no storage to give. The game still plays, with a network.
  }
}

/** How the player came to the page. The page's own reload, for a new version, does not count as one of theirs. */
export const arrival = takeArrival();

function takeArrival(): string {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const type = navigation?.type ?? 'navigate';
  try {
    const kept = sessionStorage.getItem(ARRIVAL);
    sessionStorage.removeItem(ARRIVAL);
    return kept ?? type;
  } catch {
    return type;
  }
}

function handOver(worker: ServiceWorker): Promise<void> {
  sessionStorage.setItem(ARRIVAL, arrival);
  return new Promise((resolve) => {
    worker.addEventListener('statechange', () => {
      if (worker.state === 'activated') location.reload();
      if (worker.state !== 'redundant') return;
      sessionStorage.removeItem(ARRIVAL);
      resolve();
    });
    worker.postMessage({ type: 'SKIP_WAITING' });
  });
}

function ignore(): void {}
