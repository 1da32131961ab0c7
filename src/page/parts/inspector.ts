/** Says more about the card under the pointer or focus: its value, or what a swap there would do. */

import type { Host } from '../api/host.js';
import { create, ornament, setFace } from '../dom.js';
import type { Card, Place } from '../generated/types.js';
import type { Decorator } from '../stage/decorations.js';
import { isSamePlace } from '../stage/places.js';
import type { StageServices } from '../stage/services.js';

const MARGIN = 6;
let tooltips = 0;

export function inspector(host: Host, stage: StageServices, signal: AbortSignal): Decorator {
  const tooltip = Object.assign(create('gd-tooltip'), { id: `gd-tooltip-${++tooltips}` });
  const ghost = ornament('gd-ghost');
  tooltip.setAttribute('role', 'tooltip');
  let aim: { place: Place; isPressing: boolean } | undefined;
  let described: Element | undefined;
  /** A pointer that rests where it clicked is not asking about that card, however the host redraws it. */
  let clicked: { place: Place | undefined; x: number; y: number } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wasLongPress = false;

  function hide(): void {
    clearTimeout(timer);
    described?.classList.remove('gd-previewing');
    described?.removeAttribute('aria-describedby');
    ghost.remove();
    tooltip.remove();
    aim = described = undefined;
  }

  function show(element: Element, { title, note }: { title: string; note: string }, anchor: Element): void {
    tooltip.replaceChildren(create('', title, 'strong'), ' ', note);
    (host.overlays ?? host.screen).append(tooltip);
    element.setAttribute('aria-describedby', tooltip.id);
    described = element;
    const [card, { width, height }] = [anchor.getBoundingClientRect(), tooltip.getBoundingClientRect()];
    const left = Math.max(MARGIN, Math.min(card.left + (card.width - width) / 2, innerWidth - width - MARGIN));
    const above = card.top - height - 2 * MARGIN;
    tooltip.style.transform = `translate(${left}px, ${above < MARGIN ? card.bottom + MARGIN : above}px)`;
  }

  function offersSwap(place: Place): boolean {
    const { held, offers = [] } = stage.board ?? {};
    return !!held && place.kind === 'slot' && stage.has('swap-preview') && offers.some((it) => isSamePlace(it, place));
  }

  function preview(place: Place): boolean {
    const [held, element] = [stage.board?.held, host.element(place)];
    if (place.kind !== 'slot' || !element || !held || !offersSwap(place)) return false;
    // Not while the drawn card is still on its way, or has left again.
    const words = !host.screen.querySelector('.gd-covered') && stage.swapPreview(place.position);
    if (!words) return false;
    setFace(element.appendChild(ghost), held.card);
    element.classList.add('gd-previewing');
    // Above the column, so that the card that it would pair with stays in view.
    show(element, words, host.element({ ...place, position: place.position % 3 }) ?? element);
    return true;
  }

  function cardAt(place: Place): Card | null | undefined {
    const { board } = stage;
    if (place.kind === 'slot') return board?.seats.find(({ id }) => id === place.player)?.slots[place.position]?.card;
    return place.kind === 'pile' ? board?.pile[0] : place.kind === 'held' ? board?.held?.card : null;
  }

  function describe(place: Place): void {
    const [card, element] = [cardAt(place), host.element(place)];
    const words = card && stage.has('tooltips') && !element?.classList.contains('gd-covered') && stage.cardNote(card);
    if (words && element) show(element, words, element);
  }

  /** A preview waits only for a pointer that is passing over, unless that is a finger, which may be tapping. */
  function aimAt(place: Place | undefined, delay: number, isPressing = false): void {
    hide();
    if (!place) return;
    aim = { place, isPressing };
    const showEither = (): unknown => preview(place) || describe(place);
    if (delay === 0) showEither();
    else if (!isPressing && offersSwap(place)) timer = setTimeout(showEither, stage.timing.previewHover);
    else if (isPressing || cardAt(place)) timer = setTimeout(showEither, delay);
  }

  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => unknown,
  ) => host.screen.addEventListener(name, handle, { signal, capture: true });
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
    if (wasLongPress) event.stopImmediatePropagation();
    wasLongPress = false;
    clicked = { place: stage.placeOf(event.target), x: event.x, y: event.y };
    hide();
  });
  on('contextmenu', (event) => aim?.isPressing && event.preventDefault());
  on('focusin', ({ target }) => (target as Element).matches(':focus-visible') && aimAt(stage.placeOf(target), 0));
  on('focusout', ({ target }) => target === described && hide());
  on('pointercancel', hide);
  on('keydown', ({ key }) => key === 'Escape' && hide());
  on('pointerleave', ({ target }) => target === host.screen && hide());
  window.addEventListener('resize', hide, { signal });
  signal.addEventListener('abort', hide);

  // The table has changed under the pointer or focus.
  return (board) => {
    if (!board) hide();
    else if (aim) aimAt(aim.place, tooltip.isConnected ? 0 : stage.timing.tooltipHover, aim.isPressing);
    return [];
  };
}
