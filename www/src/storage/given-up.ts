// A game that was given up is in no history, but its player has seen its cards.

import * as v from 'valibot';
import * as say from '../generated/words.js';
import { YOU } from '../match/names.js';
import { dealsOf, type Match, people } from '../match/terms.js';
import { readVersioned } from './format.js';
import type { SavedGame } from './game.js';
import { Stored } from './storage.js';

const VERSION = 1;
const MOST_KEPT = 200;

const Entry = v.object({ deals: v.string(), name: v.string() });
type Entry = v.InferOutput<typeof Entry>;

const parse = (text: string): Entry[] => readVersioned(text, { [VERSION]: v.object({ tries: v.array(Entry) }) }).tries;

export class GivenUp {
  readonly #stored = new Stored('given-up', parse, say.storageBadGivenUp);

  /** How often the player has given these deals up, if they now give up `game` too. */
  count({ terms }: Match, game: SavedGame | undefined): number {
    const names = [YOU, ...people(terms.seats).map(({ name }) => name)];
    return this.#with(game).filter(({ deals, name }) => deals === dealsOf(terms) && names.includes(name)).length;
  }

  add(game: SavedGame): void {
    const tries = this.#with(game).slice(-MOST_KEPT);
    this.#stored.write(tries, JSON.stringify({ version: VERSION, tries }));
  }

  erase(): void {
    this.#stored.write(undefined, null);
  }

  #with(game: SavedGame | undefined): Entry[] {
    this.#stored.refresh();
    const entries = this.#stored.value ?? [];
    if (!game?.hasBegun || game.isOver) return entries;
    return [...entries, ...people(game.terms.seats).map(({ name }) => ({ deals: dealsOf(game.terms), name }))];
  }
}
