import type { Mirror } from '../generated/types.js';
import type { Game, WireCard, WireState } from './game.js';

/** The snapshot's own object for a card may hold fields that we do not know. */
function dressed(card: WireCard, ...candidates: (WireCard | null | undefined)[]): WireCard {
  const own = candidates.find((it) => !card.rank || (it?.rank === card.rank && it.suit === card.suit));
  return { ...own, ...card };
}

/** Lays the displayed table over the last delivered snapshot. The scores are left, so none shows before its tally. */
export function impose(game: Game, { state, client, forgetsOpening }: Mirror, snapshot: WireState): void {
  const loose = [snapshot.drawn_card, snapshot.discard_top];
  const dress = (card: WireCard | null): WireCard | null => card && dressed(card, ...loose);
  const players = state.players.flatMap((shown) => {
    const sent = snapshot.players.find(({ id }) => id === shown.id);
    const cards = shown.cards.map((card, position) => dressed(card, sent?.cards[position], ...loose));
    return sent ? { ...sent, ...shown, cards } : [];
  });
  const piles = { discard_top: dress(state.discard_top), drawn_card: dress(state.drawn_card) };
  Object.assign(game, client, {
    gameState: { ...snapshot, ...state, ...piles, players },
    drawnCard: dress(client.drawnCard),
    ...(forgetsOpening && { locallyFlippedCards: new Set(), selectedCards: [] }),
  });
}

/** For a snapshot that Rust has refused. The client still needs to know what the viewer holds, since we make its swaps. */
export function followSnapshot(game: Game, snapshot: WireState): void {
  game.drawnCard = snapshot.drawn_player_id === game.playerId ? (snapshot.drawn_card ?? null) : null;
  game.drawnFromDiscard = snapshot.can_discard === false;
  game.waitingForFlip = false;
}
