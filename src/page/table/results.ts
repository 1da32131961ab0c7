// What the scoresheet shows besides its figures: the hands at the end of a hole, and the podium at the end of a game.

import { make } from '../elements.js';
import { placings } from '../engine/placings.js';
import { formatPoints } from '../engine/points.js';
import type { Board, SeatView, Tally } from '../generated/types.js';
import * as say from '../generated/words.js';
import { cardElement } from './card-face.js';
import { portraitOf } from './portrait.js';

const CONFETTI = 36;

function scoredHand(seat: SeatView, { lines, score }: Tally): HTMLElement {
  const label = seat.slots.map(({ name }) => name).join('; ');
  const faces = seat.slots.map(({ card }) => cardElement(card));
  const hand = make('div', { class: 'hand', role: 'img', 'aria-label': label }, ...faces);
  const extras = lines.filter(({ position }) => position === null);
  const cards = score - extras.reduce((sum, line) => sum + line.points, 0);
  const notes = [
    ...(seat.isFinisher ? [say.scorecardWentOut()] : []),
    ...(extras.length > 0 ? [say.scorecardCards({ points: formatPoints(cards) })] : []),
    ...extras.map((line) => `${line.label} ${formatPoints(line.points, { signed: true })}`),
  ];
  const heading = make('h3', {}, make('bdi', {}, seat.name), ' ', make('b', {}, formatPoints(score)));
  return make('li', {}, heading, hand, ...notes.map((note) => make('small', {}, note)));
}

export function hands({ seats, tallies }: Board): HTMLElement {
  const results = [...tallies]
    .sort((a, b) => a.score - b.score)
    .flatMap((tally) => seats.filter(({ id }) => id === tally.player).map((seat) => scoredHand(seat, tally)));
  return make('ul', { class: 'results' }, ...results);
}

export function podium({ seats }: Board): HTMLElement {
  const places = placings(seats.map(({ total }) => [total]));
  const steps = seats
    .map((seat, index) => ({ seat, index, place: places[index]?.place ?? seats.length }))
    .sort((a, b) => a.place - b.place)
    .slice(0, 3)
    .map(({ seat, index, place }) =>
      make(
        'li',
        { class: `place-${place}`, value: place },
        portraitOf(seat, index),
        make('bdi', {}, seat.name),
        make('b', { class: 'step' }, formatPoints(seat.total)),
      ),
    );
  return make('ol', { class: 'podium' }, ...steps);
}

/** For the win of someone at this device. It takes itself away. */
export function confetti({ seats, winners, isShared }: Board): HTMLElement[] {
  const hasWon = seats.some(({ id, isViewer, isCpu }) => winners.includes(id) && (isShared ? !isCpu : isViewer));
  if (!hasWon || matchMedia('(prefers-reduced-motion: reduce)').matches) return [];
  const piece = (): HTMLElement =>
    make('i', { style: `--across:${Math.random()};--drift:${Math.random() - 0.5};--lag:${Math.random()}` });
  const shower = make('div', { class: 'confetti', 'aria-hidden': 'true' }, ...Array.from({ length: CONFETTI }, piece));
  shower.addEventListener('animationend', ({ target }) => {
    (target as Element).remove();
    if (!shower.firstChild) shower.remove();
  });
  return [shower];
}
