import type { Card, GolfEvent, Turned } from '../generated/types.js';
import { wasm } from './loader.js';

export type FaceUpCard = Card & { face_up: true };

/** A movement, in the shape that the existing client's `state-differ.js` gave it. */
export type Movement =
  | { type: 'flip'; playerId: string; position: number; faceUp: true; card: FaceUpCard }
  | { type: 'swap'; playerId: string; position: number; oldCard: FaceUpCard; newCard: FaceUpCard; wasFaceUp?: boolean }
  | { type: 'discard'; fromPlayerId: string; card: FaceUpCard }
  | { type: 'draw-deck'; playerId: string; card: null }
  | { type: 'draw-discard'; playerId: string; card: FaceUpCard };

const up = (card: Card): FaceUpCard => ({ ...card, face_up: true });

function flip(playerId: string, { position, card }: Turned): Movement {
  return { type: 'flip', playerId, position, faceUp: true, card: up(card) };
}

function movements(event: GolfEvent): Movement[] {
  switch (event.type) {
    case 'flip':
      return [flip(event.player, event)];
    case 'reveal':
      return event.cards.map((turned) => flip(event.player, turned));
    case 'swap': {
      const { player: playerId, position, wasFaceUp } = event;
      return [{ type: 'swap', playerId, position, oldCard: up(event.discarded), newCard: up(event.placed), wasFaceUp }];
    }
    case 'discard':
    case 'putBack':
      return [{ type: 'discard', fromPlayerId: event.player, card: up(event.card) }];
    case 'draw':
      return event.source === 'deck'
        ? [{ type: 'draw-deck', playerId: event.player, card: null }]
        : [{ type: 'draw-discard', playerId: event.player, card: up(event.card) }];
    default:
      return [];
  }
}

function summary(movement: Movement): string {
  switch (movement.type) {
    case 'flip':
    case 'swap':
      return `${movement.type === 'flip' ? 'Flip' : 'Swap'}: Player ${movement.playerId} position ${movement.position}`;
    case 'discard':
      return `Discard: ${movement.card.rank}${movement.card.suit} from player ${movement.fromPlayerId}`;
    case 'draw-deck':
    case 'draw-discard':
      return `Draw from ${movement.type.slice('draw-'.length)}: Player ${movement.playerId}`;
    default:
      return `Unknown: ${(movement as { type: unknown }).type}`;
  }
}

/** For code written against `state-differ.js`. New code should use `Director`. */
export class StateDiffer {
  /** The movements between two `game_state` objects. None if either is missing, or no legal move links them. */
  diff(oldState: unknown, newState: unknown): Movement[] {
    return oldState && newState ? wasm().diffStates(oldState, newState).flatMap(movements) : [];
  }

  summarize(list: readonly Movement[]): string {
    return list.map(summary).join('\n');
  }
}

/** The last turns still to be played in a `game_state` object. 0 outside the final turn. */
export function countRemainingTurns(state: unknown): number {
  return wasm().countRemainingTurns(state);
}
