import { ornament, setFace } from '../dom.js';
import type { BaseHost } from '../engine/host.js';
import type { Decorator } from '../stage/decorations.js';

/** The two cards under the top one. They lie beside the pile's element, since a child would cover its face. */
export function discardHistory(host: BaseHost): Decorator {
  const fan = [1, 2].map((depth) => ornament(`card gd-fan gd-fan-${depth}`, '', 'div'));
  return (board) => {
    const pile = host.element({ kind: 'pile' });
    for (const [index, element] of fan.entries()) {
      const card = board?.pile[index + 1];
      if (card) setFace(element, card);
      if (!card) element.remove();
      else if (!element.isConnected) (fan[index - 1] ?? pile)?.before(element);
    }
    return [];
  };
}
