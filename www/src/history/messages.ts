// A result as something to send.

import { formatPoints } from 'golf-director';
import * as say from '../generated/words.js';
import { spokenDate } from '../lobby/daily.js';
import { challengeLink, dailyLink } from '../lobby/links.js';
import { YOU } from '../lobby/terms.js';
import type { Message } from '../ui/share.js';
import { ordinal, points } from '../ui/words.js';
import type { Result, Standing } from './result.js';

/** Green for a hole won, white for the worst score, and yellow between. */
function squares({ outcomes }: Result, { scores }: Standing): string {
  const square = (score: number, hole: number): string => {
    const all = outcomes.map((outcome) => outcome.scores[hole] ?? 0);
    return score === Math.min(...all) ? '🟩' : score === Math.max(...all) ? '⬜' : '🟨';
  };
  return scores.map(square).join('');
}

export const dailyMessage = (result: Result, own: Standing, date: string): Message => ({
  title: say.shareResultTitle(),
  write: () =>
    [
      say.shareDaily({ date: spokenDate(date) }),
      `${squares(result, own)} ${own.scores.map((score) => formatPoints(score)).join(' · ')}`,
      say.shareStanding({ points: points(own.total), place: ordinal(own.place), players: result.outcomes.length }),
      dailyLink(date),
    ].join('\n'),
});

export const challengeMessage = ({ terms }: Result, own: Standing): Message => ({
  title: say.shareChallenge(),
  signedAs: own.name === YOU ? '' : own.name,
  write: (sender) =>
    [
      say.shareDare({ score: formatPoints(own.total), holes: terms.holes }),
      challengeLink(terms, sender, own.scores),
    ].join('\n'),
});
