/** Says more about the card under the pointer or focus: its value, or what a swap there would do. */

import { create, isRelaying, ornament, setFace } from '../dom.js';
import type { Place } from '../generated/types.js';
import type { Decorator, PartContext } from '../stage/part.js';
import { isSamePlace } from '../stage/places.js';
import { shortcutOf } from '../stage/shortcut.js';
import { cardAt, isSameRemark, offersSwap, type Remark, remarkAt } from './remarks.js';

const MARGIN = 6;
let tooltips = 0;

type Spot = Pick<DOMRect, 'x' | 'y'>;

/** Next to the viewer's seat, if there is room clear of `button`. Otherwise above the card, or below it. */
function spotFor({ width, height }: DOMRect, { anchor, seat }: Remark, button: Element | null): Spot {
  const [card, own, kept] = [
    anchor.getBoundingClientRect(),
    seat?.getBoundingClientRect(),
    button?.getBoundingClientRect(),
  ];
  const furthest = innerWidth - width - MARGIN;
  const left = Math.max(MARGIN, Math.min(card.left + (card.width - width) / 2, furthest));
  const isOnScreen = ({ x, y }: Spot): boolean => x <= furthest && y >= MARGIN && y + height <= innerHeight;
  const isClear = ({ x, y }: Spot): boolean =>
    !kept || x >= kept.right || x + width <= kept.left || y >= kept.bottom || y + height <= kept.top;
  const offSeat = own
    ? [
        { x: own.right + MARGIN, y: own.top },
        { x: left, y: own.top - height - MARGIN },
        { x: left, y: own.bottom + MARGIN },
      ]
    : [];
  const spots = [...offSeat.filter(isClear), { x: left, y: card.top - height - 2 * MARGIN }];
  return spots.find(isOnScreen) ?? { x: left, y: card.bottom + MARGIN };
}

export function inspector(context: PartContext): Decorator | undefined {
  const { host, scenery, stage, signal } = context;
  if (!host.input) return undefined;
  const tooltip = Object.assign(create('gd-tooltip'), { id: `gd-tooltip-${++tooltips}` });
  const ghost = ornament('gd-ghost');
  tooltip.setAttribute('role', 'tooltip');
  let aim: { place: Place; isPressing: boolean } | undefined;
  let shown: Remark | undefined;
  /** A pointer that rests where it clicked is not asking about that card, however the host redraws it. */
  let clicked: { place: Place | undefined; x: number; y: number } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wasLongPress = false;

  function hide(): void {
    clearTimeout(timer);
    shown?.element.classList.remove('gd-previewing');
    shown?.element.removeAttribute('aria-describedby');
    ghost.remove();
    tooltip.remove();
    aim = shown = undefined;
  }

  function show(remark: Remark | undefined): void {
    shown = remark;
    if (!remark) return;
    const { element, title, note, held } = remark;
    if (held) setFace(element.appendChild(ghost), held);
    element.classList.toggle('gd-previewing', !!held);
    element.setAttribute('aria-describedby', tooltip.id);
    tooltip.replaceChildren(create('', title, 'strong'), ' ', note);
    scenery.layer.element.append(tooltip);
    scenery.layer.align();
    const { x, y } = spotFor(tooltip.getBoundingClientRect(), remark, scenery.element({ kind: 'discardButton' }));
    tooltip.style.transform = `translate(${x}px, ${y}px)`;
  }

  /** A preview waits only for a pointer that is passing over, unless that is a finger, which may be tapping. */
  function aimAt(place: Place | undefined, delay: number, isPressing = false): void {
    hide();
    if (!place) return;
    aim = { place, isPressing };
    const remark = (): void => show(remarkAt(place, context));
    if (delay === 0) remark();
    else if (!isPressing && offersSwap(place, stage)) timer = setTimeout(remark, stage.timing.previewHover);
    else if (isPressing || cardAt(place, stage.board)) timer = setTimeout(remark, delay);
  }

  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => unknown,
  ) => scenery.screen.addEventListener(name, handle, { signal, capture: true });
  on('pointerover', (event) => {
    const place = stage.placeOf(event.target);
    const isResting = clicked && Math.hypot(event.x - clicked.x, event.y - clicked.y) < 2;
    const isKnown = place && [aim?.place, clicked?.place].some((it) => isSamePlace(it, place));
    if (event.pointerType === 'touch' || isResting || isKnown) return;
    clicked = undefined;
    aimAt(place, stage.timing.tooltipHover);
  });
  on('pointerdown', (event) => {
    wasLongPress = false;
    if (event.pointerType === 'touch') aimAt(stage.placeOf(event.target), stage.timing.tooltipPress, true);
  });
  on('pointerup', (event) => {
    if (event.pointerType !== 'touch') return;
    wasLongPress = tooltip.isConnected;
    hide();
  });
  // A long press asks about a card, and must not play it.
  on('click', (event) => {
    if (isRelaying()) return;
    if (wasLongPress) event.stopImmediatePropagation();
    wasLongPress = false;
    clicked = { place: stage.placeOf(event.target), x: event.x, y: event.y };
    hide();
  });
  on('contextmenu', (event) => aim?.isPressing && event.preventDefault());
  on('focusin', ({ target }) => (target as Element).matches(':focus-visible') && aimAt(stage.placeOf(target), 0));
  on('focusout', ({ target }) => target === shown?.element && hide());
  on('pointercancel', hide);
  on('keydown', ({ key }) => key === 'Escape' && hide());
  on('pointerleave', ({ target }) => target === scenery.screen && hide());
  // A card's key focuses it and plays it at once. The window hears of the key after both.
  window.addEventListener('keydown', (event) => shown?.held && stage.placeOfKey(shortcutOf(event)) && hide(), {
    signal,
  });
  window.addEventListener('resize', hide, { signal });
  signal.addEventListener('abort', hide);

  // The table has changed under the pointer or focus. To show the same words again would cost a layout at every move.
  return (board) => {
    if (!board) hide();
    else if (aim && !isSameRemark(shown, remarkAt(aim.place, context))) {
      aimAt(aim.place, shown ? 0 : stage.timing.tooltipHover, aim.isPressing);
    }
    return [];
  };
}
