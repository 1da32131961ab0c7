import { ornament, setFace } from '../dom.js';
import type { Decorator, PartContext } from '../stage/part.js';

/** The two cards under the top one. They lie beside the pile's element, since a child would cover its face. */
export function discardHistory({ scenery }: PartContext): Decorator {
  const fan = [1, 2].map((depth) => ornament(`card gd-fan gd-fan-${depth}`, '', 'div'));
  return (board) => {
    const pile = scenery.element({ kind: 'pile' });
    for (const [index, element] of fan.entries()) {
      const card = board?.pile[index + 1];
      if (card) setFace(element, card);
      if (!card) element.remove();
      else if (!element.isConnected) (fan[index - 1] ?? pile)?.before(element);
    }
    return [];
  };
}
