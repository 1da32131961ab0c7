import { isRelayed } from './dom.js';

/** How far, in pixels, a finger strays between the taps of a double tap. */
const STRAY = 24;
/** These are meant to be pressed again and again, or use a double press themselves. */
const REPEATABLE = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable], .gd-replay-step';

interface Tap {
  time: number;
  target: Element;
  x: number;
  y: number;
  scrollY: number;
}

/** Keys that move the focus, scroll or belong to the browser may be repeated at any speed. */
const isPressKey = ({ key = '', ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  (key === 'Enter' || key.length === 1) && !(ctrlKey || metaKey || altKey);

function isSameSpot(first: Tap, second: Tap): boolean {
  const hasScrolledAway = first.scrollY !== second.scrollY && first.target.getClientRects().length > 0;
  return !hasScrolledAway && Math.hypot(second.x - first.x, second.y - first.y) < STRAY;
}

/** Assistive software may press a card by script. Other clicks by script are the page's own doing. */
function scriptedTap(event: MouseEvent): Tap | undefined {
  const { target, timeStamp: time } = event;
  if (isRelayed(event) || !(target instanceof Element) || !target.closest('.card')) return undefined;
  const { left, top, width, height } = target.getBoundingClientRect();
  return { time, target, x: left + width / 2, y: top + height / 2, scrollY };
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Makes a double press count once. Its second half would otherwise undo the first, or land on whatever the first had
 * just put under the finger or given the focus to. `isGuarded` is asked about each first click or key, before the page
 * acts on it. `within` gives the time of a double press, in milliseconds.
 */
export function ignoreSecondPresses(
  isGuarded: (event: MouseEvent | KeyboardEvent) => boolean,
  within: () => number,
  signal?: AbortSignal,
): void {
  let firstTap: Tap | undefined;
  let firstKey: { time: number; key: string } | undefined;
  /** The tap whose click is yet to come. */
  let tap: Tap | undefined;

  const guards = (event: MouseEvent | KeyboardEvent): boolean => {
    const [target] = event.composedPath();
    return !event.defaultPrevented && target instanceof Element && !target.closest(REPEATABLE) && isGuarded(event);
  };
  const onPointer = ({ timeStamp: time, target, clientX: x, clientY: y }: PointerEvent): void => {
    tap = target instanceof Element ? { time, target, x, y, scrollY } : undefined;
    firstKey = undefined;
  };
  const onClick = (event: MouseEvent): void => {
    const press = event.isTrusted ? tap : scriptedTap(event);
    // A click that a key or a label makes is no press of its own.
    if (!press) return;
    if (firstTap && press.time - firstTap.time < within() && isSameSpot(firstTap, press)) swallow(event);
    else firstTap = guards(event) ? press : undefined;
    tap = undefined;
  };
  const onKey = (event: KeyboardEvent): void => {
    const { key, repeat, timeStamp: time } = event;
    [tap, firstTap] = [undefined, undefined];
    if (!isPressKey(event)) firstKey = undefined;
    else if (firstKey?.key === key && (repeat || time - firstKey.time < within())) swallow(event);
    else firstKey = guards(event) ? { time, key } : undefined;
  };
  const options = { capture: true, ...(signal && { signal }) };
  addEventListener('pointerdown', onPointer, options);
  addEventListener('click', onClick, options);
  addEventListener('keydown', onKey, options);
}
