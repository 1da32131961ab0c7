// The game in progress: the table's own save, with what the page adds under `page`. One key holds both,
// so that they are never out of step.

import { type FlipMode, type Phase, Table } from 'golf-director';
import * as v from 'valibot';
import { type Match, Occasion, STANDARD, type Terms } from '../lobby/terms.js';
import { Stored } from './storage.js';

export interface Game extends Match {
  id: string;
  /** It is over, and in the history. */
  isFiled: boolean;
  /** The stage's record of it so far. */
  record?: unknown;
}

export interface SavedGame extends Game {
  /** For `new Table({ saved })`. */
  text: string;
  hole: number;
  isOver: boolean;
}

/** What is read here of a save that the table has accepted. */
interface TableSave {
  seed: number;
  options: { rounds?: number; decks?: number; initial_flips?: number; flip_mode?: FlipMode };
  players: { name: string; strength?: string | null }[];
  state: { hole: number; phase: Phase };
  page?: unknown;
}

export const newGameId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');

/** A game goes on without its trimmings, which the first release did not write. */
const Page = v.fallback(
  v.object({ id: v.string(), occasion: Occasion, isFiled: v.boolean(), record: v.optional(v.unknown()) }),
  () => ({ id: newGameId(), occasion: { kind: 'game' as const }, isFiled: false }),
);

function termsOf({ seed, options, players }: TableSave): Terms {
  return {
    seed,
    seats: players.map(({ name, strength }) => ({ name, isCpu: Boolean(strength) })),
    strength: players.find(({ strength }) => strength)?.strength ?? STANDARD.strength,
    holes: options.rounds ?? 1,
    decks: options.decks ?? STANDARD.decks,
    openingFlips: options.initial_flips ?? STANDARD.openingFlips,
    flipMode: options.flip_mode ?? STANDARD.flipMode,
    houseRules: Object.entries<unknown>(options).flatMap(([key, value]) => (value === true ? key : [])),
  };
}

const progressOf = ({ state }: TableSave) => ({ hole: state.hole, isOver: state.phase === 'game_over' });

function parse(text: string): SavedGame {
  new Table({ saved: text }).free();
  const save: TableSave = JSON.parse(text.trimStart());
  return { ...v.parse(Page, save.page), terms: termsOf(save), text, ...progressOf(save) };
}

export class GameStore extends Stored<SavedGame> {
  constructor() {
    super('game', parse);
  }

  /** The saved game, unless it is over. */
  get inProgress(): SavedGame | undefined {
    return this.value?.isOver ? undefined : this.value;
  }

  /** Does nothing if another tab has saved since this one last looked. */
  save(game: Game, tableText: string): void {
    if (this.refresh() && this.value) return;
    const { id, occasion, isFiled, record } = game;
    const save: TableSave = JSON.parse(tableText);
    const text = JSON.stringify({ ...save, page: { id, occasion, isFiled, record } });
    this.write({ ...game, text, ...progressOf(save) }, text);
  }

  /** From now on, opening that game again does not put it into the history again. */
  markFiled(id: string): void {
    this.refresh();
    if (this.value?.id === id) this.save({ ...this.value, isFiled: true }, this.value.text);
  }

  /** Only if that game is still the one saved. */
  forget(id: string): void {
    this.refresh();
    if (this.value?.id === id) this.write(undefined, null);
  }
}
