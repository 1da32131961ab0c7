/** Finds and edits script tags as text, so that every other byte of a page stays as it was. */

/** Comments come first, so that a tag inside one is passed over. */
const COMMENT_OR_SCRIPT = /<!--[\s\S]*?-->|<script\b((?:"[^"]*"|'[^']*'|[^'">])*)>[\s\S]*?<\/script\s*>/gi;
const ATTRIBUTE = /\s*([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;

/** A stretch of a page. */
export interface Span {
  start: number;
  text: string;
}

interface Attribute extends Span {
  name: string;
  value: string;
}

/** Every comment and script element, in order. */
export function spans(html: string): Span[] {
  return [...html.matchAll(COMMENT_OR_SCRIPT)].map(({ 0: text, index: start }) => ({ start, text }));
}

/** Each span includes the space before it. None for a comment. */
function attributes(tag: string): Attribute[] {
  const [, list = ''] = [...tag.matchAll(COMMENT_OR_SCRIPT)][0] ?? [];
  return attributesIn(list);
}

/** From the text that follows a tag's name. The positions are those in a script tag. */
export function attributesIn(list: string): Attribute[] {
  return [...list.matchAll(ATTRIBUTE)].map(({ 0: text, 1: name = '', 2: double, 3: single, 4: bare, index }) => ({
    start: '<script'.length + index,
    text,
    name: name.toLowerCase(),
    value: double ?? single ?? bare ?? '',
  }));
}

export function attribute(tag: string, name: string): string | undefined {
  return attributes(tag).find((candidate) => candidate.name === name)?.value;
}

/** `true` is an attribute with no value, and `false` takes it away. A new one goes last. */
export function withAttribute(tag: string, name: string, value: string | boolean): string {
  const all = attributes(tag);
  const last = all.at(-1) ?? { start: '<script'.length, text: '' };
  const span = all.find((candidate) => candidate.name === name) ?? { start: last.start + last.text.length, text: '' };
  const space = span.text.match(/^\s+/)?.[0] ?? ' ';
  return splice(tag, span, value === false ? '' : value === true ? space + name : `${space}${name}="${value}"`);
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
