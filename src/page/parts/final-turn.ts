import { attach, create, ornament } from '../dom.js';
import * as say from '../generated/words.js';
import type { Decorator, PartContext } from '../stage/part.js';

export function finalTurn({ host, scenery, strip }: PartContext): Decorator {
  const { screen } = scenery;
  const badge = host.finalTurnBadge ?? create('final-turn-badge gd-badge');
  const glow = ornament('gd-glow', '', 'div');
  if (!host.finalTurnBadge) badge.append(ornament('final-turn-icon', '⚡'));
  const out = create('knocker-badge', say.tableOut());
  let count: HTMLElement | undefined;
  return (board) => {
    const turn = board?.finalTurn;
    const finisher = turn && board.seats.find((seat) => seat.isFinisher);
    const area = finisher && scenery.element({ kind: 'area', player: finisher.id });
    attach(out, area);
    attach(glow, turn && screen);
    if (host.finalTurnBadge) {
      if (board || count) badge.classList.toggle('hidden', !turn);
    } else if (!turn) badge.remove();
    else if (!badge.parentNode) strip.prepend(badge);
    // A new element for each count restarts the pulse without forcing a layout.
    if (count?.textContent !== turn?.text) {
      const className = count ? 'final-turn-remaining counter-updated' : 'final-turn-remaining';
      count?.remove();
      count = turn ? badge.appendChild(create(className, turn.text, 'span')) : undefined;
    }
    if (!turn) return [];
    return [
      [screen, 'final-turn-active'],
      [screen, 'gd-final-turn'],
      [area, 'is-knocker'],
      [badge, 'entering'],
      [turn.urgent ? badge : null, 'gd-urgent'],
    ];
  };
}
