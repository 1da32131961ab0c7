/** A name in a right-to-left script must not reorder the sentence around it. */
export const isolated = (name: string): string =>
  /^[ -~]*$/.test(name) ? name : `\u2068${name.replace(/[\p{Bidi_Control}\p{Surrogate}]/gu, '')}\u2069`;
