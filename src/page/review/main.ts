/** `review.js`, which both hosts load on demand. It has its own wasm instance, so a fault here cannot stop a game. */

import { targetOf } from '../dom.js';
import { guardPresses } from '../double-press.js';
import { load, wasm as loaded } from '../engine/loader.js';
import { Analyst } from './analyst.js';
import { ReviewDialog } from './dialog.js';
import { startWorker } from './in-worker.js';
import type { ReviewScreenOptions } from './options.js';
import type { LiveGame, OpenOverGame } from './over-game.js';
import { turnNotice } from './turn-notice.js';

let shown: ReviewDialog | undefined;

export function openReview(record: unknown, options: ReviewScreenOptions): Promise<HTMLDialogElement> {
  return open(record, options, startWorker);
}

/** For the drop-in, whose game goes on behind the dialog. */
export const openOverGame: OpenOverGame = (record, game, movers, worker) =>
  open(record, movers, () => new Worker(worker, { type: 'module' }), game);

async function open(
  record: unknown,
  { wasm = new URL('./golf-director.wasm', import.meta.url), player, hole, ...scenery }: ReviewScreenOptions,
  newWorker: () => Worker,
  game?: LiveGame,
): Promise<HTMLDialogElement> {
  await load(wasm);
  if (shown?.element.open) return shown.element;
  shown = new ReviewDialog(new Analyst(newWorker, wasm), scenery);
  const { doubleClick } = loaded().catalogue(undefined).timing;
  // The guard outlasts the dialog, since the second half of a press on Close comes when that has gone.
  const guard = new AbortController();
  const isPlayButton = (event: Event): boolean => !!targetOf(event)?.closest('.gd-replay-play');
  guardPresses(shown.element, () => doubleClick, isPlayButton, guard.signal);
  shown.element.addEventListener('close', () => setTimeout(() => guard.abort(), doubleClick));
  if (game) shown.addFooter(turnNotice(game, shown.element));
  if (record != null) void shown.show(record, { player, hole });
  return shown.element;
}
