import { create } from '../dom.js';
import { formatPoints } from '../engine/points.js';
import type { Board, LineKind } from '../generated/types.js';

/** The lines that the client's scoresheet works out for itself. */
const SHOWN_ALREADY: LineKind[] = ['card', 'pair', 'wolfpack', 'fourOfAKind'];

/** Adds the bonuses and penalties that the client's scoresheet leaves out. Its rows put the finisher first. */
export function completeScoresheet(board: Board): void {
  const seats = [...board.seats].sort((a, b) => Number(b.isFinisher) - Number(a.isFinisher));
  for (const [index, scores] of document.querySelectorAll('#scoresheet-modal .ss-scores').entries()) {
    const tally = board.tallies.find(({ player }) => player === seats[index]?.id);
    const missing = tally?.lines.filter(({ kind }) => !SHOWN_ALREADY.includes(kind)) ?? [];
    if (missing.length === 0) continue;
    const row = create('ss-bonuses');
    for (const { label, points } of missing) {
      const className = points > 0 ? 'ss-bonus gd-penalty' : 'ss-bonus';
      row.append(create(className, `${label} ${formatPoints(points, { signed: true })}`, 'span'), ' ');
    }
    scores.before(row);
  }
}
