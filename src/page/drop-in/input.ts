import type { Place } from '../generated/types.js';
import type { StageCore } from '../stage/core.js';
import { isSamePlace } from '../stage/places.js';
import type { Game } from './game.js';

/** If the client rebuilds the hand between a mouse button's press and its release, the browser sends no click. */
export function keepClicks({ playerCards }: Game, stage: StageCore, signal: AbortSignal): void {
  let down: { target: Node; place: Place | undefined } | undefined;
  const onDown = ({ button, target }: MouseEvent): void => {
    down = button === 0 ? { target: target as Node, place: stage.placeOf(target) } : undefined;
  };
  const onUp = ({ target }: MouseEvent): void => {
    const { place, target: pressed } = down ?? {};
    if (place && !pressed?.isConnected && isSamePlace(place, stage.placeOf(target))) stage.press(place);
    down = undefined;
  };
  playerCards.addEventListener('mousedown', onDown, { capture: true, signal });
  playerCards.addEventListener('mouseup', onUp, { capture: true, signal });
}
