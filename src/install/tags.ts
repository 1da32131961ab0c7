/** Finds script tags and edits them as text, so that every other byte of a page stays as it was. */

import { parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';

/** A stretch of a page. */
export interface Span {
  start: number;
  text: string;
}

/** Every element and comment that a browser would find in the page's text, in order. */
function nodesOf(html: string): Tree.ChildNode[] {
  const nodes = [...parse(html, { sourceCodeLocationInfo: true }).childNodes];
  for (const node of nodes) if ('childNodes' in node) nodes.push(...node.childNodes);
  const start = ({ sourceCodeLocation }: Tree.ChildNode): number => sourceCodeLocation?.startOffset ?? 0;
  return nodes.filter((node) => node.sourceCodeLocation).sort((a, b) => start(a) - start(b));
}

export const elementsOf = (html: string): Tree.Element[] => nodesOf(html).filter((node) => 'tagName' in node);

/** Every comment and script element, in order. */
export function spans(html: string): Span[] {
  return nodesOf(html).flatMap(({ nodeName, sourceCodeLocation: at }) =>
    at && ['#comment', 'script'].includes(nodeName)
      ? { start: at.startOffset, text: html.slice(at.startOffset, at.endOffset) }
      : [],
  );
}

export function attribute(tag: string, name: string): string | undefined {
  return elementsOf(tag)[0]?.attrs.find((candidate) => candidate.name === name)?.value;
}

/** `true` is an attribute with no value, and `false` takes it away. A new one goes last. */
export function withAttribute(tag: string, name: string, value: string | boolean): string {
  const places = elementsOf(tag)[0]?.sourceCodeLocation?.attrs ?? {};
  const last = Math.max(...Object.values(places).map(({ endOffset }) => endOffset));
  const { startOffset = last, endOffset = last } = places[name] ?? {};
  const before = tag.slice(0, startOffset).trimEnd();
  const space = tag.slice(before.length, startOffset) || ' ';
  const written = value === false ? '' : value === true ? space + name : `${space}${name}="${value}"`;
  return before + written + tag.slice(endOffset);
}

export function loads(tag: string, file: string): boolean {
  const path = (attribute(tag, 'src') ?? '').trim().replace(/[?#].*/s, '');
  return `/${path}`.endsWith(`/${file}`);
}

export function tagsLoading(html: string, file: string): Span[] {
  return spans(html).filter(({ text }) => loads(text, file));
}

export function splice(html: string, { start, text }: Span, replacement: string): string {
  return html.slice(0, start) + replacement + html.slice(start + text.length);
}
