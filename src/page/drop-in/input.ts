import type { Stage } from '../stage/stage.js';
import type { Game } from './game.js';
import { elementAt, pressedPlace } from './places.js';

/** Lets the stage see each click before the client does. */
export function gateInput(game: Game, stage: Stage, signal: AbortSignal): void {
  const options = { capture: true, signal };
  game.gameScreen.addEventListener(
    'click',
    (event) => {
      const place = pressedPlace(game, event.target);
      if (place && !stage.click(place)) event.stopImmediatePropagation();
    },
    options,
  );

  // The client rebuilds the hand at each commit. If that comes between a mouse button's press and its
  // release, the browser sends the card no click.
  let press: { target: EventTarget | null; key: string } | undefined;
  const keyOf = (event: Event): string => JSON.stringify(pressedPlace(game, event.target));
  game.playerCards.addEventListener(
    'mousedown',
    (event) => {
      press = event.button === 0 ? { target: event.target, key: keyOf(event) } : undefined;
    },
    options,
  );
  game.playerCards.addEventListener(
    'mouseup',
    (event) => {
      const place = pressedPlace(game, event.target);
      const wasReplaced = press?.target instanceof Node && !press.target.isConnected;
      if (place && wasReplaced && press?.key === keyOf(event)) elementAt(game, place)?.click();
      press = undefined;
    },
    options,
  );
}
