/** Checks a page's messages against the catalogue. One that is wrong costs only itself. */

import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { PLACEHOLDERS } from '../generated/placeholders.js';
import { entriesOf, isObject, LOCALE, withPlainApostrophes } from './entries.js';
import type { Overrides } from './translator.js';

type Placeholders = (typeof PLACEHOLDERS)[string];

const PLURAL_FORM = /^(=.+|zero|one|two|few|many|other)$/;

export function checkWords(file: unknown): Overrides & { problems: string[] } {
  if (!isObject(file)) throw new Error('it is not an object of messages');
  const checked = { locale: 'en', messages: new Map(), problems: [] as string[] };
  for (const [key, value] of entriesOf(file)) {
    try {
      if (key === LOCALE) checked.locale = readLocale(value);
      else checked.messages.set(key, readMessage(key, value));
    } catch (error) {
      checked.problems.push(`"${key}" is ignored: ${(error as Error).message}.`);
    }
  }
  return checked;
}

function readLocale(value: unknown): string {
  try {
    return new Intl.Locale((value as string).trim().replaceAll('_', '-')).toString();
  } catch {
    throw new Error(`${JSON.stringify(value)} is not a language tag, such as "de" or "pt-BR"`);
  }
}

function readMessage(key: string, text: unknown): MessageFormatElement[] {
  const placeholders = Object.hasOwn(PLACEHOLDERS, key) && PLACEHOLDERS[key];
  if (!placeholders)
    throw new Error(
      'there is no such key: it is misspelt, or this version has removed it. `golf-director words` prints them all',
    );
  if (typeof text !== 'string') throw new Error('it is not a string');
  const message = parseMessage(withPlainApostrophes(text, placeholders));
  checkPlaceholders(message, placeholders);
  return message;
}

function parseMessage(text: string): MessageFormatElement[] {
  try {
    return parse(text, { ignoreTag: true });
  } catch (error) {
    const { message, location } = error as Error & { location?: { start: { offset: number } } };
    const place = location
      ? ` at character ${text.slice(0, location.start.offset).replaceAll("''", "'").length + 1}`
      : '';
    throw new Error(`it is not ICU MessageFormat (${message.toLowerCase().replaceAll('_', ' ')}${place})`);
  }
}

function checkPlaceholders(message: MessageFormatElement[], placeholders: Placeholders): void {
  for (const element of message) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    const name = `{${element.value}}`;
    if (!Object.hasOwn(placeholders, element.value)) {
      const known = Object.keys(placeholders).map((it) => `{${it}}`);
      throw new Error(`it has no ${name}. It has ${known.join(', ') || 'no placeholders'}`);
    }
    const kind = placeholders[element.value];
    const labels = 'options' in element ? Object.keys(element.options) : [];
    if (element.type === TYPE.date || element.type === TYPE.time) throw new Error(`${name} is not a date or a time`);
    if (element.type === TYPE.number || element.type === TYPE.plural) {
      if (kind !== 'number') throw new Error(`${name} is not a number`);
      const stray = labels.find((label) => !PLURAL_FORM.test(label));
      if (stray) throw new Error(`"${stray}" is not a plural form`);
    } else if (kind === 'boolean' && labels.some((label) => !['yes', 'no', 'other'].includes(label))) {
      throw new Error(`${name} is either yes or no`);
    }
    if (!('options' in element)) continue;
    for (const { value } of Object.values(element.options)) checkPlaceholders(value, placeholders);
  }
}
