/** A pseudo-language, in which any English that did not come from the catalogue stands out. */

import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { readCatalogue } from '../../scripts/lib/catalogue.js';

/** Every letter gets a line under it. Tags stay, since they are elements of their own. */
function underline(message) {
  for (const element of message) {
    if (element.type === TYPE.literal) element.value = element.value.replace(/[a-z]/gi, '$&\u0331');
    for (const { value } of Object.values(element.options ?? {})) underline(value);
    underline(element.children ?? []);
  }
  return message;
}

/** Its locale is Greek, so that dates and lists have no Latin letters either. */
export const PSEUDO = {
  '@@locale': 'el',
  ...Object.fromEntries(Object.entries(readCatalogue()).map(([key, text]) => [key, printAST(underline(parse(text)))])),
};

/** What is the same in every language: the CPUs' names, the letters on cards, and links. */
const NOT_WORDS = /\b(Sofia|Maya|Priya|Marcus|Kenji|Diego|River|Sage|[AJQK])\b(?!\u0331)|http\S+/g;

/** The runs of words in a text that are not in the pseudo-language. */
export const englishIn = (text) =>
  text
    .normalize('NFD')
    .replace(NOT_WORDS, '·')
    .replace(/[a-z]\u0331/gi, '·')
    .match(/[a-z]+( [a-z]+)*/gi) ?? [];

/** Runs in the page. From now on, `window.textsSeen` maps all that is shown or spoken to whether we made its element. */
export function watchTexts() {
  const NAMES = ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'alt', 'placeholder', 'data-label'];
  const seen = new Map();
  const note = (text, element) => {
    if (!text || element.closest('style, script, noscript')) return;
    const isOurs = element.getRootNode() instanceof ShadowRoot || !!element.closest('[class^="gd-"]:not(body)');
    seen.set(text, seen.get(text) || isOurs);
  };
  const observer = new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if (type === 'childList') addedNodes.forEach(read);
      else read(target);
    }
  });
  function watch(root) {
    observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: NAMES });
    root.childNodes.forEach(read);
  }
  function read(node) {
    if (node instanceof Text && node.parentElement) note(node.data, node.parentElement);
    if (!(node instanceof Element)) return;
    for (const name of NAMES) note(node.getAttribute(name), node);
    node.childNodes.forEach(read);
    if (node.shadowRoot) watch(node.shadowRoot);
  }
  watch(document);
  window.textsSeen = () => {
    for (const field of document.querySelectorAll('textarea, [type=text]')) note(field.value, field);
    return [...seen];
  };
}
