/** Files that a player saves, and opens again. The review and the playable page's history share this. */

import * as say from './generated/words.js';

/** Small enough that working through one holds up no frame. */
const PIECE_BYTES = 128 * 1024;
/** The browser goes on reading a download after the press, and does not say when it has finished. */
const DOWNLOAD_LIFETIME_MS = 10 * 60_000;

/** The player's own date, as `2031-05-17`. */
export function today(): string {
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
export class NotUtf8Error extends Error {
  constructor() {
    super(say.recordNotUtf8());
  }
}

/** A file's text, a piece at a time, with how many of its bytes have been read. The page runs between the pieces. */
export async function* textPieces(file: Blob): AsyncGenerator<{ text: string; bytesRead: number }> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    const bytes = await file.slice(start, start + PIECE_BYTES).arrayBuffer();
    let text: string;
    try {
      // Streamed to the very end: a file that stops within a letter is cut short, which its parser will say.
      text = decoder.decode(bytes, { stream: true });
    } catch {
      throw new NotUtf8Error();
    }
    yield { text, bytesRead: start + bytes.byteLength };
  }
}

export async function readText(file: Blob): Promise<string> {
  let whole = '';
  for await (const { text } of textPieces(file)) whole += text;
  return whole;
}

/** Which of our two kinds of file this is, by the first list in it. Only its beginning is read. */
export async function kindOf(file: Blob): Promise<'history' | 'record' | undefined> {
  const [, list] = /"(games|entries)"\s*:\s*\[/.exec(await file.slice(0, 4096).text()) ?? [];
  return list === 'games' ? 'history' : list === 'entries' ? 'record' : undefined;
}
