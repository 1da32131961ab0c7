/** Play by keyboard and screen reader: roles and names, shortcuts, arrows, and a focus that is never lost. */

import { rootOf, setAttributes, targetOf } from '../dom.js';
import type { Board, Place } from '../generated/types.js';
import type { Scene } from '../motion/scene.js';
import type { Decorator, PartContext } from '../stage/part.js';
import { isSamePlace, placesOn } from '../stage/places.js';
import { shortcutOf } from '../stage/shortcut.js';

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function name(scenery: Scene, board: Board): void {
  const describe = (place: Place, label: string, key?: string): void => {
    const element = scenery.element(place);
    const isOffered = board.offers.some((offer) => isSamePlace(offer, place));
    // Cards stay focusable when they offer nothing, so that focus is never lost from them.
    const role = key
      ? { role: 'button', tabindex: '0', 'aria-disabled': `${!isOffered}`, 'aria-keyshortcuts': key }
      : { role: 'img', tabindex: '-1' };
    setAttributes(element, { ...role, 'aria-label': label });
  };
  describe({ kind: 'deck' }, board.names.deck, 'D');
  describe({ kind: 'pile' }, board.names.pile, 'P');
  describe({ kind: 'held' }, board.names.held);
  for (const { id: player, isViewer, handName, slots } of board.seats) {
    setAttributes(scenery.element({ kind: 'area', player }), { role: 'group', 'aria-label': handName });
    for (const [position, slot] of slots.entries()) {
      describe({ kind: 'slot', player, position }, slot.name, isViewer ? `${position + 1}` : undefined);
    }
  }
}

/** Arrows reach the opponents' cards too, which Tab passes over. */
function nearest(from: Element, stops: HTMLElement[], [dx, dy]: [number, number]): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  const ahead = stops.flatMap((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left - start.left + (width - start.width) / 2, top - start.top + (height - start.height) / 2];
    const along = x * dx + y * dy;
    return width && along > start.width / 3 ? [{ element, distance: along + 3 * Math.abs(x * dy - y * dx) }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.element;
}

export function keyboard({ host: { input }, scenery, stage, attention, signal }: PartContext): Decorator | undefined {
  if (!input) return undefined;
  const root = rootOf(scenery.screen);
  let focused: { place: Place; element: Element } | undefined;
  const deck = (): HTMLElement | null => scenery.element({ kind: 'deck' });

  const onKey = (event: KeyboardEvent): void => {
    const [key, target = document.body] = [shortcutOf(event), targetOf(event)];
    if (!attention.ownsKey(event)) return;
    if (key === 'h') input.hint?.();
    if (!stage.has('keyboard')) return;

    const [here, direction] = [stage.placeOf(target), DIRECTIONS[key]];
    const place = key === 'Enter' || key === ' ' ? here : stage.placeOfKey(key);
    if (direction && (here || target === document.body || scenery.screen.contains(target))) {
      const isEmpty = (at: Place): boolean => at.kind === 'held' && !stage.board?.held;
      const stops = placesOn(stage.board).flatMap((at) => (isEmpty(at) ? [] : (scenery.element(at) ?? [])));
      (here ? nearest(target, stops, direction) : deck())?.focus();
    } else if (place) {
      if (!event.repeat) {
        scenery.element(place)?.focus();
        stage.press(place);
      }
    } else return;
    event.preventDefault();
  };
  const onFocus = (event: Event): void => {
    const element = targetOf(event);
    const place = stage.placeOf(element);
    focused = place && element?.matches(':focus-visible') ? { place, element } : undefined;
  };
  document.addEventListener('keydown', onKey, { signal });
  // A move of the focus within a shadow root is not seen outside it.
  for (const it of new Set([document, root])) it.addEventListener('focusin', onFocus, { signal });

  return (board) => {
    if (!board) return [];
    name(scenery, board);
    const { place, element } = focused ?? {};
    const isWithdrawn = place?.kind.endsWith('Button') && !board.offers.some((offer) => isSamePlace(offer, place));
    const isUnclaimed = document.activeElement === document.body || root.activeElement === element;
    if (place && isUnclaimed && (isWithdrawn || !element?.isConnected)) {
      ((isWithdrawn ? null : scenery.element(place)) ?? deck())?.focus({ preventScroll: true });
    }
    return [];
  };
}
