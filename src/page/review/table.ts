import { setAttributes, setText } from '../dom.js';
import { make } from '../elements.js';
import type { Anime, Host, Update } from '../engine/host.js';
import type { Board, Place, Sound } from '../generated/types.js';
import * as say from '../generated/words.js';
import { paint } from '../table/card-face.js';
import { TableView } from '../table/table-view.js';

const chip = (label: string): HTMLElement => make('div', { class: 'chip' }, label);

/** The host of the review's replay: our table, with chips where a game has its move buttons. */
export class SmallTable implements Host {
  readonly anime: Anime | undefined;
  readonly cards: { playSound(sound: Sound): void };
  readonly screen: HTMLElement;
  readonly strip = make('div', { class: 'said' });
  /** The replay's caption says what is going on. */
  readonly hasPrompt = true;
  readonly finalTurnBadge = make('p', { class: 'final-turn-badge hidden' });
  readonly paint = paint;
  readonly #view: TableView;

  constructor(anime: Anime | undefined, playSound: (sound: Sound) => void) {
    const chips = {
      discardButton: chip(say.reviewDiscard()),
      skipButton: chip(say.reviewSkip()),
      knockButton: chip(say.reviewKnock()),
    };
    this.#view = new TableView({ ...chips, isPlayable: false });
    this.#view.strip.append(...Object.values(chips), this.finalTurnBadge, this.strip);
    this.anime = anime;
    this.cards = { playSound };
    this.screen = make('div', { class: 'felt', role: 'group', 'aria-label': say.reviewTable() }, this.#view.felt);
  }

  element(place: Place): HTMLElement | null {
    return this.#view.element(place);
  }

  commit({ board }: Update): void {
    if (!board) return;
    this.#view.draw(board);
    this.#nameCards(board);
  }

  /** A stage names the cards only of a host that takes input. */
  #nameCards({ seats, names }: Board): void {
    for (const kind of ['deck', 'held', 'pile'] as const) this.#name({ kind }, names[kind]);
    for (const { id: player, handName, slots } of seats) {
      setAttributes(this.element({ kind: 'area', player }), { role: 'group', 'aria-label': handName });
      for (const [position, { name }] of slots.entries()) this.#name({ kind: 'slot', player, position }, name);
    }
  }

  /** As text in the card, and not as an image's label, which would hide a button that "Try again" lays there. */
  #name(place: Place, name: string): void {
    const card = this.element(place);
    setText(card?.querySelector('.card-name') ?? card?.appendChild(make('span', { class: 'card-name' })), name);
  }
}
