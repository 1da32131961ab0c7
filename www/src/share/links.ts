// Links keep all that they say after the `#`, which no server is sent.

import * as say from '../generated/words.js';
import { dailyDeal, isDate, spokenDate, today } from '../match/daily.js';
import { shortened } from '../match/names.js';
import type { Match, Terms } from '../match/terms.js';
import { Unreadable } from '../storage/format.js';
import { decodeChallenge, encodeChallenge } from './challenge.js';

/** Messaging apps split a link that is much longer. */
const LONGEST_LINK = 200;
/** So much of the sender's name, in UTF-16 units, is kept however long the page's own address is. */
const ALWAYS_KEPT = 20;

// A link comes back with whatever followed it in the message, such as a full stop or a bracket.
const CODE = /^[\w-]*[^\W_]/;
const DATE = /^\d{4}-\d\d-\d\d(?!\d)/;

const linkTo = (fragment: string): string => `${location.origin}${location.pathname}#${fragment}`;

export const dailyLink = (date: string): string => linkTo(`daily=${date}`);

/** The terms must have one person only, and `sender` must come from `makeName`. */
export function challengeLink(terms: Terms, sender: string, scores: number[]): string {
  const signed = (from: string): string => linkTo(`challenge=${encodeChallenge({ terms, from, scores })}`);
  return signed(shortened(sender, (from) => from.length <= ALWAYS_KEPT || signed(from).length <= LONGEST_LINK));
}

function readChallenge(field: string): Match {
  const { terms, from, scores } = decodeChallenge(CODE.exec(field)?.[0] ?? '');
  return { terms, occasion: { kind: 'challenge', from, scores } };
}

function readDaily(field: string): Match {
  const date = DATE.exec(field)?.[0];
  if (!date || !isDate(date)) throw new Unreadable(say.unreadableNoSuchDate());
  if (date <= today()) return dailyDeal(date);
  throw new Error(say.linkTooEarly({ date: spokenDate(date) }));
}

/** The game that an address's `#` part invites the player to, if any. A link that cannot be played throws, with the cause. */
export function matchIn(hash: string): Match | undefined {
  const fields = new URLSearchParams(hash.slice(1).replace(/%3D/i, '='));
  const [challenge, daily] = [fields.get('challenge'), fields.get('daily')];
  try {
    if (challenge !== null) return readChallenge(challenge);
    return daily === null ? undefined : readDaily(daily);
  } catch (error) {
    throw Unreadable.explain(error, say.linkUnreadable);
  }
}
