import { Classes } from '../dom.js';
import type { Board, Place, Plan, PlannedMove } from '../generated/types.js';
import type { Scene } from '../motion/scene.js';
import { type Guard, isPromise } from './guard.js';

/** One move, for a host to animate in its own way. */
export interface HostStep<Move extends PlannedMove = PlannedMove> {
  move: Move;
  /** What is on screen. A deal, a reshuffle and a draw are in it already, and the other moves are not. */
  board: Board;
  deck: HTMLElement | null;
  pile: HTMLElement | null;
  held: HTMLElement | null;
  /** The cards in hands that the move concerns, in the order in which they move. */
  slots: HTMLElement[];
  /** How many milliseconds our own animation would take now. */
  duration: number;
  /** Aborts when the step ends, for whatever reason. */
  signal: AbortSignal;
  /** Hides these until the step ends, or until the function that it returns is called. */
  cover(...elements: (Element | null | undefined)[]): () => void;
}

/** Returns a promise, and the step ends when that settles. If it returns `false`, our own animation plays. */
export type Performer<Move extends PlannedMove = PlannedMove> = (step: HostStep<Move>) => unknown;

/** @internal A step that the host has begun. */
export interface Performance {
  /** What is left for us to play meanwhile: the words, and the longest wait. */
  plan: Plan;
  /** It never rejects. */
  finished: Promise<unknown>;
  end(): void;
}

const KINDS = ['deal', 'reshuffle', 'draw', 'swap', 'discard', 'flip', 'reveal', 'pair', 'knock', 'tally'];

function slotsOf({ marks, cues }: Plan): Place[] {
  const covered = marks.filter(({ place, state }) => place.kind === 'slot' && state === 'covered');
  const paired = cues.flatMap(({ effect }) => (effect.kind === 'pairGlow' ? [effect.top, effect.bottom] : []));
  return [...covered.map(({ place }) => place), ...paired];
}

function coverUntil(signal: AbortSignal, elements: (Element | null | undefined)[]): () => void {
  const classes = new Classes();
  if (!signal.aborted) classes.set(elements.map((element) => [element, 'gd-covered']));
  const uncover = (): void => classes.set([]);
  signal.addEventListener('abort', uncover);
  return uncover;
}

/** @internal The functions with which a host takes over kinds of move. */
export class Performers {
  readonly #scene: Scene;
  readonly #guard: Guard;
  readonly #byKind = new Map<string, Performer | null>();

  constructor(scene: Scene, guard: Guard) {
    this.#scene = scene;
    this.#guard = guard;
  }

  set(kind: string, performer: Performer | null): void {
    if (!KINDS.includes(kind)) throw new TypeError(`perform: expected one of ${KINDS.join(', ')}, got ${kind}`);
    if (performer !== null && typeof performer !== 'function')
      throw new TypeError('perform: expected a function or null');
    this.#byKind.set(kind, performer);
  }

  /** Undefined if the plan is ours to play. `patience` is how much longer than ours the host's animation may take. */
  begin(plan: Plan, board: Board | null, patience: number): Performance | undefined {
    const { move, duration } = plan;
    const performer = move && this.#byKind.get(move.type);
    if (!performer || !board) return undefined;
    const { element } = this.#scene;
    const ending = new AbortController();
    const { signal } = ending;
    const cover: HostStep['cover'] = (...elements) => coverUntil(signal, elements);
    const [deck, pile, held] = [element({ kind: 'deck' }), element({ kind: 'pile' }), element({ kind: 'held' })];
    const slots = slotsOf(plan).flatMap((place) => element(place) ?? []);
    const outcome = this.#guard.attempt(() =>
      performer({ move, board, deck, pile, held, slots, duration, signal, cover }),
    );
    if (outcome === false) return void ending.abort();
    const cues = plan.cues.filter(({ essential }) => essential);
    return {
      plan: { ...plan, sprites: [], marks: [], cues, duration: isPromise(outcome) ? duration + patience : 0 },
      // An animation that is cancelled at the ending rejects, and that is no fault.
      finished: Promise.resolve(outcome).catch((error: unknown) => signal.aborted || this.#guard.report(error)),
      end: () => ending.abort(),
    };
  }
}
