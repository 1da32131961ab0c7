import type { Host } from '../api/host.js';
import { type Classed, Classes, create, ornament } from '../dom.js';
import type { Board, Card, FinalTurn, Place, Thinking } from '../generated/types.js';

const SUITS = { hearts: '♥', diamonds: '♦', clubs: '♣', spades: '♠' };

/** Everything that lasts on the host's elements. It follows from the board, so it can be put back at any time. */
export class Badges {
  readonly #host: Host;
  readonly #classes = new Classes();
  readonly #face = ornament('thinking-indicator', '🤔');
  readonly #eye = ornament('pile-eye-indicator');
  readonly #out = create('knocker-badge', 'OUT');
  readonly #fan = [1, 2].map((depth) => ornament(`card gd-fan gd-fan-${depth}`, '', 'div'));
  #count: HTMLElement | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  show(board: Board | null, hinted: readonly Place[]): void {
    const host = this.#host;
    this.#showFan(board?.pile.slice(1) ?? []);
    this.#classes.set([
      ...this.#showFinalTurn(board),
      ...this.#showThinking(board?.thinking),
      ...this.#showPairs(board),
      ...hinted.map((place): Classed => [host.element(place), 'gd-hinted']),
    ]);
  }

  #showFinalTurn(board: Board | null): Classed[] {
    const { screen, finalTurnBadge: badge } = this.#host;
    const finalTurn = board?.finalTurn;
    const finisher = finalTurn && board.seats.find((seat) => seat.isFinisher);
    const area = finisher && this.#host.element({ kind: 'area', player: finisher.id });
    attach(this.#out, area);
    badge.classList.toggle('hidden', !finalTurn);
    this.#showCount(finalTurn);
    if (!finalTurn) return [];
    return [
      [screen, 'final-turn-active'],
      [area, 'is-knocker'],
      [badge, 'entering'],
      [finalTurn.urgent ? badge : null, 'gd-urgent'],
    ];
  }

  /** A new element for each count restarts the pulse without forcing a layout. */
  #showCount(finalTurn: FinalTurn | null | undefined): void {
    const before = this.#count;
    if (before?.textContent === finalTurn?.text) return;
    before?.remove();
    const className = before ? 'final-turn-remaining counter-updated' : 'final-turn-remaining';
    this.#count = finalTurn
      ? this.#host.finalTurnBadge.appendChild(create(className, finalTurn.text, 'span'))
      : undefined;
  }

  #showThinking(thinking: Thinking | null | undefined): Classed[] {
    const area = thinking && this.#host.element({ kind: 'area', player: thinking.player });
    const pile = thinking?.pile && this.#host.element({ kind: thinking.pile === 'deck' ? 'deck' : 'pile' });
    attach(this.#face, thinking?.showsFace ? area : null);
    attach(this.#eye, pile);
    if (!thinking) return [];
    return [
      [area, 'thinking'],
      [area, `gd-${thinking.state}`],
      [pile, 'being-considered'],
    ];
  }

  /** The link is drawn by CSS from the lower card, so it needs no measuring and survives any resize. */
  #showPairs(board: Board | null): Classed[] {
    return (board?.seats ?? []).flatMap(({ id: player, isViewer, pairs }) =>
      pairs.flatMap((pair): Classed[] => {
        const top = this.#host.element({ kind: 'slot', player, position: pair.top });
        const bottom = this.#host.element({ kind: 'slot', player, position: pair.bottom });
        bottom?.setAttribute('data-pair-points', `${pair.points}`.replace('-', '−'));
        return [
          [top, 'paired'],
          [bottom, 'paired'],
          [bottom, 'gd-link'],
          [isViewer ? null : bottom, 'gd-light'],
        ];
      }),
    );
  }

  #showFan(cards: Card[]): void {
    const pile = this.#host.element({ kind: 'pile' });
    for (const [index, element] of this.#fan.entries()) {
      const card = cards[index];
      if (!card || !pile) {
        element.remove();
        continue;
      }
      const face = card.rank === '★' ? card.rank : `${card.rank}\n${SUITS[card.suit]}`;
      if (element.dataset.face !== face) Object.assign(element.dataset, { face, suit: card.suit });
      if (!element.isConnected) (this.#fan[index - 1] ?? pile).before(element);
    }
  }
}

function attach(badge: Element, parent: Element | null | undefined): void {
  if (!parent) badge.remove();
  else if (badge.parentElement !== parent) parent.append(badge);
}
