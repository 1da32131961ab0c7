import { readCatalogue } from './catalogue.js';
import { fail } from './shell.js';

/**
 * Writes the English in place of each `{www.key}` that begins an element or fills an attribute, so the page reads well
 * before its script has run. The key stays in `data-say` or `data-say-ATTRIBUTE`, for a page with words of its own.
 * @param {string} html
 */
export function fillMarkup(html) {
  const catalogue = readCatalogue();
  /** @param {string} key */
  const english = (key) =>
    (catalogue[key] ?? fail(`The catalogue has no ${key}.`)).replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return html
    .replace(/([\w-]+)="\{(www\.[\w.]+)\}"/g, (_, name, key) => `${name}="${english(key)}" data-say-${name}="${key}"`)
    .replace(/>\{(www\.[\w.]+)\}/g, (_, key) => ` data-say="${key}">${english(key)}`);
}
