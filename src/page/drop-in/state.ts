import type { Board, Card } from '../generated/types.js';
import type { Game, WireCard, WireState } from './game.js';

const faceUp = (card: Card): WireCard => ({ ...card, face_up: true });

/**
 * Makes the client's state say what the board says, which may be partway between two snapshots.
 * Scores are left as the last delivered snapshot has them, so none shows before its tally.
 */
export function impose(game: Game, board: Board, snapshot: WireState): void {
  const { held, decision } = board;
  const current = board.seats.find((seat) => seat.isCurrent);
  const isOpening = decision?.kind === 'open';
  const heldCard = held && { ...held.card, face_up: held.source === 'discard' };
  const players = snapshot.players.flatMap((player) => {
    const seat = board.seats.find(({ id }) => id === player.id);
    if (!seat) return [];
    const cards = player.cards.map((dealt, position) => {
      const card = seat.slots[position]?.card;
      return card ? faceUp(card) : { ...dealt, face_up: false };
    });
    const isDone = seat.isFinisher || (!seat.isCurrent && cards.every((card) => card.face_up));
    return { ...player, cards, all_face_up: isDone };
  });

  game.gameState = {
    ...snapshot,
    players,
    // Between the last move and the scores, it is nobody's turn and the final turn is over.
    phase: board.phase === 'final_turn' && !board.finalTurn ? 'playing' : board.phase,
    current_player_id: current?.id ?? (board.tallies.length > 0 ? snapshot.current_player_id : null),
    finisher_id: board.seats.find((seat) => seat.isFinisher)?.id ?? snapshot.finisher_id,
    discard_top: board.pile[0] ? faceUp(board.pile[0]) : null,
    deck_remaining: board.deck.remaining,
    deck_top_deck_id: board.deck.deck_id,
    drawn_card: heldCard,
    drawn_player_id: held && current?.id,
    can_discard: held?.source !== 'discard',
    // While a flip is owed, this stops the client from offering a draw or a knock.
    has_drawn_card: held !== null || decision?.kind === 'flip',
    waiting_for_initial_flip: isOpening,
  };
  game.drawnCard = decision?.kind === 'place' ? heldCard : null;
  game.drawnFromDiscard = held?.source === 'discard';
  game.waitingForFlip = decision?.kind === 'flip';
  game.flipIsOptional = decision?.kind === 'flip' && decision.optional;
  if (!isOpening) {
    game.locallyFlippedCards.clear();
    game.selectedCards = [];
  }
}

/** With no board to go by, the client still needs to know what the viewer holds, since we took over its moves. */
export function followSnapshot(game: Game, snapshot: WireState): void {
  game.drawnCard = snapshot.drawn_player_id === game.playerId ? (snapshot.drawn_card as WireCard) : null;
  game.drawnFromDiscard = snapshot.can_discard === false;
  game.waitingForFlip = false;
}
