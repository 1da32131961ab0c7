import { create } from '../dom.js';
import { loadPart, partUrl } from '../engine/loader.js';
import * as say from '../generated/words.js';
import type { Movers, OpenOverGame } from '../review/over-game.js';
import type { StageCore } from '../stage/core.js';

/** Adds a button to the client's scoresheet or final results. The review itself is loaded when it is pressed. */
export function offerReview(panel: Element, stage: StageCore, movers: Movers): void {
  const button = create('btn btn-secondary gd-review-button', say.dropInReview(), 'button');
  const problem = create('gd-review-problem', '', 'p');
  problem.setAttribute('role', 'alert');
  button.style.cssText = 'display:block;width:100%;margin:8px 0';
  button.onclick = async () => {
    const record = stage.record();
    problem.textContent = '';
    button.textContent = say.dropInLoading();
    try {
      const { openOverGame } = await loadPart<{ openOverGame: OpenOverGame }>('review.js');
      await openOverGame(record, stage, movers, partUrl('review-worker.js'));
    } catch (error) {
      problem.textContent = say.dropInReviewFailed({ cause: (error as Error).message });
    }
    button.textContent = say.dropInReview();
  };
  const lastRow = panel.querySelector('.final-actions');
  for (const element of [button, problem]) panel.insertBefore(element, lastRow);
}
