import { byId } from '../dom.js';

const SHORTCUTS: Record<string, string> = { d: 'deck', p: 'pile', x: 'discard', s: 'skip', k: 'knock', h: 'hint' };
const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centre(element: Element): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** Arrows reach the opponents' cards too, which Tab passes over. */
function nearest(from: Element, [dx, dy]: [number, number]): HTMLElement | undefined {
  const [x, y] = centre(from);
  const stops = byId('table').querySelectorAll<HTMLElement>('button:not([hidden]), [tabindex]:not([data-look="none"])');
  const ahead = [...stops].flatMap((element) => {
    const [toX, toY] = centre(element);
    const along = (toX - x) * dx + (toY - y) * dy;
    const across = Math.abs((toX - x) * dy - (toY - y) * dx);
    return along > from.clientWidth / 3 ? [{ element, distance: along + 3 * across }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.element;
}

export function listenForKeys(signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
    const focused = document.activeElement;
    const direction = DIRECTIONS[event.key];
    if (direction) {
      event.preventDefault();
      (focused && byId('table').contains(focused) ? nearest(focused, direction) : byId('deck'))?.focus();
      return;
    }
    const id = SHORTCUTS[event.key.toLowerCase()];
    const control = id ? byId(id) : byId('own').querySelectorAll<HTMLElement>('.card')[Number(event.key) - 1];
    if (!control || control.hidden || event.repeat) return;
    if (id !== 'hint') control.focus();
    control.click();
  };
  document.addEventListener('keydown', onKey, { signal });
}
