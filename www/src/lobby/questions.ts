// What is asked before a game begins.

import { sum } from '../history/result.js';
import type { SavedGame } from '../storage/game.js';
import type { Question } from '../ui/dialogs.js';
import { counted, isolated, listed } from '../ui/words.js';
import { rulesInForce } from './choices.js';
import { spokenDate } from './daily.js';
import type { Match, Terms } from './terms.js';

const loss = ({ hole, terms }: SavedGame): string =>
  `Your game in progress, at hole ${hole} of ${terms.holes}, will be lost.`;

function outline(terms: Terms): string {
  const { holes, seats, strength } = terms;
  const opponents = seats.filter(({ isCpu }) => isCpu).map(({ name }) => name);
  const rules = rulesInForce(terms).map(({ name }) => name);
  const played = rules.length > 0 ? `, with ${listed(rules)}` : '';
  return `${counted(holes, 'hole')} against ${listed(opponents)} (${strength})${played}.`;
}

export const replacing = (game: SavedGame): Question => ({
  title: 'Start a new game?',
  text: loss(game),
  yes: 'New game',
  no: 'Keep it',
  isGrave: true,
});

export function invitation({ terms, occasion }: Match, inProgress: SavedGame | undefined): Question {
  const [title, pitch] =
    occasion.kind === 'challenge'
      ? [
          `${isolated(occasion.from) || 'A friend'} challenges you`,
          `Beat ${counted(sum(occasion.scores), 'point')} with the same deals:`,
        ]
      : [
          `Daily deal${occasion.kind === 'daily' ? `, ${spokenDate(occasion.date)}` : ''}`,
          'The same deals for everyone:',
        ];
  const text = [pitch, outline(terms), ...(inProgress ? [loss(inProgress)] : [])].join(' ');
  return { title, text, yes: 'Play', no: 'Not now', isGrave: inProgress !== undefined };
}
