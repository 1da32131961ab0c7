/** Play by keyboard and screen reader: roles and names, shortcuts, arrows, and a focus that is never lost. */

import { isForAnotherLayer, setAttributes } from '../dom.js';
import type { BaseHost } from '../engine/host.js';
import type { Board, Place } from '../generated/types.js';
import type { Decorator } from '../stage/decorations.js';
import { isSamePlace, placesOn } from '../stage/places.js';
import type { StageServices } from '../stage/services.js';
import { shortcutOf } from './shortcut.js';

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function name(host: BaseHost, board: Board): void {
  const describe = (place: Place, label: string, key?: string): void => {
    const element = host.element(place);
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
    setAttributes(host.element({ kind: 'area', player }), { role: 'group', 'aria-label': handName });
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

export function keyboard(host: BaseHost, stage: StageServices, signal: AbortSignal): Decorator {
  let focused: { place: Place; element: Element } | undefined;
  const deck = (): HTMLElement | null => host.element({ kind: 'deck' });

  const onKey = (event: KeyboardEvent): void => {
    const [key, target] = [shortcutOf(event), event.target];
    const isTyping = target instanceof Element && target.closest('input, textarea, select, [contenteditable]');
    const isElsewhere = isTyping || isForAnotherLayer(event, host.screen) || event.defaultPrevented;
    if (!stage.board || isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === 'h') (host.relay ?? host.input)?.hint?.();
    if (key === 'c' && !event.repeat) host.screen.querySelector('.gd-alternatives')?.toggleAttribute('open');
    if (!stage.has('keyboard')) return;

    const [here, direction] = [stage.placeOf(target), DIRECTIONS[key]];
    const place = key === 'Enter' || key === ' ' ? here : stage.placeOfKey(key);
    if (direction && (here || target === document.body || host.screen.contains(target as Node))) {
      const isEmpty = (at: Place): boolean => at.kind === 'held' && !stage.board?.held;
      const stops = placesOn(stage.board).flatMap((at) => (isEmpty(at) ? [] : (host.element(at) ?? [])));
      (here ? nearest(target as Element, stops, direction) : deck())?.focus();
    } else if (place) {
      if (!event.repeat) {
        host.element(place)?.focus();
        stage.press(place);
      }
    } else return;
    event.preventDefault();
  };
  const onFocus = ({ target }: FocusEvent): void => {
    const place = stage.placeOf(target);
    focused =
      place && (target as Element).matches(':focus-visible') ? { place, element: target as Element } : undefined;
  };
  document.addEventListener('keydown', onKey, { signal });
  document.addEventListener('focusin', onFocus, { signal });

  return (board) => {
    if (!board) return [];
    name(host, board);
    const { place, element } = focused ?? {};
    const isWithdrawn = place?.kind.endsWith('Button') && !board.offers.some((offer) => isSamePlace(offer, place));
    const isUnclaimed = document.activeElement === document.body || document.activeElement === element;
    if (place && isUnclaimed && (isWithdrawn || !element?.isConnected)) {
      ((isWithdrawn ? null : host.element(place)) ?? deck())?.focus({ preventScroll: true });
    }
    return [];
  };
}
