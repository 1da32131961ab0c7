/// <reference lib="webworker" />
// The service worker, `sw.js`. It keeps one version of the site, and only files that are the ones that were built.

import { dropCaches, type WorkerRequest, workerAddress } from './shared.js';

declare const self: ServiceWorkerGlobalScope;
/** `www/offline-plugin.ts` fills this in. */
declare const BUILD: {
  id: string;
  /** The integrity of each file in `assets/`. */
  assets: Record<string, string>;
  /** The scripts and styles that `index.html` names. */
  entries: string[];
  /** The icons, the manifest and whatever else was in `public/`. */
  editable: string[];
};

const { scope } = self.registration;
const VERSION_CACHE = `golf-director ${BUILD.id} ${scope}`;
/** For files that the site's owner may edit. They belong to no version. */
const EDITABLE_CACHE = `golf-director ${scope}`;
const PAGE = `${scope}index.html`;
/** How long a slow network may hold up a file of which there is a copy. */
const PATIENCE_MS = 2000;

type Download = (address: string) => Promise<Response>;

/** Only the page's own address is ours, with any query. Its neighbours on the same host are left alone. */
const isPage = (address: string): boolean => [scope, PAGE].includes(address.replace(/[?#].*/, ''));
const integrityOf = (address: string): string | undefined => BUILD.assets[address.replace(scope, '')];

/** The HTTP cache usually has the file, but may have taken it while it was half written. */
const downloadAsset: Download = (address) => {
  const integrity = integrityOf(address) ?? '';
  return fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: 'reload' }));
};

/** The owner may edit the page, so it is known by being whole and by naming this version's code. */
const downloadPage: Download = async (address) => {
  const response = await fetch(address, { cache: 'reload' });
  const html = await response.clone().text();
  const isOurs = response.ok && [...BUILD.entries, '</main>'].every((part) => html.includes(part));
  if (!isOurs) throw new Error(`${address} is not of this version.`);
  // A response that was redirected cannot answer a navigation.
  return new Response(response.body, response);
};

/** Some hosts answer with their front page for a file that they do not have. */
const downloadEditable: Download = async (address) => {
  const response = await fetch(address, { cache: 'no-cache' });
  const isStandIn = response.headers.get('Content-Type')?.startsWith('text/html') && !address.endsWith('.html');
  if (!response.ok || isStandIn) throw new Error(`${address} is missing.`);
  return response;
};

/** Downloads those of the files that the cache lacks, and rejects if one of them cannot be had. */
async function keep(cacheName: string, files: string[], download: Download, onGap?: () => void): Promise<void> {
  const cache = await caches.open(cacheName);
  const keepOne = async (address: string): Promise<void> => {
    if (await cache.match(address)) return;
    onGap?.();
    await cache.put(address, await download(address));
  };
  await Promise.all(files.map((file) => keepOne(new URL(file, scope).href)));
}

const fill = (onGap?: () => void): Promise<unknown> =>
  Promise.all([
    keep(VERSION_CACHE, [PAGE], downloadPage, onGap),
    keep(VERSION_CACHE, Object.keys(BUILD.assets), downloadAsset, onGap),
    keep(EDITABLE_CACHE, BUILD.editable, downloadEditable, onGap),
  ]);

/** The server's file if it comes in good time, and otherwise the copy. Undefined if there is no copy. */
async function revalidated(event: FetchEvent, cacheName: string, address: string, download: Download) {
  const cache = await caches.open(cacheName);
  const copy = await cache.match(address);
  if (!copy) return undefined;
  const renewal = download(address).then(async (response) => {
    await cache.put(address, response.clone());
    return response;
  });
  const newest = renewal.catch(() => copy);
  event.waitUntil(newest);
  return Promise.race([newest, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy))]);
}

function kept(event: FetchEvent): Promise<Response | undefined> {
  const { url } = event.request;
  if (isPage(url)) return revalidated(event, VERSION_CACHE, PAGE, downloadPage);
  if (integrityOf(url)) return caches.match(url, { cacheName: VERSION_CACHE });
  return revalidated(event, EDITABLE_CACHE, url, downloadEditable);
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const isNeighbour = request.mode === 'navigate' && !isPage(request.url);
  if (isNeighbour || request.method !== 'GET' || new URL(request.url).origin !== self.origin) return;
  // Storage that fails must not take the page with it.
  const answer = kept(event).catch(() => undefined);
  event.respondWith(answer.then((response) => response ?? fetch(request)));
});

/** No tab was running, so any that is open has failed to start, and cannot ask for this version. */
let isRescue = false;

async function install(): Promise<void> {
  await fill();
  const { held = [] } = await navigator.locks.query();
  isRescue = !held.some(({ name }) => name === workerAddress(scope));
  if (isRescue) await self.skipWaiting();
}

async function activate(): Promise<void> {
  await Promise.all([dropCaches(scope, [VERSION_CACHE, EDITABLE_CACHE]), self.clients.claim()]);
  const tabs = isRescue ? await self.clients.matchAll({ type: 'window' }) : [];
  // These are not awaited, since a navigation waits for the activation.
  for (const tab of tabs) if (isPage(tab.url)) void tab.navigate(tab.url);
}

/** The game plays without the owner's words and sounds, so one that cannot be had changes no answer. */
async function refill(ownFiles: string[], port: MessagePort | undefined): Promise<void> {
  const answer = (isFull: boolean): void => port?.postMessage(isFull);
  await Promise.allSettled(ownFiles.map((file) => keep(EDITABLE_CACHE, [file], downloadEditable)));
  await fill(() => answer(false)).then(
    () => answer(true),
    () => answer(false),
  );
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => {
  const request: WorkerRequest = event.data;
  if (request.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (request.type === 'FILL') event.waitUntil(refill(request.ownFiles, event.ports[0]));
});
