import { addStyles, rootOf } from '../dom.js';
import type { PaceOptions } from '../engine/options.js';
import type { DurationName } from '../generated/types.js';
import type { Guard } from './guard.js';

/** @internal A stage's timing table, kept in step with its options, and published as properties such as `--gd-fade`. */
export class Pace {
  durations = {} as Record<DurationName, number>;
  readonly #guard: Guard;
  readonly #sheet: HTMLElement;
  readonly #selector: string = ':root,:host';

  constructor(screen: HTMLElement, guard: Guard, signal: AbortSignal) {
    const root = rootOf(screen);
    this.#guard = guard;
    this.#sheet = addStyles('', signal, root);
    // The first stage's durations are the whole page's. A later one keeps its own to its screen.
    if (root.querySelector('style.gd-durations')) {
      const scope = `data-gd-${Math.random().toString(36).slice(2)}`;
      this.#selector = `[${scope}]`;
      screen.setAttribute(scope, '');
      signal.addEventListener('abort', () => screen.removeAttribute(scope));
    } else this.#sheet.classList.add('gd-durations');
    this.#publish();
  }

  configure(options: PaceOptions): void {
    this.#guard.use((_, engine) => engine.configure(options));
    this.#publish();
  }

  /** Takes up any edit that was made to `TIMING`. */
  followPage(): void {
    if (this.#guard.use((_, engine) => engine.followPage())) this.#publish();
  }

  #publish(): void {
    this.durations = this.#guard.use((director) => director.durations()) ?? this.durations;
    // A duration of 0 stops every loop.
    const isStill = this.#guard.engine?.options.reducedMotion;
    const property = ([name, ms]: [string, number]): string =>
      `--gd-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}:${isStill ? 0 : ms}ms`;
    this.#sheet.textContent = `${this.#selector}{${Object.entries(this.durations).map(property).join(';')}}`;
  }
}
