/// <reference types="vite/client" />
/** Keeps the page on the device. A new version is fetched in the background, and takes over only as a page starts. */

const WORKER = new URL('sw.js', document.baseURI).href;

/**
 * Settles when the game may start. If a new version takes over, it never does: the page reloads.
 * Where there are no service workers, as over plain HTTP, the page works as any other.
 */
export async function keepOffline(): Promise<void> {
  if (!import.meta.env.PROD) return;
  try {
    const { serviceWorker, locks } = navigator;
    // A link that asks for a deal is followed as it came, and not as a reload.
    const mayReload = serviceWorker.controller && !location.search && !location.hash;
    const waiting = mayReload && (await serviceWorker.getRegistration())?.waiting;
    // Every open tab holds the lock, since each may yet need a file of its own version.
    if (waiting) await locks.request(WORKER, { ifAvailable: true }, (isAlone) => isAlone && handOver(waiting));
    locks.request(WORKER, { mode: 'shared' }, () => new Promise(ignore)).catch(ignore);
    serviceWorker.register(WORKER).catch(ignore);
  } catch {
    // The browser has no storage to give. The game still plays, with a network.
  }
}

function handOver(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve) => {
    worker.addEventListener('statechange', () => {
      if (worker.state === 'activated') location.reload();
      if (worker.state === 'redundant') resolve();
    });
    worker.postMessage({ type: 'SKIP_WAITING' });
  });
}

function ignore(): void {}
