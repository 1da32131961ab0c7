// A challenge as the code in a link. `docs/page.md` describes each version.

import * as v from 'valibot';
import * as say from '../generated/words.js';
import { choices } from '../match/choices.js';
import { Name, YOU } from '../match/names.js';
import { cpu, people, person, Score, type Terms, termsSchema } from '../match/terms.js';
import { check, readVersioned, Unreadable } from '../storage/format.js';

/** Version 2 has a bit for each of the first sixteen house rules. Version 3 lists them, for a game with a later one. */
const [WITH_BITS, WITH_LIST] = [2, 3];
const BITS = 16;
/** Version 1 is JSON, which begins with a printable character. A first byte below these is a version. */
const FIRST_PRINTABLE = 0x20;
const LONGEST_CODE = 4000;

// A choice is sent as its place in one of these lists. Add to their ends, and never reorder them.
const STRENGTHS = ['casual', 'skilled', 'expert'];
const FLIP_MODES = ['never', 'always', 'endgame'];
const SEATS = [person(YOU), ...['Sofia', 'Maya', 'Priya', 'Marcus', 'Kenji', 'Diego', 'River', 'Sage'].map(cpu)];
/** The package only ever adds to the end of these. */
const houseRuleKeys = (): string[] => choices().houseRules.map(({ key }) => key);

interface Challenge {
  /** Whoever opens it takes the sender's seat, so they have one person only. */
  terms: Terms;
  from: string;
  scores: number[];
}

/** Most significant first. A negative number is in two's complement. */
const bytesOf = (value: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => (value >> (8 * (count - 1 - index))) & 0xff);

const placesOf = (bits: number): number[] => [...Array(BITS).keys()].filter((place) => bits & (1 << place));

/** It ends in a letter or a digit, since apps leave a final `-` or `_` out of a link. That is why the seats come last. */
export function encodeChallenge({ terms, from, scores }: Challenge): string {
  const rules = houseRuleKeys().flatMap((key, place) => (terms.houseRules.includes(key) ? place : []));
  const fitsBits = rules.every((place) => place < BITS);
  const bits = rules.reduce((all, place) => all | (1 << place), 0);
  const bytes = [
    fitsBits ? WITH_BITS : WITH_LIST,
    ...bytesOf(terms.seed, 4),
    STRENGTHS.indexOf(terms.strength),
    terms.decks,
    terms.openingFlips,
    FLIP_MODES.indexOf(terms.flipMode),
    ...(fitsBits ? bytesOf(bits, 2) : [rules.length, ...rules]),
    scores.length,
    ...scores.flatMap((score) => bytesOf(score, 2)),
    from.length,
    ...from.split('').flatMap((unit) => bytesOf(unit.charCodeAt(0), 2)),
    terms.seats.length,
    ...terms.seats.map(({ name, isCpu }) => SEATS.findIndex((seat) => (isCpu ? seat.name === name : !seat.isCpu))),
  ];
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** What the bytes of version 2 or 3 say, as yet unchecked. */
function unpack(bytes: Uint8Array): unknown {
  let next = 1;
  const byte = (): number => {
    const value = bytes[next++];
    if (value === undefined) throw new Unreadable(say.unreadableCutShort());
    return value;
  };
  const word = (): number => byte() * 0x100 + byte();
  const list = <Item>(item: () => Item): Item[] => Array.from({ length: byte() }, item);

  const seed = word() * 0x10000 + word();
  const [strength, decks, openingFlips, flipMode] = [STRENGTHS[byte()], byte(), byte(), FLIP_MODES[byte()]];
  const rules = bytes[0] === WITH_LIST ? list(byte) : placesOf(word());
  const scores = [...Int16Array.from(list(word))];
  const from = String.fromCharCode(...list(word));
  const seats = list(() => SEATS[byte()]);
  const houseRules = rules.map((place) => houseRuleKeys()[place]);
  if (houseRules.includes(undefined)) throw new Unreadable(say.unreadableNewer());
  const terms = { seed, seats, strength, holes: scores.length, decks, openingFlips, flipMode, houseRules };
  return { terms, from, scores };
}

function orDamaged<Value>(decode: () => Value): Value {
  try {
    return decode();
  } catch {
    throw new Unreadable(say.unreadableCutShort());
  }
}

/** Throws an `Unreadable`, with the cause. */
export function decodeChallenge(code: string): Challenge {
  if (code.length > LONGEST_CODE) throw new Unreadable(say.unreadableTooLong());
  const binary = orDamaged(() => atob(code.replaceAll('-', '+').replaceAll('_', '/')));
  const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
  const [first = 0] = bytes;
  if (first > WITH_LIST && first < FIRST_PRINTABLE) throw new Unreadable(say.unreadableNewer());

  const schema = v.object({ terms: termsSchema(), from: Name, scores: v.array(Score) });
  const json = (): string => orDamaged(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  const isPacked = first === WITH_BITS || first === WITH_LIST;
  const challenge = isPacked ? check(schema, unpack(bytes)) : readVersioned(json(), { 1: schema });
  if (challenge.scores.length !== challenge.terms.holes)
    throw new Unreadable(say.unreadableDamaged({ part: 'scores' }));
  if (people(challenge.terms.seats).length > 1) throw new Unreadable(say.unreadableDamaged({ part: 'terms.seats' }));
  return challenge;
}
