/** Plays a step of our queue through the client's own `CardAnimations`. */

import type { Card, PlannedMove } from '../generated/types.js';
import type { HostStep } from '../stage/performers.js';
import type { ClientCards, ClientGlobals } from './client-cards.js';
import type { Client, Game, WireCard } from './game.js';
import { elementAt } from './places.js';

type Done = () => void;
type Moves = { [Move in PlannedMove as Move['type']]: Move };

interface Play<Kind extends keyof Moves> {
  /** Without these, our own animation plays. */
  needs: (keyof ClientCards)[];
  run(cards: ClientCards, game: Game, step: HostStep<Moves[Kind]>, done: Done): unknown;
}

/** What the client's timers and callbacks call after a step has ended, and would disturb the next step with. */
const LATE = ['playSound', 'cleanup', '_animateDrawDeckCard', '_animateDrawDiscardCard', '_doArcSwap'];
/** The client's own default, in milliseconds. */
const FLIP = 320;

const nothing = (): void => undefined;
const up = (card: Card): WireCard => ({ ...card, face_up: true });
const box = (element?: Element | null): DOMRect | undefined => element?.getBoundingClientRect();
const angleOf = (game: Game, player: string): number =>
  game.getElementRotation?.(elementAt(game, { kind: 'area', player })) ?? 0;

/**
 * None of the client's animations can be stopped. So each step runs on a copy of them, which is cut off from the page
 * when the step ends. The copy's `cleanup` also leaves the client's other animations running.
 */
function copyUntil(signal: AbortSignal, cards: ClientCards): ClientCards {
  const fresh: ClientCards = Reflect.construct(cards.constructor, []);
  const copy: ClientCards = Object.assign(fresh, cards, { activeAnimations: new Map() });
  signal.addEventListener('abort', () => {
    copy.cleanup?.();
    const create = copy.createAnimCard?.bind(copy);
    for (const name of LATE) Reflect.set(copy, name, nothing);
    if (create) copy.createAnimCard = (...details) => new DocumentFragment().appendChild(create(...details));
  });
  return copy;
}

/** `animateOpponentFlip` has no callback, so it is over when the overlays that `start` made have gone. */
function untilOverlaysGo(start: () => void, signal: AbortSignal): Promise<void> {
  const overlays = (): Element[] => [...document.querySelectorAll('.draw-anim-card')];
  start();
  return new Promise((resolve) => {
    const { flip = FLIP } = (globalThis as ClientGlobals).TIMING?.card ?? {};
    const timer = overlays().length > 0 ? undefined : setTimeout(resolve, Number(flip));
    const observer = new MutationObserver(() => timer ?? (overlays().length > 0 || resolve()));
    observer.observe(document.body, { childList: true, subtree: true });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      clearTimeout(timer);
    });
  });
}

const flip: Play<'flip' | 'reveal'> = {
  needs: ['animateInitialFlip', 'animateOpponentFlip'],
  async run(cards, game, { move, signal }, done) {
    const flips = move.cards.map(({ player, position, card }) => {
      const slot = elementAt(game, { kind: 'slot', player, position });
      if (!slot) return undefined;
      if (player === game.playerId) return new Promise<void>((end) => cards.animateInitialFlip?.(slot, up(card), end));
      return untilOverlaysGo(() => cards.animateOpponentFlip?.(slot, up(card), angleOf(game, player)), signal);
    });
    await Promise.all(flips);
    done();
  },
};

const PLAYS: { [Kind in 'deal' | 'draw' | 'swap' | 'discard' | 'flip' | 'reveal']: Play<Kind> } = {
  deal: {
    needs: ['animateDealing'],
    run(cards, game, { slots, signal, cover }, done) {
      cover(...slots);
      // The client passes over a card that has nowhere to go, so its timers run out at once after the ending.
      const slotBox = (player: string, position: number): DOMRect | undefined =>
        signal.aborted ? undefined : box(elementAt(game, { kind: 'slot', player, position }));
      return cards.animateDealing?.(game.gameState, slotBox, done);
    },
  },
  draw: {
    needs: ['animateDrawDeck', 'animateDrawDiscard'],
    run(cards, _, { move, held, cover }, done) {
      cover(held);
      return cards[move.source === 'deck' ? 'animateDrawDeck' : 'animateDrawDiscard']?.(up(move.card), done);
    },
  },
  swap: {
    needs: ['animateUnifiedSwap'],
    run(cards, game, { move, held, slots: [slot], cover }, done) {
      const from = move.player === game.playerId ? box(held) : cards.getHoldingRect?.();
      return cards.animateUnifiedSwap?.(up(move.discarded), up(move.placed), box(slot), from, {
        rotation: angleOf(game, move.player),
        wasHandFaceDown: !move.wasFaceUp,
        onStart: () => cover(slot, held),
        onComplete: done,
      });
    },
  },
  discard: {
    needs: ['animateHeldToDiscard', 'animateOpponentDiscard'],
    run(cards, game, { move, held, signal, cover }, done) {
      cover(held);
      const land = (): void => {
        if (!signal.aborted) game.pulseDiscardLand?.();
        done();
      };
      if (move.player !== game.playerId) return cards.animateOpponentDiscard?.(up(move.card), land);
      return cards.animateHeldToDiscard?.(up(move.card), box(held), land);
    },
  },
  flip,
  reveal: flip,
};

export type ClientKind = keyof typeof PLAYS;

/** A performer for any of those kinds of move. `ended` is called at the step's ending, before the next commit. */
export function playThroughClient({ game, cards }: Client, step: HostStep, ended: () => void): Promise<void> | false {
  const { needs, run } = PLAYS[step.move.type as ClientKind] as Play<keyof Moves>;
  if (!needs.every((name) => cards[name])) return false;
  step.signal.addEventListener('abort', ended);
  return new Promise((resolve, reject) => {
    // An `async` method that throws would never call back.
    Promise.resolve(run(copyUntil(step.signal, cards), game, step, resolve)).catch(reject);
  });
}
