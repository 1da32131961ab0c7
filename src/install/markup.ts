/** Puts the drop-in into `index.html` and takes it out. The page alone holds all that it takes to restore it. */

import { Refusal } from './errors.js';
import { loads, type Span, spans, splice, tagsLoading, withAttribute } from './tags.js';

const DROP_IN = 'golf-director/drop-in.js';
const REPLACED = ['state-differ.js', 'animation-queue.js'];
/** Both allow any white space, since a formatter may wrap a comment anew. */
const READABLE_MARK = /^<!--\s*golf-director\s+replaces\s*(.*?)\s*-->$/s;
const ENCODED_MARK = /^<!--\s*for\s+golf-director\s+uninstall:(.*)-->$/s;

/** Attributes of the drop-in's tag to set, or with `false` to take away. */
export type TagOptions = Record<string, string | boolean>;

/** A comment that stands where a tag was. */
interface Mark extends Span {
  tag: string;
}

function marks(html: string): Mark[] {
  return spans(html).flatMap((span) => {
    const encoded = span.text.match(ENCODED_MARK)?.[1];
    const tag = encoded ? Buffer.from(encoded, 'base64').toString('latin1') : span.text.match(READABLE_MARK)?.[1];
    return tag === undefined ? [] : [{ ...span, tag }];
  });
}

/** Which of the old scripts a mark keeps. None if it is damaged. */
function keptBy({ tag }: Mark): string | undefined {
  return spans(tag)[0]?.text === tag ? REPLACED.find((file) => loads(tag, file)) : undefined;
}

/** Only a tag that would end the comment is encoded, as the first release encoded every tag. */
function markFor(tag: string): string {
  return /--!?>/.test(tag)
    ? `<!-- for golf-director uninstall: ${btoa(tag)} -->`
    : `<!-- golf-director replaces ${tag} -->`;
}

export function dropInTag(html: string): string | undefined {
  return tagsLoading(html, DROP_IN)[0]?.text;
}

/** A tag that is there already stays where it is, with whatever its owner added to it. */
export function withDropIn(html: string, options: TagOptions): string {
  const installed = dropInTag(html) ? html : firstInstall(withoutDropIn(html));
  const page = marks(installed)
    .filter((mark) => ENCODED_MARK.test(mark.text) && keptBy(mark))
    .reduceRight((text, mark) => splice(text, mark, markFor(mark.tag)), installed);
  return tagsLoading(page, DROP_IN).reduceRight((text, span) => {
    const tag = Object.entries(options).reduce((edited, option) => withAttribute(edited, ...option), span.text);
    return splice(text, span, tag);
  }, page);
}

function firstInstall(html: string): string {
  const problems = REPLACED.flatMap((file) => {
    const count = tagsLoading(html, file).length;
    return count === 1 ? [] : [count === 0 ? `no script tag for ${file}` : `${count} script tags for ${file}`];
  });
  if (problems.length > 0) throw new Refusal(`index.html has ${problems.join(', and ')}.`);

  const lastFirst = REPLACED.flatMap((file) => tagsLoading(html, file)).sort((a, b) => b.start - a.start);
  return lastFirst.reduce((page, tag, index) => {
    const dropIn = `${lineBreakBefore(page, tag)}<script type="module" src="${DROP_IN}"></script>`;
    return splice(page, tag, markFor(tag.text) + (index === 0 ? dropIn : ''));
  }, html);
}

/** The page's own line ending and indentation, if the span starts a line. */
function lineBreakBefore(html: string, { start }: Span): string {
  return html.slice(0, start).match(/(\r\n|\r|\n)[ \t]*$/)?.[0] ?? '';
}

/** Refuses unless the result loads both of the old scripts again. A tag that the owner has put back is not doubled. */
export function withoutDropIn(html: string): string {
  const tags = tagsLoading(html, DROP_IN);
  if (tags.length === 0 && marks(html).length === 0) return html;

  const bare = tags.reduceRight((page, tag) => splice(page, withItsLine(page, tag), ''), html);
  const restored = marks(bare).reduceRight((page, mark) => {
    const file = keptBy(mark);
    const isNeeded = file && tagsLoading(page, file).length === 0;
    return isNeeded ? splice(page, mark, mark.tag) : splice(page, withItsLine(page, mark), '');
  }, bare);

  const lost = REPLACED.filter((file) => tagsLoading(restored, file).length === 0);
  if (lost.length === 0) return restored;
  const cure = lost.map((file) => `<script src="${file}"></script>`).join(' and ');
  throw new Refusal(
    `index.html has no comment that keeps the tag for ${lost.join(' or ')}. Add ${cure} to it, and run this again.`,
  );
}

/** The span and the line break before it, so that taking it out leaves no empty line. */
function withItsLine(html: string, span: Span): Span {
  const lineBreak = lineBreakBefore(html, span);
  return { start: span.start - lineBreak.length, text: lineBreak + span.text };
}
