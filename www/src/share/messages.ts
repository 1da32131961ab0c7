// A result as something to send.

import { formatPoints } from 'golf-director';
import * as say from '../generated/words.js';
import { spokenDate } from '../match/daily.js';
import type { Result, Standing } from '../match/result.js';
import type { Try } from '../match/tries.js';
import { ordinal, points } from '../ui/words.js';
import { challengeLink, dailyLink } from './links.js';

/** Green for a hole won, white for the worst score, and yellow between. */
function squares({ outcomes }: Result, { scores }: Standing): string {
  const square = (score: number, hole: number): string => {
    const all = outcomes.map((outcome) => outcome.scores[hole] ?? 0);
    return score === Math.min(...all) ? '🟩' : score === Math.max(...all) ? '⬜' : '🟨';
  };
  return scores.map(square).join('');
}

const laterTry = ({ attempt }: Try): string[] => (attempt > 1 ? [say.shareTry({ attempt })] : []);

export const dailyMessage = (game: Try, own: Standing, date: string): string[] => [
  say.shareDaily({ date: spokenDate(date) }),
  `${squares(game, own)} ${own.scores.map((score) => formatPoints(score)).join(' · ')}`,
  say.shareStanding({ points: points(own.total), place: ordinal(own.place), players: game.outcomes.length }),
  ...laterTry(game),
  dailyLink(date),
];

export const challengeMessage = (game: Try, own: Standing, sender: string): string[] => [
  say.shareDare({ score: formatPoints(own.total), holes: game.terms.holes }),
  ...laterTry(game),
  challengeLink(game.terms, sender, own.scores),
];
