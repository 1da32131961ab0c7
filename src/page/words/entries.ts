/** Reads a file of messages in the shapes that translators' tools save, as keys and texts. */

import { PLACEHOLDERS } from '../generated/placeholders.js';

/** As in an ARB file. */
export const LOCALE = '@@locale';
/** Where Chrome's format, FormatJS and the structured JSON of Transifex keep a message beside its notes. */
const TEXT_FIELDS = ['message', 'defaultMessage', 'string'];

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value);

const isGroup = (key: string): boolean => Object.keys(PLACEHOLDERS).some((known) => known.startsWith(`${key}.`));

/** Leaves out notes, and messages that are not translated yet. */
export function entriesOf(file: Record<string, unknown>, group = ''): [string, unknown][] {
  const entries = Object.entries(file);
  return entries.flatMap(([name, value]): [string, unknown][] => {
    const key = group + name;
    if (value === '' || value === null || (/^[@$]/.test(name) && key !== LOCALE)) return [];
    if (!isObject(value)) return [[key, value]];
    const field = TEXT_FIELDS.find((it) => it in value && !(`${key}.${it}` in PLACEHOLDERS));
    if (field) return entriesOf({ [name]: value[field] }, group);
    if (isGroup(key)) return entriesOf(value, `${key}.`);
    // Some tools put the whole file under the name of its language.
    const isLanguage =
      !group && entries.length === 1 && Object.keys(value).some((it) => isGroup(it) || it in PLACEHOLDERS);
    return isLanguage ? [[LOCALE, name], ...entriesOf(value)] : [[key, value]];
  });
}

/**
 * To ICU, the apostrophe of `d'{name}` begins a quotation that hides the name. Here an apostrophe quotes only braces or
 * a `#` that stand by themselves, or a word in braces that is no placeholder. `''` is still one apostrophe.
 */
export function withPlainApostrophes(text: string, placeholders: object): string {
  return text.replace(/''|'[{}#]+'|'\{(\w+)\}'|'/g, (found, name) =>
    found === "'" || name in placeholders ? found.replaceAll("'", "''") : found,
  );
}
