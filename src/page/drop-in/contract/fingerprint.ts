import tokenize from 'js-tokens';

const IGNORED = /Comment|WhiteSpace|LineTerminator/;

/** 32-bit FNV-1a, as eight hexadecimal digits. It only has to notice an honest edit. */
export function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return (sum >>> 0).toString(16).padStart(8, '0');
}

/**
 * Identifies a method's code, whatever its comments, spacing and line endings.
 *
 * `source` runs from the method's name, or the `async` before it, to its closing brace. That is both what
 * `Function.prototype.toString` gives and the method's own text in its file.
 */
export function fingerprint(source: string): string {
  const code = [...tokenize(source)].filter(({ type }) => !IGNORED.test(type));
  // A template that holds markup is indented along with the code around it.
  return hash(
    code.map(({ type, value }) => (type.includes('Template') ? value.replace(/\s+/g, ' ') : value)).join('\n'),
  );
}
