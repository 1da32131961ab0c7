import { defaultTreeAdapter, parse, serialize } from 'parse5';
import { readCatalogue } from './catalogue.js';
import { fail } from './shell.js';

const KEY = /^\{(www\.[\w.]+)\}/;

/**
 * Writes the English in place of each `{www.key}` that begins an element or fills an attribute, so the page reads well
 * before its script has run. The key stays in `data-say` or `data-say-ATTRIBUTE`, for a page with words of its own.
 * @param {string} html
 */
export function fillMarkup(html) {
  const [catalogue, page] = [readCatalogue(), parse(html)];
  const elements = page.childNodes.filter(defaultTreeAdapter.isElementNode);
  for (const { attrs, childNodes } of elements) {
    const fill = (/** @type {{ value: string }} */ holder, /** @type {string} */ name) => {
      holder.value = holder.value.replace(KEY, (_, key) => {
        attrs.push({ name, value: key });
        return catalogue[key] ?? fail(`The catalogue has no ${key}.`);
      });
    };
    for (const attribute of attrs) fill(attribute, `data-say-${attribute.name}`);
    if (childNodes[0] && defaultTreeAdapter.isTextNode(childNodes[0])) fill(childNodes[0], 'data-say');
    elements.push(...childNodes.filter(defaultTreeAdapter.isElementNode));
  }
  return serialize(page);
}
