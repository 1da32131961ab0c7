import { isRelaying, targetOf } from './dom.js';

/** How far, in pixels, a finger strays between the taps of a double tap. */
const STRAY = 24;
const CONTROLS = 'button, a, summary, label, input, select, textarea, [role=button], dialog';

interface Press {
  time: number;
  control: Element;
}

interface Tap extends Press {
  x: number;
  y: number;
  scrollY: number;
}

type First<Kind> = (Kind & { isMove: boolean }) | undefined;

function pressOf(event: Event): Press {
  const target = targetOf(event) ?? document.body;
  return { time: event.timeStamp, control: target.closest(CONTROLS) ?? target };
}

/** Assistive software may press a card by script. */
function scriptedTap(event: MouseEvent): Tap {
  const press = pressOf(event);
  const { left, top, width, height } = press.control.getBoundingClientRect();
  return { ...press, x: left + width / 2, y: top + height / 2, scrollY };
}

function isSameSpot(first: Tap, second: Tap): boolean {
  const hasScrolledAway = first.scrollY !== second.scrollY && first.control.getClientRects().length > 0;
  return !hasScrolledAway && Math.hypot(second.x - first.x, second.y - first.y) < STRAY;
}

/** Keys that move the focus, scroll or belong to the browser may be repeated at any speed. */
const isPressKey = ({ key = '', ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  (key === 'Enter' || key.length === 1) && !(ctrlKey || metaKey || altKey);

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Keeps the second half of a double press in `scope` from landing on whatever the first half has just put under the
 * finger, or given the focus to. A control that stays where it is counts both. `within` gives the time of a double
 * press, in milliseconds. A stage does this for its own screen.
 */
export function guardDoublePresses(scope: Element, within: () => number, signal?: AbortSignal): void {
  guardPresses(scope, within, () => false, signal);
}

/** @internal A press that `isMove` counts once even on the same control, where the second would undo the first. */
export function guardPresses(
  scope: Element,
  within: () => number,
  isMove: (event: MouseEvent | KeyboardEvent) => boolean,
  signal?: AbortSignal,
): void {
  let firstTap: First<Tap>;
  let firstKey: First<Press & { key: string }>;
  /** The tap whose click is yet to come. */
  let tap: Tap | undefined;

  const asFirst = <Kind>(press: Kind, event: MouseEvent | KeyboardEvent): First<Kind> => {
    const first = { ...press, isMove: isMove(event) };
    return !event.defaultPrevented && (first.isMove || event.composedPath().includes(scope)) ? first : undefined;
  };
  const isUnmeant = (first: Press & { isMove: boolean }, second: Press): boolean =>
    first.isMove || first.control !== second.control;
  const isSecond = (press: Tap | undefined): boolean =>
    !!firstTap &&
    !!press &&
    press.time - firstTap.time < within() &&
    isSameSpot(firstTap, press) &&
    isUnmeant(firstTap, press);

  const onPointer = (event: PointerEvent): void => {
    tap = { ...pressOf(event), x: event.clientX, y: event.clientY, scrollY };
    firstKey = undefined;
  };
  const onClick = (event: MouseEvent): void => {
    if (isRelaying()) return;
    // A click that a key or a label makes is no press of its own, and nor is one that the page makes.
    const press = event.isTrusted ? tap : isMove(event) && scriptedTap(event);
    if (!press) return;
    if (isSecond(press)) swallow(event);
    else firstTap = asFirst(press, event);
    tap = undefined;
  };
  const onKey = (event: KeyboardEvent): void => {
    const [press, first] = [{ ...pressOf(event), key: event.key }, firstKey];
    const isAgain = first?.key === press.key && (event.repeat || press.time - first.time < within());
    tap = firstTap = undefined;
    if (isAgain && isUnmeant(first, press)) swallow(event);
    else firstKey = isPressKey(event) ? asFirst(press, event) : undefined;
  };
  const options = { capture: true, ...(signal && { signal }) };
  addEventListener('pointerdown', onPointer, options);
  // A page may act on the button's release, with no click.
  addEventListener('mousedown', (event) => isSecond(tap) && swallow(event), options);
  addEventListener('click', onClick, options);
  addEventListener('keydown', onKey, options);
}
