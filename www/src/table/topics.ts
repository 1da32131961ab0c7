// What the guide teaches, and when. The player may stray from its advice, so a topic waits for its moment.

import type { Action, Board } from 'golf-director';
import * as say from '../generated/words.js';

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
  text(): string;
  fits(situation: Situation): boolean;
}

const faceDown = ({ seats }: Board): number =>
  seats.find(({ isViewer }) => isViewer)?.slots.filter(({ card }) => !card).length ?? 0;

export const isAllUp = ({ seats }: Board): boolean => seats.every(({ slots }) => slots.every(({ card }) => card));

/** The first that fits, and has not been read, falls due. */
export const TOPICS: Topic[] = [
  {
    key: 'aim',
    text: say.guideAim,
    fits: ({ board }) => board.dealing || board.decision?.kind === 'open',
  },
  {
    key: 'count',
    text: say.guideCount,
    fits: ({ board }) => isAllUp(board),
  },
  {
    key: 'values',
    text: say.guideValues,
    fits: ({ board }) => board.decision?.kind === 'draw',
  },
  {
    key: 'last-turn',
    text: say.guideLastTurn,
    fits: ({ board }) => board.finalTurn !== null,
  },
  {
    key: 'pairs',
    text: say.guidePairs,
    fits: ({ pairs }) => pairs,
  },
  {
    key: 'swap',
    text: say.guideSwap,
    fits: ({ advised }) => advised?.type === 'swap',
  },
  {
    key: 'discard',
    text: say.guideDiscard,
    fits: ({ advised }) => advised?.type === 'discard',
  },
  {
    key: 'going-out',
    text: say.guideGoingOut,
    fits: ({ board }) => board.decision?.kind === 'draw' && faceDown(board) <= 2,
  },
];
