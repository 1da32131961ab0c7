/** `words.js`, which holds the parser. Only a page that has words of its own loads it. */

import { checkWords } from './check.js';
import { speakWith } from './formatter.js';
import type { LoadedWords, WordsSource } from './source.js';

const MOST_BYTES = 1_000_000;
/** A host waits for its words before it starts, so a server that never answers must not hold the game up. */
const PATIENCE_MS = 5000;

export async function useWords(source: WordsSource): Promise<LoadedWords> {
  const isAddress = typeof source === 'string' || source instanceof URL;
  const { problems, ...overrides } = checkWords(isAddress ? readJson(await download(source)) : source);
  speakWith(overrides);
  return { locale: overrides.locale, problems };
}

async function download(url: string | URL): Promise<Uint8Array> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  const unreachable = (): never => {
    throw new Error(abort.signal.aborted ? 'the server did not answer in time' : 'it could not be fetched');
  };
  const refuseOver = (bytes: number): void => {
    if (bytes > MOST_BYTES) throw new Error('it is larger than 1 MB');
  };
  try {
    // The page's owner may have edited it, and a server that sends no cache headers leaves it cached for days.
    const response = await fetch(url, { cache: 'no-cache', signal: abort.signal }).catch(unreachable);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    refuseOver(Number(response.headers.get('content-length')));
    const bytes = new Uint8Array(await response.arrayBuffer().catch(unreachable));
    refuseOver(bytes.length);
    return bytes;
  } finally {
    clearTimeout(timer);
    abort.abort();
  }
}

function readJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw new Error(
      error instanceof SyntaxError
        ? `it is not JSON (${error.message})`
        : 'it is in another encoding. Save it as UTF-8',
    );
  }
}
