// What the guide teaches, and when. A topic waits for its moment, but no deal or way of playing can make it miss one.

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
  /** Its moment may never come. */
  isChancy?: true;
}

/** Topics, by their keys. One is due from when it fits the table until it has been read. */
export interface Progress {
  read: string[];
  due: string[];
}

/** The player is about to draw, and someone could be out in two turns. */
const isLateDraw = ({ decision, seats }: Board): boolean =>
  decision?.kind === 'draw' && seats.some(({ slots }) => slots.filter(({ card }) => !card).length <= 2);

export const isAllUp = ({ seats }: Board): boolean => seats.every(({ slots }) => slots.every(({ card }) => card));

/** The first that fits, and has not been read, falls due. */
export const TOPICS: Topic[] = [
  {
    key: 'aim',
    text: say.guideAim,
    fits: ({ board }) => board.dealing || board.decision?.kind === 'open',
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
    isChancy: true,
  },
  {
    key: 'swap',
    text: say.guideSwap,
    fits: ({ advised }) => advised?.type === 'swap',
    isChancy: true,
  },
  {
    key: 'discard',
    text: say.guideDiscard,
    fits: ({ advised }) => advised?.type === 'discard',
    isChancy: true,
  },
  {
    key: 'going-out',
    text: say.guideGoingOut,
    fits: ({ board }) => isLateDraw(board),
  },
  {
    key: 'count',
    text: say.guideCount,
    fits: ({ board }) => isAllUp(board),
  },
];

/** The topics that fall due. Late in the hole, those whose moment has not come fill the gaps, and its end takes the rest. */
function fallingDue(unread: Topic[], situation: Situation): Topic[] {
  if (isAllUp(situation.board)) return unread;
  const fitting = unread.filter(({ fits }) => fits(situation));
  const overdue = unread.filter(({ isChancy }) => isChancy && isLateDraw(situation.board));
  return [...fitting, ...overdue].slice(0, 1);
}

/** The progress as a new step begins. `couldRead` says that the topic on show in the last step has been read. */
export function advance(progress: Progress, couldRead: boolean, situation: Situation): Progress {
  const due = [...progress.due];
  const read = [...progress.read, ...due.splice(0, couldRead ? 1 : 0)];
  const unread = TOPICS.filter(({ key }) => !read.includes(key));
  return { read, due: [...new Set([...due, ...fallingDue(unread, situation).map(({ key }) => key)])] };
}
