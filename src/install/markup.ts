/** Edits `index.html` as text, so that every other byte of it stays as it was. */

const DROP_IN_TAG = '<script type="module" src="golf-director/drop-in.js"></script>';
const REPLACED = ['state-differ.js', 'animation-queue.js'];
/** Comments come first, so that a tag inside one is passed over. */
const COMMENT_OR_SCRIPT = /<!--[\s\S]*?-->|<script\b((?:"[^"]*"|'[^']*'|[^'">])*)>[\s\S]*?<\/script\s*>/gi;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;
/** A replaced tag is kept in a comment, in base64, so the page alone is enough to put it back. */
const SET_ASIDE = /<!-- for golf-director uninstall: ([\w+/=]+) -->/g;

export class PageError extends Error {}

interface Tag {
  start: number;
  end: number;
}

function tagsLoading(html: string, file: string): Tag[] {
  return [...html.matchAll(COMMENT_OR_SCRIPT)].flatMap(({ 0: text, 1: attributes = '', index: start }) => {
    const source = [...attributes.matchAll(ATTRIBUTE)].find(([, name]) => name?.toLowerCase() === 'src');
    const path = (source?.[2] ?? source?.[3] ?? source?.[4] ?? '').trim().replace(/[?#].*/s, '');
    return `/${path}`.endsWith(`/${file}`) ? [{ start, end: start + text.length }] : [];
  });
}

const dropInTags = (html: string): Tag[] => tagsLoading(html, 'golf-director/drop-in.js');

function splice(html: string, { start, end }: Tag, text: string): string {
  return html.slice(0, start) + text + html.slice(end);
}

/** A page that has the drop-in already is returned as it is, with whatever its owner added to the tag. */
export function withDropIn(html: string): string {
  if (dropInTags(html).length > 0) return html;
  const problems = REPLACED.flatMap((file) => {
    const count = tagsLoading(html, file).length;
    return count === 1 ? [] : [count === 0 ? `no script tag for ${file}` : `${count} script tags for ${file}`];
  });
  if (problems.length > 0) throw new PageError(`index.html has ${problems.join(', and ')}.`);

  const lastFirst = REPLACED.flatMap((file) => tagsLoading(html, file)).sort((a, b) => b.start - a.start);
  return lastFirst.reduce((page, tag, index) => {
    const kept = btoa(page.slice(tag.start, tag.end));
    return splice(page, tag, `<!-- for golf-director uninstall: ${kept} -->${index === 0 ? DROP_IN_TAG : ''}`);
  }, html);
}

export function withoutDropIn(html: string): string {
  const tags = dropInTags(html);
  if (tags.length > 0 && html.search(SET_ASIDE) < 0) {
    throw new PageError(
      `The drop-in's tag was added by hand. Put back the tags for ${REPLACED.join(' and ')} by hand.`,
    );
  }
  return tags
    .reduceRight((page, tag) => splice(page, tag, ''), html)
    .replace(SET_ASIDE, (_, kept: string) => atob(kept));
}
