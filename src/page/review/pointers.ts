import { button, make } from '../elements.js';
import type { PlaybackHost } from '../engine/host.js';
import { wasm } from '../engine/loader.js';
import type { Action, GradedOption, PlayerId } from '../generated/types.js';

/** Points at moves on the table, and offers them to be made. */
export class Pointers {
  readonly #table: PlaybackHost;
  readonly #player: PlayerId;
  #added: HTMLElement[] = [];

  constructor(table: PlaybackHost, player: PlayerId) {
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
    const ways = options.flatMap((option) => this.#waysToMake(option.action).map((way) => ({ option, way })));
    const choices = new Map<HTMLElement, HTMLElement>();
    const picked = new Set<HTMLElement>();
    const pick = (element: HTMLElement): void => {
      if (!picked.delete(element)) picked.add(element);
      const made = ways.find(({ way }) => way.every((place) => picked.has(place)));
      if (made) picked.clear();
      for (const [place, choice] of choices) {
        if (choice.hasAttribute('aria-pressed')) choice.setAttribute('aria-pressed', `${picked.has(place)}`);
      }
      if (made) choose(made.option);
    };
    for (const { option, way } of ways) {
      for (const element of way.filter((place) => !choices.has(place))) {
        const cardName = element.querySelector('.card-name')?.textContent ?? '';
        const named =
          way.length > 1 ? { 'aria-label': cardName, 'aria-pressed': 'false' } : { 'aria-label': option.title };
        choices.set(
          element,
          button({ class: 'choice', ...named }, () => pick(element)),
        );
      }
    }
    for (const [element, choice] of choices) this.#add(element, choice);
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
