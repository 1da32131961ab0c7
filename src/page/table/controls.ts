import type { Speed } from '../generated/types.js';
import type { Stage } from '../parts/stage.js';
import { shortcutOf } from '../stage/shortcut.js';
import type { Papers } from './papers.js';
import type { Screen } from './screen.js';

const NEXT: Record<Speed, Speed> = { normal: 'fast', fast: 'instant', instant: 'normal' };

export interface Requests {
  carryOn(): void;
  hint(): void;
  hurry(): void;
  leave(): void;
  review(): void;
  changeSpeed(next: (speed: Speed) => Speed): void;
}

/** The buttons, taps and keys that make no move. The stage listens for those that do. */
export function listenToControls(
  screen: Screen,
  stage: Stage,
  papers: Papers,
  signal: AbortSignal,
  requests: Requests,
): void {
  const [{ buttons, view }, { scorecard, sheets }] = [screen, papers];
  buttons.carryOn.onclick = requests.carryOn;
  buttons.hint.onclick = requests.hint;
  buttons.scores.onclick = () => papers.show('scores');
  buttons.moves.onclick = () => papers.show('moves');
  buttons.speed.onclick = () => requests.changeSpeed((speed) => NEXT[speed]);
  scorecard.next.onclick = requests.carryOn;
  scorecard.lobby.onclick = requests.leave;
  scorecard.review.onclick = requests.review;
  view.felt.addEventListener('click', ({ target, detail }) => {
    // The second half of a double press may land where a button has just been.
    if (detail < 2 && !(target as Element).closest('button')) requests.hurry();
  });

  const onKey = (event: KeyboardEvent): void => {
    const isNear = event.target === document.body || event.composedPath().includes(screen.root);
    if (event.key === 'Escape' && sheets.current && isNear) sheets.close();
    else if (shortcutOf(event) === 'm' && stage.ownsKey(event)) papers.show('moves');
  };
  document.addEventListener('keydown', onKey, { signal });
}
