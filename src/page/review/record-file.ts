import { make } from '../replay/elements.js';

const MEGABYTE = 1024 * 1024;
const MOST_MEGABYTES = 5;

/** The file's data, for the engine to check. */
export async function readRecordFile(file: File): Promise<unknown> {
  if (file.size > MOST_MEGABYTES * MEGABYTE) throw new Error(`It is over ${MOST_MEGABYTES} MB, which no record is.`);
  if (file.size === 0) throw new Error('It is empty.');
  const text = await file.text();
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`It is damaged or is no record: it is not JSON in UTF-8 (${(cause as Error).message}).`, { cause });
  }
}

/** The browser may go on reading the file after the press, so it is kept until `signal` aborts. */
export function saveRecordFile(record: unknown, signal: AbortSignal): void {
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(record)}\n`], { type: 'application/json' }));
  const today = new Date();
  const date = [today.getFullYear(), today.getMonth() + 1, today.getDate()].map((part) => `${part}`.padStart(2, '0'));
  make('a', { href, download: `golf-${date.join('-')}.json` }).click();
  signal.addEventListener('abort', () => URL.revokeObjectURL(href));
}
