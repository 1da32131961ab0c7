import type { GolfTable } from 'golf-director/table';

/**
 * The referee hears of opening cards only with the last of them, so the page must save those that are up before that.
 * This turns up again the ones that were `saved`, and from then on reports each change.
 */
export function keepOpening({ stage, on }: GolfTable, saved: number[], changed: (opened: number[]) => void): void {
  let known: number[] | undefined;
  on('change', ({ decision, seats }) => {
    const viewer = decision?.kind === 'open' ? seats.find(({ isViewer }) => isViewer) : undefined;
    const opened = viewer?.slots.flatMap(({ card }, position) => (card ? position : [])) ?? [];
    if (known && `${known}` !== `${opened}`) changed(opened);
    if (!known && viewer && saved.length > 0) queueMicrotask(() => reopen(viewer.id));
    known = opened;
  });

  function reopen(player: string): void {
    for (const position of saved) stage.press({ kind: 'slot', player, position });
    stage.skip();
  }
}
