/// <reference types="vite/client" />
/** Keeps the page on the device. A new version is fetched in the background, and takes over only as a page starts. */

import { byId, setText } from '../dom.js';
import * as say from '../generated/words.js';
import { ownFiles } from '../ui/own-words.js';
import { type WorkerRequest, workerAddress } from './shared.js';

const WORKER = workerAddress(document.baseURI);
/** A worker whose script was cut short in an upload never answers. */
const HANDOVER_PATIENCE_MS = 3000;

const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
export const isReload = navigation?.type === 'reload';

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

/** A player who followed a link must not seem to have reloaded. An address with a `#` can only be reloaded. */
const loadAgain = (): void =>
  isReload || location.href.includes('#') ? location.reload() : location.replace(location.href);

/** Settles only if the worker does not take over. */
function handOver(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, HANDOVER_PATIENCE_MS);
    worker.addEventListener('statechange', () => worker.state === 'activated' && loadAgain());
    worker.postMessage({ type: 'SKIP_WAITING' } satisfies WorkerRequest);
  });
}

function ignore(): undefined {}
