import { portrait } from 'golf-director/table';
import { button, byId, make, onClick, setText } from '../dom.js';
import * as say from '../generated/words.js';
import { limitToName, shownName } from '../match/names.js';
import type { Seat } from '../match/terms.js';
import type { Preferences } from '../storage/settings.js';
import { isFull, movedUp, renamed, without, withPerson } from './seating.js';

/** One place in the list. Its controls last, so a press that also ends the typing of a name is not lost. */
class Row {
  readonly element: HTMLElement;
  readonly name = make('input', { type: 'text', autocomplete: 'off' });
  readonly up: HTMLElement;
  readonly #remove: HTMLElement;
  readonly #cpu = make('b');
  readonly #face = make('span');

  constructor(index: number, change: (edit: (seats: Seat[]) => Seat[]) => void, moved: () => void) {
    const moveUp = (): void => {
      change((seats) => movedUp(seats, index));
      moved();
    };
    this.up = button('↑', moveUp, { class: 'button icon' });
    this.#remove = button('×', () => change((seats) => without(seats, index)), { class: 'button icon' });
    this.name.setAttribute('aria-label', say.lobbySeatName({ seat: index + 1 }));
    limitToName(this.name);
    this.name.addEventListener('focus', () => this.name.select());
    const rename = (): void => change((seats) => renamed(seats, index, this.name.value));
    this.name.addEventListener('change', rename);
    // Safari leaves the focus here when a button is tapped, and every browser does when the player turns to another app.
    const endTyping = ({ target }: Event): unknown =>
      target !== this.name && document.activeElement === this.name && rename();
    for (const type of ['click', 'visibilitychange', 'hashchange']) addEventListener(type, endTyping, true);
    // Enter ends the name, and must not start the game.
    this.name.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter') return;
      event.preventDefault();
      rename();
    });
    this.element = make('li', {}, this.#face, this.name, this.#cpu, this.up, this.#remove);
  }

  draw(seats: Seat[], index: number): void {
    const seat = seats[index];
    if (!seat && this.element.contains(document.activeElement)) byId('add-person').focus();
    this.element.hidden = !seat;
    if (!seat) return;
    const name = shownName(seat.name);
    this.#face.replaceChildren(portrait({ ...seat, name }, index));
    [this.name.hidden, this.#cpu.hidden] = [seat.isCpu, !seat.isCpu];
    this.name.value = name;
    setText(this.#cpu, name);
    this.up.ariaLabel = index === 0 ? say.lobbyMoveToEnd({ name }) : say.lobbyMoveUp({ name });
    this.#remove.ariaLabel = say.lobbyRemove({ name });
    this.#remove.ariaDisabled = `${without(seats, index) === seats}`;
  }
}

/** The lobby's list of who is at the table, in the order of play. */
export function bindSeatList(preferences: Preferences, most: number): void {
  const seats = (): Seat[] => preferences.current.seats;
  const change = (edit: (seats: Seat[]) => Seat[]): void => preferences.change({ seats: edit(seats()) });
  const rows: Row[] = Array.from(
    { length: most },
    (_, index) => new Row(index, change, () => rows[(index || seats().length) - 1]?.up.focus()),
  );
  const draw = (): void => {
    for (const [index, row] of rows.entries()) row.draw(seats(), index);
    byId('add-person').ariaDisabled = `${isFull(seats())}`;
    setText(byId('seats-full'), isFull(seats()) ? say.lobbyFull() : '');
  };
  byId('seats').append(...rows.map(({ element }) => element));
  onClick('add-person', () => {
    if (isFull(seats())) return;
    change(withPerson);
    rows[seats().length - 1]?.name.focus();
  });
  preferences.addEventListener('change', draw);
  draw();
}
