/** Recognises the client's code without holding any of it. */

import tokenize from 'js-tokens';

const SPACING = /Comment|WhiteSpace|LineTerminator/;
/** Formatters add and remove these. */
const OPTIONAL = /^[(),;]$/;

/** 32-bit FNV-1a, as eight hexadecimal digits. It only has to notice an honest edit. */
export function fingerprint(pieces: readonly string[]): string {
  const text = pieces.join('\n');
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return (sum >>> 0).toString(16).padStart(8, '0');
}

/**
 * A method's code, without all that a formatter may change.
 *
 * `source` runs from the method's name, or the `async` before it, to its closing brace. That is both what
 * `Function.prototype.toString` gives and the method's own text in its file.
 */
export function tokensOf(source: string): string[] {
  const tokens: string[] = [];
  for (const { type, value } of tokenize(source)) {
    if (SPACING.test(type) || OPTIONAL.test(value)) continue;
    if (type === 'StringLiteral') tokens.push(value.slice(1, -1).replace(/\\(?=['"])/g, ''));
    else if (type === 'NumericLiteral') tokens.push(`${Number(value.replaceAll('_', ''))}`);
    // A template that holds markup is indented along with the code around it.
    else tokens.push(type.includes('Template') ? value.replace(/\s+/g, ' ') : value);
  }
  return tokens;
}

/** The fingerprint of each block that follows `=== 'name'`, by that name. */
export function branchesOf(source: string): Record<string, string> {
  const tokens = tokensOf(source);
  const blockAt = (start: number): string[] => {
    let [end, depth] = [start, 0];
    do depth += Number(tokens[end] === '{') - Number(tokens[end] === '}');
    while (++end < tokens.length && depth > 0);
    return tokens.slice(start, end);
  };
  const branches = tokens.flatMap((name, at) =>
    tokens[at - 1] === '===' ? [[name, fingerprint(blockAt(at + 1))]] : [],
  );
  return Object.fromEntries(branches);
}

/** The texts that this code puts in the status line, in sorted order, each with `*` for whatever it fills in. */
export function statusesIn(code: string): string[] {
  const uncommented = code.replace(/^[ \t]*(\/\/|\/?\*).*/gm, '');
  const calls = [...uncommented.matchAll(/\b(?:setStatus|showToast)\(\s*(['"`])(.*?)\1/gs)];
  return [...new Set(calls.map(([, , text = '']) => text.replace(/\$\{.*?\}/gs, '*')))].sort();
}
