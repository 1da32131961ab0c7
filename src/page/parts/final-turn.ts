import { attach, create } from '../dom.js';
import type { BaseHost } from '../engine/host.js';
import * as say from '../generated/words.js';
import type { Decorator } from '../stage/decorations.js';

export function finalTurn(host: BaseHost): Decorator {
  const { screen, finalTurnBadge: badge } = host;
  const out = create('knocker-badge', say.tableOut());
  let count: HTMLElement | undefined;
  return (board) => {
    const turn = board?.finalTurn;
    const finisher = turn && board.seats.find((seat) => seat.isFinisher);
    const area = finisher && host.element({ kind: 'area', player: finisher.id });
    attach(out, area);
    if (board || count) badge.classList.toggle('hidden', !turn);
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
