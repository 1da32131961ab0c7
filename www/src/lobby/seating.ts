// Changes to who sits where. Each gives a list that a table will accept.

import { choices } from '../match/choices.js';
import { makeName, numbered, PLAYER, storedName, YOU } from '../match/names.js';
import { people, person, type Seat } from '../match/terms.js';

const freeName = (seats: Seat[], stem: string, from: number): string =>
  numbered(
    stem,
    seats.map(({ name }) => name),
    from,
  );

/** "You" is a name only for someone who plays alone. */
function tidied(seats: Seat[]): Seat[] {
  const isAlone = people(seats).length === 1;
  const [from, to] = isAlone ? [freeName([], PLAYER, 1), YOU] : [YOU, freeName(seats, PLAYER, 1)];
  return seats.map((seat) => (!seat.isCpu && seat.name === from ? person(to) : seat));
}

export const isFull = (seats: Seat[]): boolean => seats.length >= choices().limits.seats.most;

export const joined = (seats: Seat[], newcomer: Seat): Seat[] => (isFull(seats) ? seats : tidied([...seats, newcomer]));
export const withPerson = (seats: Seat[]): Seat[] => joined(seats, person(freeName(seats, PLAYER, 2)));

export function without(seats: Seat[], index: number): Seat[] {
  const rest = seats.filter((_, seat) => seat !== index);
  return rest.length >= choices().limits.seats.least && people(rest).length > 0 ? tidied(rest) : seats;
}

/** The first goes round to the end. */
export function movedUp(seats: Seat[], index: number): Seat[] {
  const rest = [...seats];
  const mover = rest.splice(index, 1);
  rest.splice(index === 0 ? rest.length : index - 1, 0, ...mover);
  return rest;
}

/** A name that is taken gets a number, and an empty one is not taken up. */
export function renamed(seats: Seat[], index: number, typed: string): Seat[] {
  const [wanted, others] = [storedName(makeName(typed)), seats.filter((_, seat) => seat !== index)];
  if (!wanted) return seats;
  const name = others.some((seat) => seat.name === wanted) ? freeName(others, wanted, 2) : wanted;
  const next = seats.map((seat, at) => (at === index ? person(name) : seat));
  return name === YOU ? tidied(next) : next;
}
