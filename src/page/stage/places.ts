import type { Board, Place } from '../generated/types.js';
import type { Scene } from '../motion/scene.js';

const PILES: Place[] = [{ kind: 'deck' }, { kind: 'pile' }, { kind: 'held' }];
const BUTTONS: Place[] = [{ kind: 'discardButton' }, { kind: 'skipButton' }, { kind: 'knockButton' }];

export const isSamePlace = (a: Place | undefined, b: Place | undefined): boolean =>
  a?.kind === 'slot' && b?.kind === 'slot' ? a.player === b.player && a.position === b.position : a?.kind === b?.kind;

/** Every card, pile and move button. */
export function placesOn(board: Board | null): Place[] {
  const slots = board?.seats.flatMap(({ id: player, slots }) =>
    slots.map((_, position): Place => ({ kind: 'slot', player, position })),
  );
  return slots ? [...BUTTONS, ...PILES, ...slots] : [];
}

export function placeOf(scene: Scene, board: Board | null, node: EventTarget | null | undefined): Place | undefined {
  return node instanceof Node ? placesOn(board).find((place) => scene.element(place)?.contains(node)) : undefined;
}
