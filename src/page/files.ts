/** Files that a player saves, and opens again. */

import * as say from './generated/words.js';

/** The browser goes on reading a download after the press, and does not say when it has finished. */
const DOWNLOAD_LIFETIME_MS = 10 * 60_000;

/** The player's own date, as `2031-05-17`. */
function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, '0')).join('-');
}

/** Downloads the parts as one file, with a name such as `golf-2031-05-17.json`. */
export function saveJsonFile(stem: string, parts: BlobPart[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(parts, { type: 'application/json' }));
  link.download = `${stem}-${today()}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}

/** A file in another encoding is refused, since reading it anyway would silently spoil its names. */
export async function readText(file: Blob): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    // As a stream: a file that stops within a letter is cut short, which its parser will say.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new Error(say.recordNotUtf8());
  }
}

/** Which of our two kinds of file this is, by the first list in it. Only its beginning is read. */
export async function kindOf(file: Blob): Promise<'history' | 'record' | undefined> {
  const [, list] = /"(games|entries)"\s*:\s*\[/.exec(await file.slice(0, 4096).text()) ?? [];
  return list === 'games' ? 'history' : list === 'entries' ? 'record' : undefined;
}
