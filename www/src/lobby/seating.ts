// Changes to who sits where. Each gives a list that a table will accept.

import { choices } from './choices.js';
import { makeName, numbered, shownName, unnamed, YOU } from './names.js';
import { cpu, type Match, people, person, type Seat } from './terms.js';

const freeName = (seats: Seat[], stem: string, from: number): string =>
  numbered(
    stem,
    seats.map(({ name }) => name),
    from,
  );

/** "You" is a name only for someone who plays alone. */
function tidied(seats: Seat[]): Seat[] {
  const isAlone = people(seats).length === 1;
  const [from, to] = isAlone ? [freeName([], unnamed(), 1), YOU] : [YOU, freeName(seats, unnamed(), 1)];
  return seats.map((seat) => (!seat.isCpu && seat.name === from ? person(to) : seat));
}

/** At a full table, the newcomer takes the place of the first CPU. */
function joined(seats: Seat[], newcomer: Seat): Seat[] {
  if (seats.length < choices().limits.seats.most) return tidied([...seats, newcomer]);
  const leaver = seats.find(({ isCpu }) => isCpu);
  return leaver ? tidied([...seats.filter((seat) => seat !== leaver), newcomer]) : seats;
}

export const withCpu = (seats: Seat[], name: string): Seat[] => joined(seats, cpu(name));
export const withPerson = (seats: Seat[]): Seat[] => joined(seats, person(freeName(seats, unnamed(), 2)));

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
  const [wanted, others] = [
    makeName(typed) === shownName(YOU) ? YOU : makeName(typed),
    seats.filter((_, seat) => seat !== index),
  ];
  if (!wanted) return seats;
  const name = others.some((seat) => seat.name === wanted) ? freeName(others, wanted, 2) : wanted;
  const next = seats.map((seat, at) => (at === index ? person(name) : seat));
  return name === YOU ? tidied(next) : next;
}

/** Whose a game for one is: the first person at the lobby's table, by the name that they have when alone. */
export function ownName(seats: Seat[]): string {
  const [alone] = tidied(people(seats).slice(0, 1));
  return alone?.name ?? YOU;
}

/** A game for one, with this person in its seat. */
export function playedBy(name: string, { terms, occasion }: Match): Match {
  return { occasion, terms: { ...terms, seats: terms.seats.map((seat) => (seat.isCpu ? seat : person(name))) } };
}
