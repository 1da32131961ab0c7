/** The file that `golfDirector.report()` saves, and the tuner plays. `docs/tuning.md` describes it. */

export const REPORT_VERSION = 1;
/** Several times what the two holes of a report take. */
export const MOST_HAPPENINGS = 2000;

export const KINDS = ['received', 'sent', 'pressed', 'opened', 'speed', 'resized', 'hidden', 'disconnected'] as const;

export interface Happening {
  /** In milliseconds since the page was opened. */
  at: number;
  kind: (typeof KINDS)[number];
  data?: unknown;
}

export interface Report {
  format: 'golf-director report';
  version: number;
  versions: { golfDirector: string; browser: string };
  /** How the client differs from the one that we know. */
  differences: string[];
  options: object;
  viewport: { width: number; height: number; pixelRatio: number };
  happenings: Happening[];
  errors: { at: number; text: string }[];
}

/** The type of a message that was received. */
export const typeOf = ({ kind, data }: Happening): string => (kind === 'received' ? `${Object(data).type}` : '');

export const isDeal = (happening: Happening): boolean => /^(game|round)_started$/.test(typeOf(happening));
