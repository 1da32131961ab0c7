import { isForAnotherLayer, RelayedClick } from '../dom.js';
import type { HostInput, Relay } from '../engine/host.js';
import type { Action, Place } from '../generated/types.js';
import type { FrameLoop } from './frame-loop.js';
import type { Guard } from './guard.js';
import { isSamePlace } from './places.js';
import type { StageServices } from './services.js';

const isActivation = (event: Event): boolean => event instanceof KeyboardEvent && [' ', 'Enter'].includes(event.key);
const isSecondClick = (event: Event): boolean => event.type === 'click' && (event as MouseEvent).detail > 1;

/** Carries out what the director says that a press means. */
export function press(place: Place, stage: StageServices, guard: Guard, loop: FrameLoop, input: HostInput): boolean {
  const meaning = guard.use((director) => director.press(place));
  if (!meaning || meaning.kind === 'nothing') return false;
  const send = (action: Action): void => {
    stage.sent(action);
    input.send(action);
  };
  loop.skip();
  if (meaning.kind === 'send') send(meaning.action);
  else if (meaning.kind === 'confirm') {
    input.confirm(() => guard.use((director) => director.isDeciding()) && send(meaning.action));
  } else {
    const card = input.openingCard(meaning.position);
    if (card) guard.use((director) => director.openEarly(meaning.position, card));
    loop.run();
    if (meaning.action) send(meaning.action);
  }
  return true;
}

/** Gives a press to the host's own listeners, once the display shows the table that it is meant for. */
export function relayPress(place: Place, guard: Guard, loop: FrameLoop, relay: Relay): boolean {
  const relayed = guard.use((director) => director.relay(place));
  if (!relayed) return false;
  if (relayed.catchesUp) loop.skip();
  guard.attempt(() => relay.press(relayed.place));
  return true;
}

/** Takes each click on a card, a pile or a move button, so that the page's own listeners act only on a relayed one. */
export function listenForPresses(screen: HTMLElement, stage: StageServices, signal: AbortSignal): void {
  let last: Place | undefined;
  const onClick = (event: MouseEvent): void => {
    const place = stage.placeOf(event.target);
    if (!place || event instanceof RelayedClick) return;
    event.stopPropagation();
    // A button may have appeared under the second half of a double click.
    if (!isSecondClick(event) || isSamePlace(place, last)) stage.press(place);
    last = place;
  };
  screen.addEventListener('click', onClick, { capture: true, signal });
}

/** Any click or key ends a plan that may be skipped, and a double press does no more than that. */
export function listenForSkips(screen: HTMLElement, stage: StageServices, loop: FrameLoop, signal: AbortSignal): void {
  let skippedAt = Number.NEGATIVE_INFINITY;
  const onPress = (event: Event): void => {
    const isRepeat = event.timeStamp - skippedAt < stage.timing.doubleClick;
    if (isRepeat && (isActivation(event) || isSecondClick(event))) {
      event.preventDefault();
      event.stopPropagation();
    } else if (loop.playback?.plan.skippable && !isForAnotherLayer(event, screen)) {
      // Or the same key would press whatever the end of the plan gives the focus to.
      if (isActivation(event)) event.preventDefault();
      skippedAt = event.timeStamp;
      loop.playback.finish();
    }
  };
  for (const type of ['click', 'keydown']) document.addEventListener(type, onPress, { capture: true, signal });
}
