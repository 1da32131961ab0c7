import type { WasmDirector as Engine } from '#wasm';
import type { Host, Scenery, ServerMessage } from '../api/host.js';
import { wasm } from '../api/loader.js';
import { type DirectorOptions, type PaceOptions, withPageTiming } from '../api/options.js';
import { addStyles } from '../dom.js';
import type {
  Advice,
  Board,
  Card,
  CardNote,
  Commit,
  DurationName,
  GameRecord,
  GolfEvent,
  Place,
  Plan,
  SwapPreview,
} from '../generated/types.js';
import { Playback } from '../motion/playback.js';
import { Announcer } from './announcer.js';
import styles from './badges.css';
import { Badges } from './badges.js';

const isInputError = (error: unknown): boolean => error instanceof Error && error.name === 'InputError';
const scrollPosition = (): string => `${scrollX} ${scrollY}`;

/** Directs a host's page: plays what the engine plans, and tells the host what to draw and when. */
export class Stage {
  readonly #host: Host;
  readonly #scenery: Scenery;
  readonly #badges: Badges;
  readonly #announcer: Announcer;
  readonly #listening = new AbortController();
  #engine: Engine | null;
  #options: DirectorOptions;
  #durations: Record<DurationName, number>;
  #removeStyles: () => void;
  /** Messages that the host has yet to be given, each with the number that the engine gave it. */
  #inbox: { message: ServerMessage; number: number }[] = [];
  #board: Board | null = null;
  #playback: Playback | null = null;
  /** Where the page was scrolled to when the last plan was measured. */
  #measuredAt = '';
  #hinted: Place[] = [];
  #received = 0;
  #isPumping = false;
  #whenIdle: (() => void)[] = [];

