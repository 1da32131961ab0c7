import type { Board, Card, Place } from '../generated/types.js';
import type { PartContext, StageServices } from '../stage/part.js';
import { isSamePlace } from '../stage/places.js';

/** What a tooltip says of a card. */
export interface Remark {
  element: Element;
  /** The tooltip stands above this. */
  anchor: Element;
  /** The viewer's own seat, if the card lies in it. The tooltip stays off that. */
  seat: Element | null;
  title: string;
  note: string;
  /** The card that a swap would put there, if this is a preview. */
  held?: Card;
}

export const isSameRemark = (a: Remark | undefined, b: Remark | undefined): boolean =>
  !!a && a.element === b?.element && a.title === b.title && a.note === b.note;

export function cardAt(place: Place, board: Board | null): Card | null | undefined {
  if (place.kind === 'slot') return board?.seats.find(({ id }) => id === place.player)?.slots[place.position]?.card;
  return place.kind === 'pile' ? board?.pile[0] : place.kind === 'held' ? board?.held?.card : null;
}

export function offersSwap(place: Place, stage: StageServices): boolean {
  const { held, offers = [] } = stage.board ?? {};
  return !!held && place.kind === 'slot' && stage.has('swap-preview') && offers.some((it) => isSamePlace(it, place));
}

/** What a swap there would do, or else the card's value. */
export function remarkAt(place: Place, { scenery, stage }: PartContext): Remark | undefined {
  const [element, held, card] = [scenery.element(place), stage.board?.held?.card, cardAt(place, stage.board)];
  if (!element || element.classList.contains('gd-covered')) return undefined;
  const isOwn = place.kind === 'slot' && stage.board?.seats.some(({ id, isViewer }) => isViewer && id === place.player);
  const seat = isOwn ? scenery.element({ kind: 'area', player: place.player }) : null;
  // Not while the drawn card is still on its way, or has left again.
  if (place.kind === 'slot' && held && offersSwap(place, stage) && !scenery.screen.querySelector('.gd-covered')) {
    const preview = stage.swapPreview(place.position);
    // Above the column, so that the card that it would pair with stays in view.
    const anchor = scenery.element({ ...place, position: place.position % 3 }) ?? element;
    if (preview) return { ...preview, element, anchor, seat, held };
  }
  const note = card && stage.has('tooltips') && stage.cardNote(card);
  return note ? { ...note, element, anchor: element, seat } : undefined;
}
