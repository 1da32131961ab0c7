// Reviews a game off the main thread, since 18 holes take seconds on a phone.

import { init, review } from 'golf-director';

export interface Request {
  record: unknown;
  players: string[];
}

/** In the mean hole. Null where the record has no hole that can be judged. */
function pointsLost(record: unknown, player: string): number | null {
  try {
    const { holes, totals } = review(record, { player });
    return holes.length > 0 ? Math.round((100 * totals.pointsLost) / holes.length) / 100 : null;
  } catch {
    // The review's own dialog says what is wrong with a record.
    return null;
  }
}

addEventListener('message', ({ data: { record, players } }: MessageEvent<Request>) => {
  init().then(
    () => postMessage(players.map((player) => pointsLost(record, player))),
    () => postMessage([]),
  );
});
