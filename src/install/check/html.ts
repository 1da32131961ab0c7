/** The elements of a page, as far as its text tells. */

import { attributesIn, spans, splice } from '../tags.js';

const START_TAG = /<([a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^'">])*)>/gi;

export interface Tag {
  name: string;
  attributes: Map<string, string>;
}

/** Leaves out scripts, and whatever is in a comment. */
export function tagsOf(html: string): Tag[] {
  const markup = spans(html).reduceRight((page, span) => splice(page, span, ''), html);
  return [...markup.matchAll(START_TAG)].map(([, name = '', list = '']) => ({
    name: name.toLowerCase(),
    attributes: new Map(attributesIn(list).map(({ name, value }) => [name, value])),
  }));
}

/** False only if the selector names an id or a class that no tag has. */
export function mayMatch(tags: Tag[], selector: string): boolean {
  const [simple] = selector.match(/^[^,:[]*$/) ?? [''];
  return [...simple.matchAll(/([#.])([\w-]+)/g)].every(([, sign, name = '']) =>
    tags.some(({ attributes }) =>
      attributes
        .get(sign === '#' ? 'id' : 'class')
        ?.split(/\s+/)
        .includes(name),
    ),
  );
}
