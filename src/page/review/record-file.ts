import { kindOf, readText, saveJsonFile } from '../files.js';
import * as say from '../generated/words.js';

const MEGABYTE = 1024 * 1024;
const MOST_MEGABYTES = 5;

/** The file's data, for the engine to check. */
export async function readRecordFile(file: File): Promise<unknown> {
  if ((await kindOf(file)) === 'history') {
    throw new Error(say.recordIsHistory());
  }
  if (file.size > MOST_MEGABYTES * MEGABYTE) throw new Error(say.recordTooLarge({ megabytes: MOST_MEGABYTES }));
  if (file.size === 0) throw new Error(say.recordEmpty());
  const text = await readText(file);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(say.recordNotJson({ cause: (cause as Error).message }), { cause });
  }
}

export const saveRecordFile = (record: unknown): void => saveJsonFile('golf', [`${JSON.stringify(record)}\n`]);
