/** What the build knows about the package, and puts in place of `BUILT`. */
export interface Built {
  version: string;
  /** What a lean install copies. */
  leanFiles: string[];
  /** What hints, the review and offline play need besides, and the source map of the drop-in. */
  otherFiles: string[];
}

declare const BUILT: Built;

export const built = BUILT;