  constructor(host: Host, options: DirectorOptions = {}) {
    this.#engine = new (wasm().WasmDirector)(withPageTiming(options));
    this.#host = host;
    this.#options = options;
    this.#durations = this.#engine.durations();
    this.#removeStyles = addStyles(stylesheet(this.#durations));
    this.#badges = new Badges(host);
    this.#announcer = new Announcer(host.screen);
    this.#scenery = {
      cards: host.cards,
      anime: host.anime,
      deckColor: (deckId) => host.deckColor(deckId),
      element: (place) => this.#attempt(() => host.element(place)) ?? null,
    };
    this.#listen();
  }

  /** What is displayed. */
  get board(): Board | null {
    return this.#board;
  }

  /** The timing table, in milliseconds, before the speed is applied. */
  get timing(): Readonly<Record<DurationName, number>> {
    return this.#durations;
  }

  /** Takes a server message. One that is refused is reported, and passed through in its turn. */
  receive(message: unknown): GolfEvent[] {
    let events: GolfEvent[] = [];
    let number = 0;
    try {
      this.#use((engine) => {
        const receipt = engine.receive(message, performance.now(), false);
        events = receipt.events;
        if (receipt.delivery === 'inTurn') number = ++this.#received;
      });
    } catch (refusal) {
      this.#report(refusal);
      // The host is about to draw something that we cannot, so all before it is shown first.
      this.skip();
    }
    if (number) this.#inbox.push({ message: message as ServerMessage, number });
    else this.#passThrough(message);

    const endBy = this.#use((engine) => engine.endBy(performance.now()));
    if (typeof endBy === 'number') this.#playback?.endBy(endBy);
    this.#pump();
    return events;
  }

  /** Call it first when a card, pile or move button is pressed. If it is true, the display is current: act on it. */
  click(place: Place): boolean {
    const allowed = this.#use((engine) => engine.allowsClick(place, performance.now())) ?? true;
    if (!allowed) return false;
    this.skip();
    return true;
  }

  /** Call it just before a message goes to the server. A move is marked, and input held, until its reply. */
  sent(message: unknown): void {
    this.#use((engine) => engine.sent(message, performance.now()));
    this.showHint(null);
    this.#pump();
  }

  /** Turns up one of the viewer's opening cards now, for a client that does not wait for the server. */
  openEarly(position: number, card: Card): void {
    this.#use((engine) => engine.openEarly(position, card));
    this.#pump();
  }

  /** Null unless the viewer has a decision. */
  advise(): Advice | null {
    return this.#use((engine) => engine.advise()) ?? null;
  }

  record(): GameRecord | null {
    return this.#use((engine) => engine.record(false)) ?? null;
  }

  /** Highlights the advised move and shows its reason, until play moves on. Null takes it away. */
  showHint(advice: Advice | null): void {
    if (!advice && this.#hinted.length === 0) return;
    if (advice) {
      this.skip();
      this.#announcer.showHint(`${advice.title}.`, advice.reason, this.#durations.hintNotice);
    } else this.#announcer.hideHint();
    this.#hinted = (advice && this.#use((engine) => engine.placesOf(advice.action))) ?? [];
    this.redecorate();
  }

  /** A face-up card's value under the rules in force, with a short note. */
  cardNote(card: Card): CardNote | null {
    return this.#use((engine) => engine.cardNote(card)) ?? null;
  }

  /** What swapping the viewer's held card into this position would do. */
  swapPreview(position: number): SwapPreview | null {
    return this.#use((engine) => engine.swapPreview(position)) ?? null;
  }

  /** Changes the options given, from the next plan on. A bad value throws, and changes nothing. */
  configure(options: PaceOptions): void {
    const merged = { ...this.#options, ...options };
    this.#use((engine) => {
      engine.configure(withPageTiming(merged));
      this.#options = merged;
      this.#durations = engine.durations();
      this.#removeStyles();
      this.#removeStyles = addStyles(stylesheet(this.#durations));
    });
  }

  /** Call it if the host replaces its elements outside a commit. */
  redecorate(): void {
    this.#attempt(() => this.#badges.show(this.#board, this.#hinted));
    this.#playback?.remark();
  }

  /** Ends what is playing, and shows the newest state at once. */
  skip(): void {
    this.#use((engine) => engine.skip());
    this.#playback?.finish();
    this.#pump();
  }

  /** Resolves when the display has caught up. */
  idle(): Promise<void> {
    return new Promise((resolve) => {
      this.#whenIdle.push(resolve);
      this.#pump();
    });
  }

  /** Forgets the game, and drops whatever has not been shown. For when the viewer leaves. */
  reset(): void {
    this.#use((engine) => engine.reset());
    this.#inbox = [];
    this.#board = null;
    this.#hinted = [];
    this.#playback?.finish();
    this.#announcer.clear();
    this.redecorate();
  }

  /** Takes everything of ours off the page, and frees the wasm memory. */
  destroy(): void {
    this.reset();
    this.#use((engine) => engine.free());
    this.#engine = null;
    this.#listening.abort();
    this.#announcer.destroy();
    this.#removeStyles();
  }

  #listen(): void {
    const options = { signal: this.#listening.signal, capture: true };
    const skipTally = (event: Event): void => {
      if (this.#playback?.plan.kind !== 'tally') return;
      // Or the same key would press whatever the end of the tally gives the focus to.
      if (event instanceof KeyboardEvent && [' ', 'Enter'].includes(event.key)) event.preventDefault();
      this.skip();
    };
    // Overlays are fixed, and so may the held card be. By the next frame, the page's own listeners have run.
    const refit = ({ type }: Event): number =>
      requestAnimationFrame(() => {
        if (type === 'resize' ? this.#board : this.#board?.held) this.#update(true, []);
        // A scroll is reported late, and the plan may have been measured after it.
        const hasMoved = type === 'resize' || scrollPosition() !== this.#measuredAt;
        if (hasMoved && this.#playback?.plan.sprites.length) this.#playback.finish();
      });
    document.addEventListener('click', skipTally, options);
    document.addEventListener('keydown', skipTally, options);
    document.addEventListener('visibilitychange', () => document.hidden && this.skip(), options);
    window.addEventListener('resize', refit, options);
    window.addEventListener('scroll', refit, { signal: options.signal });
  }

  #pump(): void {
    if (this.#isPumping) return;
    this.#isPumping = true;
    while (!this.#playback) {
      const step = this.#use((engine) => engine.next(this.#scenery.element, performance.now(), []));
      if (!step) break;
      if (step.commit) this.#commit(step.commit);
      if (this.#engine) this.#play(step.plan);
    }
    this.#isPumping = false;
    if (!this.#playback) for (const resolve of this.#whenIdle.splice(0)) resolve();
  }

  #commit({ board, changed, delivered }: Commit): void {
    const due = this.#inbox.filter(({ number }) => number <= delivered).map(({ message }) => message);
    this.#inbox.splice(0, due.length);
    this.#board = board;
    if (changed) {
      this.#hinted = [];
      this.#announcer.hideHint();
    }
    this.#update(changed, due);
  }

  #update(changed: boolean, messages: ServerMessage[]): void {
    this.#attempt(() => this.#host.commit({ board: this.#board, changed, messages }));
    this.redecorate();
  }

  #play(plan: Plan): void {
    if (plan.sprites.length > 0) this.#measuredAt = scrollPosition();
    this.#playback = new Playback(plan, {
      scenery: this.#scenery,
      announce: (effect) => this.#announcer.announce(effect),
      cancel: () => this.skip(),
      report: (error) => this.#report(error),
      ended: () => {
        this.#playback = null;
        this.#pump();
      },
    });
    this.#playback.start();
  }

  /** Calls the engine. Bad input is thrown on; anything else is a trap, after which the host is on its own. */
  #use<Result>(call: (engine: Engine) => Result): Result | undefined {
    try {
      return this.#engine ? call(this.#engine) : undefined;
    } catch (error) {
      if (isInputError(error)) throw error;
      const undelivered = this.#inbox;
      this.#engine = null;
      this.destroy();
      this.#attempt(() => (this.#host.abandon ? this.#host.abandon(error) : this.#report(error)));
      for (const { message } of undelivered) this.#passThrough(message);
      return undefined;
    }
  }

  #passThrough(message: unknown): void {
    this.#attempt(() => this.#host.passThrough?.(message));
  }

  /** Runs the host's code, whose faults must not stop the queue. */
  #attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      this.#report(error);
      return undefined;
    }
  }

  #report(error: unknown): void {
    try {
      (this.#host.report ?? ((cause) => console.error('golf-director:', cause))).call(this.#host, error);
    } catch (failure) {
      console.error('golf-director:', error, failure);
    }
  }
}

/** Our styles, and the timing table as custom properties such as `--gd-badge-enter`. */
function stylesheet(durations: Record<DurationName, number>): string {
  const property = ([name, ms]: [string, number]): string =>
    `--gd-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}:${ms}ms`;
  return `:root{${Object.entries(durations).map(property).join(';')}}${styles}`;
}
