const hashed = (text: string): number =>
  [...text].reduce((hash, letter) => (Math.imul(hash, 31) + (letter.codePointAt(0) ?? 0)) >>> 0, 0);

/** A whole number below 2³² is itself. Anything else, a larger number included, is a word. */
export const seedOf = (text: string): number =>
  /^\d{1,10}$/.test(text) && Number(text) < 2 ** 32 ? Number(text) : hashed(text);

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

export function seedInAddress(): number | undefined {
  const text = new URLSearchParams(location.search).get('seed');
  return text ? seedOf(text) : undefined;
}
