import type { Rectangle } from '../engine/host.js';
import type { Place } from '../generated/types.js';
import type { ClientCards } from './client-cards.js';
import type { Game } from './game.js';

/** Ids are compared as text, and never put into a selector. */
function area(game: Game, player: string): HTMLElement | null {
  if (player === game.playerId) return game.playerArea;
  const areas = [...game.opponentsRow.children] as HTMLElement[];
  return areas.find((element) => element.dataset.playerId === player) ?? null;
}

export function elementAt(game: Game, place: Place): HTMLElement | null {
  switch (place.kind) {
    case 'slot':
      return area(game, place.player)?.querySelectorAll<HTMLElement>('.card-grid > .card')[place.position] ?? null;
    case 'area':
      return area(game, place.player);
    case 'table':
      return game.opponentsRow.parentElement;
    default:
      return (
        {
          deck: game.deck,
          pile: game.discard,
          held: game.heldCardFloating,
          discardButton: game.discardBtn,
          skipButton: game.skipFlipBtn,
          // We offer no knock on a last turn. The client does, so then the button is its own.
          knockButton: game.gameState?.phase === 'final_turn' ? null : game.knockEarlyBtn,
        }[place.kind] ?? null
      );
  }
}

/** Where the client's own animations take a pile or the held card to be. */
export function rectangleAt(cards: ClientCards, { kind }: Place): Rectangle | null | undefined {
  if (kind === 'deck') return cards.getDeckRect?.();
  if (kind === 'pile') return cards.getDiscardRect?.();
  return kind === 'held' ? cards.getHoldingRect?.() : null;
}
