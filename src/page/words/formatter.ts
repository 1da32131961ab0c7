import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import { type Overrides, setTranslator, type Values } from './translator.js';

/** Every sentence from now on is looked for among these first. */
export function speakWith(overrides: Overrides): void {
  const { locale, messages } = overrides;
  const formats = new Map<string, IntlMessageFormat>();

  function translate(key: string, values: Values = {}): string | undefined {
    const message = messages.get(key);
    if (!message) return undefined;
    try {
      const format = formats.get(key) ?? new IntlMessageFormat(message as MessageFormatElement[], locale);
      formats.set(key, format);
      return String(format.format(Object.fromEntries(Object.entries(values).map(spellFlag))));
    } catch (error) {
      // A number's style, for one, is only tried when it is used.
      messages.delete(key);
      console.warn(`golf-director: "${key}" stays in English: ${(error as Error).message}`);
      return undefined;
    }
  }
  setTranslator({ overrides, translate });
}

function spellFlag([name, value]: [string, Values[string]]): [string, string | number] {
  if (typeof value !== 'boolean') return [name, value];
  return [name, value ? 'yes' : 'no'];
}
