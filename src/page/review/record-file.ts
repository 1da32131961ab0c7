import { kindOf, readText, saveJsonFile } from '../files.js';

const MEGABYTE = 1024 * 1024;
const MOST_MEGABYTES = 5;

/** The file's data, for the engine to check. */
export async function readRecordFile(file: File): Promise<unknown> {
  if ((await kindOf(file)) === 'history') {
    throw new Error('It is a history of many games. On the playable page, open History and choose it at Import.');
  }
  if (file.size > MOST_MEGABYTES * MEGABYTE) throw new Error(`It is over ${MOST_MEGABYTES} MB, which no record is.`);
  if (file.size === 0) throw new Error('It is empty.');
  const text = await readText(file);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`It is damaged or is no record: it is not JSON (${(cause as Error).message}).`, { cause });
  }
}

export const saveRecordFile = (record: unknown): void => saveJsonFile('golf', [`${JSON.stringify(record)}\n`]);
