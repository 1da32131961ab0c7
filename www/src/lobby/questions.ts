// What is asked before a game begins.

import * as say from '../generated/words.js';
import { rulesInForce } from '../match/choices.js';
import { spokenDate } from '../match/daily.js';
import { shownName, YOU } from '../match/names.js';
import { sum } from '../match/result.js';
import { type Match, people, person, type Terms } from '../match/terms.js';
import type { SavedGame } from '../storage/game.js';
import type { Question } from '../ui/dialogs.js';
import { isolated, listed, points } from '../ui/words.js';

const loss = ({ hole, terms, isOver }: SavedGame): string =>
  isOver ? say.questionResultLost() : say.questionGameLost({ hole, holes: terms.holes });

function outline(terms: Terms): string {
  const { holes, seats, strength } = terms;
  const opponents = seats.filter(({ isCpu }) => isCpu).map(({ name }) => name);
  const rules = rulesInForce(terms).map(({ name }) => name);
  const outline = { holes, opponents: listed(opponents), strength };
  return rules.length > 0
    ? say.questionTermsWithRules({ ...outline, rules: listed(rules) })
    : say.questionTerms(outline);
}

export const replacing = (game: SavedGame): Question => ({
  title: say.questionReplace(),
  text: loss(game),
  yes: say.lobbyNewGame(),
  no: say.questionKeep(),
  isGrave: true,
});

/** `isRepeat` if the player has had these deals before. */
export function invitation({ terms, occasion }: Match, isRepeat: boolean, atStake: SavedGame | undefined): Question {
  const [title, pitch] =
    occasion.kind === 'challenge'
      ? [
          occasion.from ? say.questionChallenge({ name: isolated(occasion.from) }) : say.questionNamelessChallenge(),
          say.questionBeat({ points: points(sum(occasion.scores)) }),
        ]
      : [
          occasion.kind === 'daily' ? say.historyDaily({ date: spokenDate(occasion.date) }) : say.lobbyDaily(),
          say.questionSameDeals(),
        ];
  const [{ name } = person(YOU)] = people(terms.seats);
  const sentences = [
    pitch,
    outline(terms),
    name !== YOU && say.questionPlayingAs({ name: isolated(shownName(name)) }),
    isRepeat && say.questionRepeat(),
    atStake && loss(atStake),
  ];
  return {
    title,
    text: sentences.filter(Boolean).join(' '),
    yes: say.lobbyPlay(),
    no: say.questionNotNow(),
    isGrave: atStake !== undefined,
  };
}
