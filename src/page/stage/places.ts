import type { PlaybackHost } from '../engine/host.js';
import type { Board, Place } from '../generated/types.js';

export const PILES: Place[] = [{ kind: 'deck' }, { kind: 'pile' }, { kind: 'held' }];
export const BUTTONS: Place[] = [{ kind: 'discardButton' }, { kind: 'skipButton' }, { kind: 'knockButton' }];

export const isSamePlace = (a: Place | undefined, b: Place | undefined): boolean =>
  a?.kind === 'slot' && b?.kind === 'slot' ? a.player === b.player && a.position === b.position : a?.kind === b?.kind;

/** Every card, pile and move button. */
export function placesOn(board: Board | null): Place[] {
  const slots = board?.seats.flatMap(({ id: player, slots }) =>
    slots.map((_, position): Place => ({ kind: 'slot', player, position })),
  );
  return slots ? [...BUTTONS, ...PILES, ...slots] : [];
}

export function placeOf(host: PlaybackHost, board: Board | null, target: EventTarget | null): Place | undefined {
  const control = target instanceof Element && target.closest('.card, button');
  return control ? placesOn(board).find((place) => host.element(place)?.contains(control)) : undefined;
}
