/** The client's methods that never run under the drop-in. An edit to one breaks nothing, and only `check` mentions it. */

import { type Evidence, editedAmong } from '../../page/drop-in/contract/differences.js';
import type { Known } from '../../page/drop-in/contract/needs.js';
import { type Finding, finding } from './finding.js';

interface Group {
  /** Where a change to these methods belongs. */
  advice: string;
  methods: Known;
  /** They do run while this part is in `data-without`. */
  part?: string;
}

const animating = (what: string, methods: Known): Group => ({
  advice: `How ${what} looks belongs in card-animations.js, and anything else in a listener for the "move" event`,
  methods,
});
const ofPart = (part: string, methods: Known): Group => ({
  advice: `To run yours, add "${part}" to data-without`,
  methods,
  part,
});

export const REPLACED: readonly Group[] = [
  {
    advice: 'What should happen at a move belongs in a listener for the "move" event',
    methods: {
      'game.triggerAnimationsForStateChange': '2cd96618',
      'game.checkForNewPairs': 'e8c9205f',
      'game.showCpuAction': '089fa2ec',
      'game.executeKnockEarly': 'f3dc75fe',
    },
  },
  animating('the deal', { 'game.runDealAnimation': 'a652d674', 'game.animateOpponentInitialFlips': '68a4818b' }),
  animating('a swap or a discard', {
    'game.animateSwap': 'ffe8c2b6',
    'game.updateSwapAnimation': '8870b35f',
    'game.completeSwapAnimation': '0afaea51',
    'game.fireSwapAnimation': '79a92259',
    'game.fireDiscardAnimation': '680a07da',
    'game.animateDeckToDiscardReturn': 'fc3053d3',
  }),
  animating('a flip', {
    'game.fireLocalFlipAnimation': '35b83682',
    'game.runRoundEndReveal': '496df18a',
    'game.animateRevealFlip': '694e6df6',
  }),
  animating('thinking', { 'game.updateCpuConsideringState': '92877d4e' }),
  ofPart('final-turn', { 'game.markKnocker': '7afd18fb' }),
  ofPart('knock', { 'game.showKnockBanner': '5e04b414' }),
  ofPart('pair-glow', { 'game.firePairCelebration': '27ac5105' }),
];

export function replacedFindings(client: Evidence, without: string[]): Finding[] {
  return REPLACED.filter(({ part = '' }) => !without.includes(part)).flatMap(({ advice, methods }) =>
    editedAmong(methods, client).map((name) =>
      finding(name, 'changed', 'not-running', `${name} has changed, but the drop-in stands in for it. ${advice}.`),
    ),
  );
}
