/// <reference types="vite/client" />
/** Keeps the page on the device. A new version is fetched in the background, and takes over only as a page starts. */

import { byId, setText } from '../dom.js';
import * as say from '../generated/words.js';
import { ownFiles } from '../ui/own-words.js';
import { type WorkerRequest, workerAddress } from './shared.js';

const WORKER = workerAddress(document.baseURI);
/** A worker whose script was cut short in an upload never answers. */
const HANDOVER_PATIENCE_MS = 3000;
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
    const check = (): unknown => document.hidden || checkCache();
    for (const type of ['online', 'visibilitychange']) addEventListener(type, check);
    serviceWorker.addEventListener('controllerchange', check);
    void checkCache();
  } catch {
    // The browser has no storage to give. The game still plays, with a network.
  }
}

/** The browser may have cleared the cache or the worker at any time. This brings them back, and says how they stand. */
async function checkCache(): Promise<void> {
  const show = (isFull: boolean): void => setText(byId('offline-note'), isFull ? say.lobbyOffline() : '');
  const { active } = (await navigator.serviceWorker.register(WORKER).catch(ignore)) ?? {};
  if (!active) return show(false);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => show(data);
  active.postMessage({ type: 'FILL', ownFiles: ownFiles() } satisfies WorkerRequest, [port2]);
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

/** Settles only if the worker does not take over. */
async function handOver(worker: ServiceWorker): Promise<void> {
  sessionStorage.setItem(ARRIVAL, arrival);
  await new Promise((resolve) => {
    setTimeout(resolve, HANDOVER_PATIENCE_MS);
    worker.addEventListener('statechange', () => {
      if (worker.state === 'activated') location.reload();
      if (worker.state === 'redundant') resolve(undefined);
    });
    worker.postMessage({ type: 'SKIP_WAITING' } satisfies WorkerRequest);
  });
  sessionStorage.removeItem(ARRIVAL);
}

function ignore(): undefined {}
