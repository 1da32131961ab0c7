// The game in progress: the table's own save, with what the page adds under `page`. One key holds both,
// so that they are never out of step.

import { type FlipMode, type Phase, Table } from 'golf-director';
import * as v from 'valibot';
import { withMadeNames } from '../match/names.js';
import { Count, type Match, Occasion, STANDARD, type Terms } from '../match/terms.js';
import { Stored } from './storage.js';

export interface Game extends Match {
  id: string;
  /** It is over, and in the history. */
  isFiled: boolean;
  /** The stage's record of it so far. */
  record?: unknown;
  /** The positions of opening cards that are turned up, and wait for the last to make a move. */
  opened?: number[] | undefined;
  /** The guide's topics that have been read, and those that wait to be. */
  guide?: { read: string[]; due: string[] } | undefined;
}

export interface SavedGame extends Game {
  /** For `new Table({ saved })`. */
  text: string;
  hole: number;
  /** A person has seen one of their cards. */
  hasBegun: boolean;
  /** Its last card has been played, whether or not the final scores have been asked for. */
  isOver: boolean;
  finishedAt?: string | undefined;
  /** By seat, with the score on each finished hole. */
  players: { id: string; scores: number[] }[];
}

/** What is read here of a save that the table has accepted. */
interface TableSave {
  seed: number;
  options: { rounds?: number; decks?: number; initial_flips?: number; flip_mode?: FlipMode };
  players: { id: string; name: string; strength?: string | null }[];
  state: { hole: number; phase: Phase; seats: { scores: number[]; face_up: boolean[] }[] };
  page?: unknown;
}

export const newGameId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');

/** A game goes on without its trimmings, which the first release did not write. */
const Page = v.fallback(
  v.object({
    id: v.string(),
    occasion: Occasion,
    givenUp: v.optional(Count),
    /** By seat. The table has them as they are shown, which may be translated. */
    names: v.optional(v.array(v.string())),
    isFiled: v.boolean(),
    finishedAt: v.optional(v.pipe(v.string(), v.isoTimestamp())),
    record: v.optional(v.unknown()),
    opened: v.optional(v.array(v.number())),
    guide: v.optional(v.object({ read: v.array(v.string()), due: v.array(v.string()) })),
  }),
  () => ({ id: newGameId(), occasion: { kind: 'game' as const }, isFiled: false }),
);

function termsOf({ seed, options, players }: TableSave, names: string[] = []): Terms {
  const seats = players.map(({ name, strength }, seat) => ({ name: names[seat] ?? name, isCpu: Boolean(strength) }));
  return {
    seed,
    seats: withMadeNames(seats),
    strength: players.find(({ strength }) => strength)?.strength ?? STANDARD.strength,
    holes: options.rounds ?? 1,
    decks: options.decks ?? STANDARD.decks,
    openingFlips: options.initial_flips ?? STANDARD.openingFlips,
    flipMode: options.flip_mode ?? STANDARD.flipMode,
    houseRules: Object.entries<unknown>(options).flatMap(([key, value]) => (value === true ? key : [])),
  };
}

function progressOf({ options, players, state: { hole, phase, seats } }: TableSave, opened: number[] = []) {
  const hasTurnedUp = players.some(({ strength }, seat) => !strength && seats[seat]?.face_up.includes(true));
  return {
    hole,
    hasBegun: hole > 1 || hasTurnedUp || opened.length > 0,
    isOver: phase === 'game_over' || (phase === 'round_over' && hole === options.rounds),
    players: players.map(({ id }, seat) => ({ id, scores: seats[seat]?.scores ?? [] })),
  };
}

function parse(text: string): SavedGame {
  new Table({ saved: text }).free();
  const save: TableSave = JSON.parse(text.trimStart());
  const { names, ...page } = v.parse(Page, save.page);
  return { ...page, terms: termsOf(save, names), text, ...progressOf(save, page.opened) };
}

export class GameStore extends Stored<SavedGame> {
  constructor() {
    super('game', parse);
  }

  /** The saved game, unless it is over. */
  get inProgress(): SavedGame | undefined {
    return this.value?.isOver ? undefined : this.value;
  }

  /** The saved game, if it is over and not in the history. */
  get unfiled(): SavedGame | undefined {
    return this.value?.isOver && !this.value.isFiled ? this.value : undefined;
  }

  /** Does nothing if another tab has saved since this one last looked. */
  save(game: Game, tableText: string): void {
    if (this.refresh() && this.value) return;
    const save: TableSave = JSON.parse(tableText);
    const earlier = this.value?.id === game.id ? this.value : undefined;
    // A finished game stays on screen while another tab begins the next, and must not be saved over that.
    if (save.state.phase === 'game_over' && this.value && !earlier) return;
    const progress = progressOf(save, game.opened);
    const { id, terms, occasion, givenUp, record, opened, guide } = game;
    const isFiled = game.isFiled || earlier?.isFiled === true;
    const finishedAt = progress.isOver ? (earlier?.finishedAt ?? new Date().toISOString()) : undefined;
    const page = { id, occasion, givenUp, isFiled, finishedAt, record, opened, guide };
    const text = JSON.stringify({ ...save, page: { ...page, names: terms.seats.map(({ name }) => name) } });
    this.write({ ...page, terms, text, ...progress }, text);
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
