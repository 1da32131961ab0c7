/** How far, in pixels, a finger strays between the taps of a double tap. */
const STRAY = 24;
/** These are meant to be pressed again and again, or use a double press themselves. */
const REPEATABLE = 'input[type="text"], input[type="range"], textarea, select, .gd-review';

interface Press {
  time: number;
  target: Element;
  /** The key, or for a pointer how far the page was scrolled. */
  means: string | number;
  x: number;
  y: number;
}

function isSecond(press: Press, first: Press | undefined, within: number): boolean {
  if (!first || press.time - first.time >= within) return false;
  // Between cards the stage is the judge: it knows whether the table has changed.
  if ([press, first].every(({ target }) => target.closest('#table .card'))) return false;
  const hasScrolledAway = first.means !== press.means && first.target.getClientRects().length > 0;
  const isSameMeans = typeof press.means === 'string' ? press.means === first.means : !hasScrolledAway;
  return isSameMeans && Math.hypot(press.x - first.x, press.y - first.y) < STRAY;
}

/**
 * Makes a double press count once, anywhere. Its second half would otherwise undo the first, or land on
 * whatever the first had just put under the finger or given the focus to.
 */
export function ignoreDoublePresses(within: number): void {
  let first: Press | undefined;
  let isIgnoring = false;
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const repeats = ({ target, timeStamp: time }: Event, means: Press['means'], x = -STRAY, y = -STRAY): boolean => {
    if (!(target instanceof Element) || target.closest(REPEATABLE)) return false;
    const press = { time, target, means, x, y };
    if (isSecond(press, first, within)) return true;
    first = press;
    return false;
  };
  const onPointer = (event: PointerEvent): void => {
    isIgnoring = repeats(event, scrollY, event.clientX, event.clientY);
  };
  const onKey = (event: KeyboardEvent): void => {
    isIgnoring = false;
    const isAgain = repeats(event, event.key) || (event.repeat && event.target === first?.target);
    // What had the focus leaves the page when the device is handed over, and then any key would play for another.
    if (isAgain && (['Enter', ' '].includes(event.key) || !first?.target.isConnected)) swallow(event);
  };
  const onClick = (event: Event): void => {
    if (isIgnoring) swallow(event);
    isIgnoring = false;
  };
  addEventListener('pointerdown', onPointer, true);
  addEventListener('keydown', onKey, true);
  addEventListener('click', onClick, true);
}
