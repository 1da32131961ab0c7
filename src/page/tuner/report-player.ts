/** Plays a report on the client's table, as its player saw it. */

import type { PaceOptions } from '../engine/options.js';
import type { Card, Place, Speed } from '../generated/types.js';
import { type Happening, isDeal, type Report } from '../report/format.js';

/** What the player needs of the drop-in. */
export interface Theatre {
  readonly stage: {
    readonly options: PaceOptions | undefined;
    configure(options: PaceOptions): void;
    sent(message: unknown): void;
    catchUpFor(place: Place): Place | undefined;
    openEarly(position: number, card: Card): void;
    disconnected(): void;
    skip(): void;
    idle(): Promise<void>;
  };
  /** Empties the table, and gives the client a socket that leads nowhere. Throws while it is in a real room. */
  clear(): void;
  receive(message: unknown): void;
}

const snapshotOf = ({ kind, data }: Happening): unknown => kind === 'received' && Object(data).game_state;

function enact({ kind, data }: Happening, { stage, receive }: Theatre): void {
  if (kind === 'received') receive(structuredClone(data));
  else if (kind === 'sent') stage.sent(data);
  else if (kind === 'opened') stage.openEarly(Object(data).position, Object(data).card);
  else if (kind === 'speed') stage.configure({ speed: data as Speed });
  else if (kind === 'resized') dispatchEvent(new Event('resize'));
  else if (kind === 'disconnected') stage.disconnected();
  else if (kind === 'pressed' && data) stage.catchUpFor(data as Place);
  // Any press ends a tally.
  else if (kind === 'pressed') document.dispatchEvent(new MouseEvent('click'));
}

/** Only the options that shape time. Each is named, so that one that is absent goes back to its default. */
function paceOf({ speed, reducedMotion, pageTiming, timing, easing, without, waitFor }: PaceOptions = {}): PaceOptions {
  return { speed, reducedMotion, pageTiming, timing, easing, without, waitFor } as PaceOptions;
}

/** In milliseconds, from the first table that it shows. */
export function lengthOf({ happenings }: Report): number {
  const [first, last] = [happenings.find(snapshotOf), happenings.at(-1)];
  return first && last ? last.at - first.at : 0;
}

/** Plays the last `length` milliseconds at their own times, after passing quickly over what led to them. */
export async function playReport(report: Report, length: number, theatre: Theatre, signal: AbortSignal): Promise<void> {
  const { stage } = theatre;
  const { happenings } = report;
  const first = happenings.find(snapshotOf);
  if (!first) throw new Error('No game had begun when it was saved.');
  const own = paceOf(stage.options);
  const from = (happenings.at(-1)?.at ?? 0) - length;
  theatre.clear();
  stage.configure(paceOf(report.options));
  try {
    let [start, isHidden] = [0, false];
    for (const happening of happenings) {
      const isTimed = happening.at >= from;
      if (isTimed) start ||= performance.now();
      const wait = isTimed ? start + happening.at - from - performance.now() : 0;
      if (wait > 0) await sleep(wait, signal);
      if (signal.aborted) return;
      // The client shows its table only for a deal.
      const isCutIn = happening === first && !isDeal(first);
      if (isCutIn) theatre.receive({ type: 'game_started', game_state: structuredClone(snapshotOf(first)) });
      if (happening.kind === 'hidden') isHidden = happening.data === true;
      enact(happening, theatre);
      if (!isTimed || isHidden || isCutIn) stage.skip();
    }
    await stage.idle();
  } finally {
    stage.configure(own);
  }
}

function sleep(time: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, time);
    signal.onabort = () => resolve(clearTimeout(timer));
  });
}
