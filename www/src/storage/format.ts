import * as v from 'valibot';

/** Why some data cannot be read. Its message follows "it is". */
export class Unreadable extends Error {
  /** Puts the cause into a sentence for the player. Any other error is ours, and is left as it is. */
  static explain(error: unknown, opening: string, advice = ''): unknown {
    return error instanceof Unreadable ? new Error(`${opening} ${error.message}. ${advice}`.trimEnd()) : error;
  }
}

export function check<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new Unreadable(`damaged (${v.getDotPath(result.issues[0]) ?? 'all of it'})`);
}

/** Reads JSON that has a `version`, with the schema for that version. */
export function readVersioned<Value>(text: string, schemas: Record<number, v.GenericSchema<unknown, Value>>): Value {
  let data: { version?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Unreadable('damaged or cut short');
  }
  const version = typeof data?.version === 'number' ? data.version : 0;
  const schema = schemas[version];
  if (schema) return check(schema, data);
  const isNewer = Object.keys(schemas).every((known) => version > Number(known));
  throw new Unreadable(isNewer ? 'from a newer version' : 'damaged (no format version)');
}
