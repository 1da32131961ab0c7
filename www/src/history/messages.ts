// A result as something to send.

import { formatPoints } from 'golf-director';
import { spokenDate } from '../lobby/daily.js';
import { challengeLink, dailyLink } from '../lobby/links.js';
import { YOU } from '../lobby/terms.js';
import type { Message } from '../ui/share.js';
import { counted, ordinal } from '../ui/words.js';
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
  title: 'Share your result',
  write: () =>
    [
      `Six-Card Golf, ${spokenDate(date)}`,
      `${squares(result, own)} ${own.scores.map((score) => formatPoints(score)).join(' · ')}`,
      `${counted(own.total, 'point')}, ${ordinal(own.place)} of ${result.outcomes.length}`,
      dailyLink(date),
    ].join('\n'),
});

export const challengeMessage = ({ terms }: Result, own: Standing): Message => ({
  title: 'Challenge a friend',
  signedAs: own.name === YOU ? '' : own.name,
  write: (sender) =>
    [
      `I scored ${formatPoints(own.total)} over ${counted(terms.holes, 'hole')} of Six-Card Golf. Can you go lower with the same deals?`,
      challengeLink(terms, sender, own.scores),
    ].join('\n'),
});
