// What the guide teaches, and when. The player may stray from its advice, so a topic waits for its moment.

import type { Action, Board } from 'golf-director';

export interface Situation {
  board: Board;
  advised: Action | undefined;
  /** The advised move would make a pair. */
  pairs: boolean;
}

export interface Topic {
  /** Saved games hold it. */
  key: string;
  /** It may be read a move or two after it fell due, so it does not point at the table. */
  text: string;
  fits(situation: Situation): boolean;
}

const faceDown = ({ seats }: Board): number =>
  seats.find(({ isViewer }) => isViewer)?.slots.filter(({ card }) => !card).length ?? 0;

export const isAllUp = ({ seats }: Board): boolean => seats.every(({ slots }) => slots.every(({ card }) => card));

/** The first that fits, and has not been read, falls due. */
export const TOPICS: Topic[] = [
  {
    key: 'aim',
    text: 'You get six cards, and may not peek. The lowest total wins. Begin by turning two of them up.',
    fits: ({ board }) => board.dealing || board.decision?.kind === 'open',
  },
  {
    key: 'count',
    text: 'Every card is up, and is counted, and pairs cancel. That is one hole: a full game has nine.',
    fits: ({ board }) => isAllUp(board),
  },
  {
    key: 'values',
    text: 'A 2 is worth −2, a king 0, an ace 1, a jack or queen 10, and the rest what they show. Take a low discard, or try the deck.',
    fits: ({ board }) => board.decision?.kind === 'draw',
  },
  {
    key: 'last-turn',
    text: 'Someone has all six cards up, so everyone else gets one last turn.',
    fits: ({ board }) => board.finalTurn !== null,
  },
  {
    key: 'pairs',
    text: 'Two cards of one rank in a column are a pair, and score 0 however high they are.',
    fits: ({ pairs }) => pairs,
  },
  {
    key: 'swap',
    text: 'Swap the card that you draw for any of yours, by a tap or a drag. A hidden card is worth about 5, so a low one is a good trade.',
    fits: ({ advised }) => advised?.type === 'swap',
  },
  {
    key: 'discard',
    text: 'You need not keep a card from the deck. If it does not help, discard it.',
    fits: ({ advised }) => advised?.type === 'discard',
  },
  {
    key: 'going-out',
    text: 'Turning up your last card ends the hole, after one more turn each. Do it when you think that you are lowest.',
    fits: ({ board }) => board.decision?.kind === 'draw' && faceDown(board) <= 2,
  },
];
