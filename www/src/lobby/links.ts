// Links keep all that they say after the `#`, which no server is sent.

import * as v from 'valibot';
import { readVersioned, Unreadable } from '../storage/format.js';
import { dailyDeal, isDate } from './daily.js';
import { type Match, Name, people, person, Score, type Terms, termsSchema, YOU } from './terms.js';

const VERSION = 1;
const LONGEST_LINK = 4000;

const linkTo = (fragment: string): string => `${location.origin}${location.pathname}#${fragment}`;

function encode(text: string): string {
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(text)));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function decode(code: string): string {
  try {
    const bytes = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
    return new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  } catch {
    throw new Unreadable('damaged');
  }
}

export const dailyLink = (date: string): string => linkTo(`daily=${date}`);

/** Whoever opens it takes the sender's seat, so the terms must have one person only. */
export function challengeLink(terms: Terms, from: string, scores: number[]): string {
  const seats = terms.seats.map((seat) => (seat.isCpu ? seat : person(YOU)));
  return linkTo(`challenge=${encode(JSON.stringify({ version: VERSION, terms: { ...terms, seats }, from, scores }))}`);
}

function readChallenge(code: string): Match {
  if (code.length > LONGEST_LINK) throw new Unreadable('far too long');
  const schema = v.object({ terms: termsSchema(), from: Name, scores: v.array(Score) });
  const { terms, from, scores } = readVersioned(decode(code), { [VERSION]: schema });
  if (scores.length !== terms.holes) throw new Unreadable('damaged (scores)');
  if (people(terms.seats).length > 1) throw new Unreadable('damaged (terms.seats)');
  return { terms, occasion: { kind: 'challenge', from, scores } };
}

/** The game that the address invites the player to, if any. A broken link throws, with the cause. */
export function matchInAddress(): Match | undefined {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [code, date] = [fields.get('challenge'), fields.get('daily')];
  try {
    if (code !== null) return readChallenge(code);
    if (date !== null && !isDate(date)) throw new Unreadable('damaged (no such date)');
    return date === null ? undefined : dailyDeal(date);
  } catch (error) {
    throw Unreadable.explain(error, 'This link cannot be opened: it is', 'Ask for it to be sent again, whole.');
  }
}
