/**
 * Turns the catalogue into TypeScript, so that English needs no parser and a wrong key or placeholder does not compile.
 * `page.review.title` becomes the function `reviewTitle`, and a bundle keeps only the functions that it calls.
 */

import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { CATALOGUE, readCatalogue, SCRIPT_GROUPS } from './catalogue.js';
import { fail, ROOT } from './shell.js';
import { GENERATED } from './wasm.js';

/** @typedef {import('@formatjs/icu-messageformat-parser').MessageFormatElement[]} Message */
/** @typedef {Record<string, 'text' | 'flag' | 'number'>} Placeholders */

const TYPES = { text: 'string', flag: 'boolean', number: 'number' };
const ORDINALS = "new Intl.PluralRules('en', { type: 'ordinal' })";

export function writeWords() {
  const messages = Object.entries(readCatalogue()).map(([key, english]) => ({ key, message: read(key, english) }));
  for (const [group, source] of Object.entries(SCRIPT_GROUPS)) {
    const folder = join(ROOT, source, 'generated');
    const translator = relative(folder, join(ROOT, 'src/page/words/translator.js')).replaceAll('\\', '/');
    const own = readCatalogue(group);
    const functions = messages.filter(({ key }) => key in own).map(declaration);
    const head = `import { translated } from '${translator}';\n\nexport { translated };\n`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'words.ts'), [head, ...functions].join('\n'));
  }
  writeFileSync(join(GENERATED, 'english.json'), JSON.stringify(readCatalogue()));
  const all = Object.fromEntries(messages.map(({ key, message }) => [key, placeholders(message)]));
  const type = "Record<string, Record<string, 'text' | 'flag' | 'number'>>";
  writeFileSync(join(GENERATED, 'placeholders.ts'), `export const PLACEHOLDERS: ${type} = ${JSON.stringify(all)};\n`);
}

/** `page.review.title` as `reviewTitle`. @param {string} key */
export const functionName = (key) => key.replace(/^\w+\./, '').replace(/\.(.)/g, (_, letter) => letter.toUpperCase());

/** @param {string} key @param {string} english @returns {Message} */
function read(key, english) {
  try {
    return parse(english, { ignoreTag: true });
  } catch (error) {
    return fail(`${CATALOGUE}: ${key} is not ICU MessageFormat (${error}).`);
  }
}

/** @param {{ key: string, message: Message }} entry */
function declaration({ key, message }) {
  const fields = Object.entries(placeholders(message)).map(([name, kind]) => `${name}: ${TYPES[kind]}`);
  const [parameter, argument] = fields.length > 0 ? [`values: { ${fields.join('; ')} }`, ', values'] : ['', ''];
  const body = `translated('${key}'${argument}) ?? ${template(message)}`;
  return `export const ${functionName(key)} = (${parameter}): string => ${body};\n`;
}

/** @param {Message} message @param {Placeholders} found */
function placeholders(message, found = {}) {
  for (const element of message) {
    if (element.type === TYPE.argument) found[element.value] ??= 'text';
    if (element.type === TYPE.number || element.type === TYPE.plural) found[element.value] = 'number';
    if (element.type === TYPE.select) found[element.value] = isFlag(element.options) ? 'flag' : 'text';
    if ('options' in element) for (const { value } of Object.values(element.options)) placeholders(value, found);
  }
  return found;
}

/** @param {object} options */
const isFlag = (options) => `${Object.keys(options)}` === 'yes,other';

/** The English, as a template literal. @param {Message} message @param {string} [count] What `#` stands for. */
function template(message, count) {
  /** @param {Message[number]} element @returns {string} */
  const part = (element) => {
    if (element.type === TYPE.literal) return element.value.replace(/[`\\$]/g, '\\$&');
    if (element.type === TYPE.pound) return `\${${count}}`;
    const value = `values.${element.value}`;
    if (!('options' in element)) return `\${${value}}`;
    /** @param {string} label */
    const test = (label) => {
      if (element.type === TYPE.select) return isFlag(element.options) ? value : `${value} === '${label}'`;
      if (label.startsWith('=')) return `${value} === ${label.slice(1)}`;
      return element.pluralType === 'ordinal'
        ? `${ORDINALS}.select(${value}) === '${label}'`
        : `Math.abs(${value}) === 1`;
    };
    const choices = Object.entries(element.options).map(([label, option]) => {
      const words = template(option.value, element.type === TYPE.plural ? value : count);
      return label === 'other' ? words : `${test(label)} ? ${words}`;
    });
    return `\${${choices.join(' : ')}}`;
  };
  return `\`${message.map(part).join('')}\``;
}
