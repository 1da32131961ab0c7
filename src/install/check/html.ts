/** The elements of a page, as far as its text tells. */

import { elementsOf } from '../tags.js';

export interface Tag {
  name: string;
  attributes: Map<string, string>;
  /** What is written inside it, which for a script is its code. */
  text: string;
}

export function tagsOf(html: string): Tag[] {
  return elementsOf(html).map(({ tagName, attrs, childNodes }) => ({
    name: tagName,
    attributes: new Map(attrs.map(({ name, value }) => [name, value])),
    text: childNodes.map((node) => ('value' in node ? node.value : '')).join(''),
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
