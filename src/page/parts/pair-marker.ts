import { type Classed, setAttributes } from '../dom.js';
import { formatPoints } from '../engine/points.js';
import type { Decorator, PartContext } from '../stage/part.js';

/** The link is drawn by CSS from the lower card, so it needs no measuring and survives any resize. */
export function pairMarker({ scenery }: PartContext): Decorator {
  return (board) =>
    (board?.seats ?? []).flatMap(({ id: player, isViewer, pairs }) =>
      pairs.flatMap((pair): Classed[] => {
        const top = scenery.element({ kind: 'slot', player, position: pair.top });
        const bottom = scenery.element({ kind: 'slot', player, position: pair.bottom });
        setAttributes(bottom, { 'data-pair-points': formatPoints(pair.points) });
        return [
          [top, 'paired'],
          [bottom, 'paired'],
          [bottom, 'gd-link'],
          [isViewer ? null : bottom, 'gd-light'],
        ];
      }),
    );
}
