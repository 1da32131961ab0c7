import type { Mirror, MirrorCard } from '../generated/types.js';
import type { Game, WireCard, WireState } from './game.js';

/** The snapshot's own object for this card, if it has one, may hold fields that we do not know. */
function dressed(card: MirrorCard, ...candidates: (WireCard | null | undefined)[]): WireCard {
  const own = candidates.find((it) => it?.rank === card.rank && it.suit === card.suit);
  return { ...own, ...card };
}

/**
 * Copies the displayed table, which may be partway between two snapshots, into the client's state. All else is as the
 * last delivered snapshot has it, so no score shows before its tally.
 */
export function impose(game: Game, mirror: Mirror, snapshot: WireState): void {
  const loose = [snapshot.drawn_card, snapshot.discard_top];
  const { discard_top: top, drawn_card: drawn } = mirror.table;
  const held = drawn && dressed(drawn, ...loose);
  const players = snapshot.players.flatMap((player) => {
    const seat = mirror.seats.find(({ id }) => id === player.id);
    const cards = player.cards.map((dealt, position) => {
      const card = seat?.cards[position];
      return card ? dressed(card, dealt, ...loose) : { ...dealt, face_up: false };
    });
    return seat ? [{ ...player, cards, all_face_up: seat.isDone }] : [];
  });
  game.gameState = {
    ...snapshot,
    ...mirror.table,
    ...mirror.turn,
    players,
    discard_top: top && dressed(top, ...loose),
    drawn_card: held,
  };
  Object.assign(
    game,
    { drawnCard: mirror.viewerHolds ? held : null, drawnFromDiscard: !mirror.table.can_discard },
    mirror.flip,
  );
  if (mirror.forgetsOpening) Object.assign(game, { locallyFlippedCards: new Set(), selectedCards: [] });
}

/** For a snapshot that Rust has refused. The client still needs to know what the viewer holds, since we make its swaps. */
export function followSnapshot(game: Game, snapshot: WireState): void {
  game.drawnCard = snapshot.drawn_player_id === game.playerId ? (snapshot.drawn_card ?? null) : null;
  game.drawnFromDiscard = snapshot.can_discard === false;
  game.waitingForFlip = false;
}
