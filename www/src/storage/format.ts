import * as v from 'valibot';
import * as say from '../generated/words.js';

/** Why some data cannot be read. Its message follows "it is". */
export class Unreadable extends Error {
  /** Puts the cause into a sentence for the player. Any other error is ours, and is left as it is. */
  static explain(error: unknown, sentence: (values: { cause: string }) => string): Error {
    return error instanceof Unreadable ? new Error(sentence({ cause: error.message })) : (error as Error);
  }
}

/** `path` says where the value stands in something larger. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  path = '',
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const where = [path, v.getDotPath(result.issues[0])].filter(Boolean).join('.');
  throw new Unreadable(where ? say.unreadableDamaged({ part: where }) : say.unreadableWhollyDamaged());
}

/** The entry for a format version. */
export function forVersion<Entry>(version: unknown, entries: Record<number, Entry>): Entry {
  const number = typeof version === 'number' ? version : 0;
  const entry = entries[number];
  if (entry) return entry;
  const isNewer = Object.keys(entries).every((known) => number > Number(known));
  throw new Unreadable(isNewer ? say.unreadableNewer() : say.unreadableNoVersion());
}

/** Reads JSON that has a `version`, with the schema for that version. */
export function readVersioned<Value>(text: string, schemas: Record<number, v.GenericSchema<unknown, Value>>): Value {
  let data: { version?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Unreadable(say.unreadableCutShort());
  }
  return check(forVersion(data?.version, schemas), data);
}
