// What the guide teaches, and when. A topic is shown only beside a move that agrees with it.

import type { Advice, Board, Card } from 'golf-director';
import * as say from '../generated/words.js';

export interface Situation {
  board: Board;
  advice: Advice | null;
}

interface Topic {
  /** Saved games hold it. */
  key: string;
  text(): string;
  fits(situation: Situation): boolean;
}

/** Topics, by their keys. Those that are due are on show. */
export interface Progress {
  read: string[];
  due: string[];
}

const isLow = (card: Card | undefined): boolean => ['2', 'K', 'A', '3', '4'].some((rank) => rank === card?.rank);

export const isAllUp = ({ seats }: Board): boolean => seats.every(({ slots }) => slots.every(({ card }) => card));

/** What the advised swap would do, if a swap is advised. */
function swapIn({ board, advice }: Situation): { covers: boolean; pairs: boolean; goesOut: boolean } | undefined {
  const slots = board.seats.find(({ isCurrent }) => isCurrent)?.slots;
  if (advice?.action.type !== 'swap' || !slots) return undefined;
  const { position } = advice.action;
  const covers = !slots[position]?.card;
  return {
    covers,
    pairs: slots[(position + 3) % 6]?.card?.rank === board.held?.card.rank,
    goesOut: covers && !board.finalTurn && slots.filter(({ card }) => !card).length === 1,
  };
}

/** The first that fits, and has not been read, is shown. */
export const TOPICS: Topic[] = [
  { key: 'aim', text: say.guideAim, fits: ({ board }) => board.dealing || board.decision?.kind === 'open' },
  {
    key: 'values',
    text: say.guideValues,
    fits: ({ board, advice }) =>
      advice?.action.type === 'draw' && (advice.action.source === 'discard') === isLow(board.pile[0]),
  },
  { key: 'last-turn', text: say.guideLastTurn, fits: ({ board }) => board.finalTurn !== null },
  {
    key: 'going-out',
    text: say.guideGoingOut,
    fits: (situation) => !!swapIn(situation)?.goesOut && (situation.advice?.alternatives[0]?.winChance ?? 0) > 0.5,
  },
  { key: 'pairs', text: say.guidePairs, fits: (situation) => !!swapIn(situation)?.pairs },
  {
    key: 'swap',
    text: say.guideSwap,
    fits: (situation) => !!swapIn(situation)?.covers && isLow(situation.board.held?.card),
  },
  {
    key: 'discard',
    text: say.guideDiscard,
    fits: ({ board, advice }) => advice?.action.type === 'discard' && !isLow(board.held?.card),
  },
  { key: 'count', text: say.guideCount, fits: ({ board }) => isAllUp(board) },
];

/** The progress as a new step begins. `wasRead` says that what was on show has been read. */
export function advance(progress: Progress, wasRead: boolean, situation: Situation): Progress {
  const read = wasRead ? [...progress.read, ...progress.due] : progress.read;
  const unread = TOPICS.filter(({ key }) => !read.includes(key));
  // A player who has gone their own way may have missed a topic, and the hole's end is its last chance.
  const due = isAllUp(situation.board) ? unread : unread.filter(({ fits }) => fits(situation)).slice(0, 1);
  return { read, due: due.map(({ key }) => key) };
}
