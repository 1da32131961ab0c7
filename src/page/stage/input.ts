import { isForAnotherLayer, isRelayed } from '../dom.js';
import { ignoreSecondPresses } from '../double-press.js';
import type { HostInput, Relay } from '../engine/host.js';
import type { Action, Place } from '../generated/types.js';
import { shortcutOf } from '../parts/shortcut.js';
import type { FrameLoop } from './frame-loop.js';
import type { Guard } from './guard.js';
import type { StageServices } from './services.js';

const isActivation = (event: Event): boolean => event instanceof KeyboardEvent && [' ', 'Enter'].includes(event.key);

/** Carries out what the director says that a press means. */
export function press(place: Place, stage: StageServices, guard: Guard, loop: FrameLoop, input: HostInput): boolean {
  const meaning = guard.use((director) => director.press(place, loop.clock.now()));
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
  const relayed = guard.use((director) => director.relay(place, loop.clock.now()));
  if (!relayed) return false;
  if (relayed.catchesUp) loop.skip();
  guard.attempt(() => relay.press(relayed.place));
  return true;
}

/** Takes each click on a card, a pile or a move button, so that the page's own listeners act only on a relayed one. */
export function listenForPresses(screen: HTMLElement, stage: StageServices, signal: AbortSignal): void {
  const onClick = (event: MouseEvent): void => {
    const place = stage.placeOf(event.target);
    if (!place || isRelayed(event)) return;
    event.stopPropagation();
    stage.press(place);
  };
  screen.addEventListener('click', onClick, { capture: true, signal });
}

/** Any click or key ends a plan that may be skipped. A double press, here or on a place, counts once. */
export function listenForSkips(screen: HTMLElement, stage: StageServices, loop: FrameLoop, signal: AbortSignal): void {
  const skips = (event: Event): boolean => !!loop.playback?.plan.skippable && !isForAnotherLayer(event, screen);
  // The page's own controls are left to it, since some are meant to be pressed again and again.
  const isOurs = (event: MouseEvent | KeyboardEvent): boolean => {
    const target = event.composedPath()[0] as Element;
    const place = stage.placeOf(target) ?? (event instanceof KeyboardEvent && stage.placeOfKey(shortcutOf(event)));
    return skips(event) || !!place || target.matches('.gd-review-button, .gd-alternatives *');
  };
  ignoreSecondPresses(isOurs, () => stage.timing.doubleClick, signal);
  const onPress = (event: Event): void => {
    if (!skips(event)) return;
    // Or the same key would press whatever the end of the plan gives the focus to.
    if (isActivation(event)) event.preventDefault();
    loop.playback?.finish();
  };
  for (const type of ['click', 'keydown']) document.addEventListener(type, onPress, { capture: true, signal });
}
