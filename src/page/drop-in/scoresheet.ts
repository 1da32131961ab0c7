import { create } from '../dom.js';
import { formatPoints } from '../engine/points.js';
import type { StageCore } from '../stage/core.js';
import type { Game, WireCard } from './game.js';

/** Adds the bonuses and penalties that the client's scoresheet leaves out. */
export function completeScoresheet(game: Game, stage: StageCore): void {
  for (const [row, scores] of document.querySelectorAll('#scoresheet-modal .ss-scores').entries()) {
    const countedAs = (cards: WireCard[]): unknown => game.calculateShowingScore?.(cards);
    const said = scores.parentElement?.textContent?.toLowerCase() ?? '';
    const lines = stage.ask((director) => director.linesMissingFromSheet(row, countedAs)) ?? [];
    // A later client may name them itself.
    const missing = lines.filter(({ kind, label }) => kind === 'other' || !said.includes(label.toLowerCase()));
    if (missing.length === 0) continue;
    const bonuses = create('ss-bonuses');
    for (const { label, points } of missing) {
      const className = points > 0 ? 'ss-bonus gd-penalty' : 'ss-bonus';
      bonuses.append(create(className, `${label} ${formatPoints(points, { signed: true })}`, 'span'), ' ');
    }
    scores.before(bonuses);
  }
}
