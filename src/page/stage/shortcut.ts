/** Named keys, such as `End`, are in ASCII too. */
const ASCII = /\p{ASCII}/u;
const LATIN = /\p{Script=Latin}/u;

/**
 * The digit or lower-case letter that a key stands for, in any keyboard layout. Any other key keeps its own name.
 * What is printed on a key comes first. Its position counts only in a layout that has no better key to offer.
 */
export function shortcutOf({ key = '', code }: KeyboardEvent): string {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  // AZERTY and Czech have their digits on these keys, but only with Shift.
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const isOtherScript = !ASCII.test(key) && !LATIN.test(key);
  const position = isOtherScript ? /^(?:Key|Numpad)(\w)$/.exec(code)?.[1] : undefined;
  return digit ?? position?.toLowerCase() ?? key;
}
