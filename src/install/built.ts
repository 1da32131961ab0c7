/** What the build knows about the package, and puts in place of `BUILT`. */
export interface Built {
  version: string;
  /** The files that `index.js` imports, whose names change with their contents. */
  chunks: string[];
}

declare const BUILT: Built;

export const built = BUILT;
