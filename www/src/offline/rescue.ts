// A script of its own, which runs even when the page's code does not. A page that cannot start drops the files that
// the browser has kept for it, and loads afresh. Games and settings are stored elsewhere.

import { dropCaches, FAILED, RUNNING, workerAddress } from './shared.js';

/** In `sessionStorage`, across the reload. There is one for each visit, or a broken site would reload for ever. */
const TRIED = 'golf-director.rescue';

async function loadAfresh(): Promise<void> {
  const scope = new URL('.', document.baseURI).href;
  // Without the server, what has been kept is all that there is.
  if (!(await fetch(workerAddress(scope), { cache: 'no-store' })).ok) return;
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration?.scope === scope) await Promise.all([registration.unregister(), dropCaches(scope)]);
  // A reload would take these from the HTTP cache again.
  const files = performance.getEntriesByType('resource').filter(({ name }) => name.startsWith(`${scope}assets/`));
  await Promise.all(files.map(async ({ name }) => (await fetch(name, { cache: 'reload' })).blob()));
  sessionStorage.setItem(TRIED, 'yes');
  location.reload();
}

function watchStart(): void {
  const hasTried = sessionStorage.getItem(TRIED) !== null;
  sessionStorage.removeItem(TRIED);
  const rescue = (): void => {
    addEventListener('online', () => location.reload());
    // If this fails too, the page has already said why it did not start.
    if (!hasTried) loadAfresh().catch(() => undefined);
  };
  addEventListener('load', rescue);
  addEventListener(RUNNING, () => removeEventListener('load', rescue));
  addEventListener(FAILED, rescue);
}

try {
  watchStart();
} catch {
  // The browser has no storage to give, so it has kept nothing that could be wrong.
}
