import { button, make } from '../elements.js';
import type { Host } from '../engine/host.js';
import { wasm } from '../engine/loader.js';
import type { Action, GradedOption, PlayerId } from '../generated/types.js';

/** Points at moves on the table, and offers them to be made. */
export class Pointers {
  readonly #table: Host;
  readonly #player: PlayerId;
  #added: HTMLElement[] = [];

  constructor(table: Host, player: PlayerId) {
    this.#table = table;
    this.#player = player;
  }

  point(action: Action, kind: 'played' | 'better', label: string): void {
    for (const element of this.#waysToMake(action)[0] ?? []) {
      this.#add(element, make('span', { class: `pointer ${kind}`, 'aria-hidden': 'true', 'data-label': label }));
    }
  }

  /** Lays a button on each place where one of these moves is made, and gives the first of them the focus. */
  offer(options: GradedOption[], choose: (option: GradedOption) => void): void {
    for (const option of options) {
      for (const place of this.#waysToMake(option.action).flat()) {
        const choice = button({ class: 'choice', 'aria-label': option.title }, () => choose(option));
        if (!place.querySelector('.choice')) this.#add(place, choice);
      }
    }
    // In the page's order, since the first of the options is the answer.
    focusRound([...(this.#table.element({ kind: 'table' })?.querySelectorAll<HTMLElement>('.choice') ?? [])]);
  }

  clear(): void {
    for (const element of this.#added.splice(0)) {
      element.parentElement?.classList.remove('pointed');
      element.remove();
    }
  }

  #waysToMake(action: Action): HTMLElement[][] {
    const ways = wasm().waysToMake(action, this.#player);
    return ways.map((way) => way.flatMap((place) => this.#table.element(place) ?? []));
  }

  #add(place: HTMLElement, element: HTMLElement): void {
    place.classList.add('pointed');
    this.#added.push(place.appendChild(element));
  }
}

/** Focuses the first. The arrow keys then go round them, as at the game's own table, and leave the replay alone. */
function focusRound(choices: HTMLElement[]): void {
  const steps: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
  for (const [index, choice] of choices.entries()) {
    choice.addEventListener('keydown', (event) => {
      const step = steps[event.key];
      if (!step) return;
      event.preventDefault();
      choices.at((index + step) % choices.length)?.focus();
    });
  }
  choices[0]?.focus();
}
