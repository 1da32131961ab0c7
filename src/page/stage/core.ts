import type { WasmDirector } from '#wasm';
import { Engine } from '../engine/engine.js';
import type { Host } from '../engine/host.js';
import { motionOf, type PaceOptions, type StageOptions } from '../engine/options.js';
import type {
  Advice,
  Board,
  Card,
  CardNote,
  Commit,
  DurationName,
  GameRecord,
  GolfEvent,
  Part,
  Place,
  PlanKind,
  PlannedMove,
  ServerMessage,
  SwapPreview,
} from '../generated/types.js';
import { Attention } from './attention.js';
import { Display } from './display.js';
import { FrameLoop, type LogEntry } from './frame-loop.js';
import { Guard } from './guard.js';
import { type Guide, Hints } from './hints.js';
import { Input } from './input.js';
import { Pace } from './pace.js';
import type { PartContext, Parts } from './part.js';
import type { Performer } from './performers.js';
import { placeOf } from './places.js';
import { sceneryOf } from './scenery.js';
import { Strip } from './strip.js';
import { watchViewport } from './viewport.js';

type MoveListener = (event: CustomEvent<GolfEvent>) => void;

/** All of a `Stage` that needs no advice, and so runs on the drop-in's wasm. It joins the pieces beside it. */
export class StageCore extends EventTarget {
  declare addEventListener: ((type: 'move', listener: MoveListener, options?: AddEventListenerOptions) => void) &
    EventTarget['addEventListener'];
  readonly #context: PartContext;
  readonly #guard: Guard;
  readonly #pace: Pace;
  readonly #strip: Strip;
  readonly #loop: FrameLoop;
  readonly #input: Input;
  readonly #display: Display;
  readonly #hints: Hints;
  readonly #alive = new AbortController();
  #alarm: ReturnType<typeof setTimeout> | undefined;

  /** @internal */
  constructor(host: Host, options: StageOptions, parts: Parts) {
    super();
    for (const name of ['commit', 'element'] as const) {
      if (typeof host?.[name] !== 'function') throw new TypeError(`host.${name}: expected a function`);
    }
    const motion = motionOf(options, !!host.anime);
    const { signal } = this.#alive;
    const guard = new Guard(host, new Engine(options), () => this.destroy());
    const scenery = sceneryOf(host, guard, signal);
    const isInPlay = (): boolean => !!this.board && !scenery.element({ kind: 'deck' })?.closest('[inert]');
    const attention = new Attention(scenery.screen, isInPlay, signal);
    this.#guard = guard;
    this.#pace = new Pace(scenery.screen, guard, signal);
    this.#strip = new Strip({ host, scenery, attention, signal });
    this.#loop = new FrameLoop(scenery, guard, motion, {
      planning: () => this.#pace.followPage(),
      commit: (commit, messages) => this.#show(commit, messages),
      shown: (events) => {
        for (const detail of events) this.dispatchEvent(new CustomEvent('move', { detail }));
      },
      announce: (effect) => this.#strip.announce(effect),
      patience: () => this.timing.hostLimit,
    });
    this.#context = { stage: this, host, scenery, attention, strip: this.#strip.element, signal };
    this.#display = new Display(this.#context, parts, guard);
    this.#input = new Input(this.#context, guard, this.#loop, (action) => this.sent(action));
    this.#hints = new Hints(guard, this.#loop, this.#display, this.#strip, this.#pace);
    watchViewport(scenery.screen, this.#loop, this.#display, signal);
  }

  /** What is displayed. */
  get board(): Board | null {
    return this.#display.board;
  }

  /** The timing table, in milliseconds, before the speed is applied. */
  get timing(): Readonly<Record<DurationName, number>> {
    return this.#pace.durations;
  }

  /** True from `hurry` until the viewer has a decision, or the hole is over. */
  get isHurrying(): boolean {
    return this.ask((director) => director.isHurrying()) ?? false;
  }

  /** Takes a server message. One that is refused is reported, and passed through in its turn. */
  receive(message: unknown): GolfEvent[] {
    const [guard, loop] = [this.#guard, this.#loop];
    let receipt: { events: GolfEvent[]; delivery: string } | undefined;
    try {
      this.#pace.followPage();
      receipt = guard.use((director) => director.receive(message, loop.clock.now(), true));
      if (receipt) this.#input.hear(message);
    } catch (refusal) {
      guard.report(refusal);
      // The host is about to draw something that we cannot, so all before it is shown first.
      loop.skip();
      if (guard.attempt(() => (message as { game_state?: unknown } | null)?.game_state)) {
        guard.use((director) => director.loseTrack());
        this.#clearTable();
      }
    }
    if (receipt?.delivery === 'atTheEnd') this.#clearTable();
    if (receipt?.delivery === 'inTurn') guard.undelivered.push(message);
    else guard.passThrough(message);
    if (receipt?.events.length) loop.note({ events: receipt.events });
    this.#watchServer();
    return receipt?.events ?? [];
  }

  /** The connection has closed. The table says so, and offers no move. */
  disconnected(): void {
    this.ask((director) => director.disconnect());
    this.#loop.run();
  }

  /** The card, pile or move button that this node is part of. */
  placeOf(node: EventTarget | null | undefined): Place | undefined {
    return placeOf(this.#context.scenery, this.board, node);
  }

  /** Makes the move that a press here means, through the host's `input`. False if it means none. */
  press(place: Place): boolean {
    return this.#input.press(place);
  }

  /** Call it just before your own code sends a message to the server. A move is marked, and input held, until its reply. */
  sent(message: unknown): void {
    this.ask((director) => director.sent(message, this.#loop.clock.now()));
    this.showHint(null);
    this.#loop.run();
  }

  /** Has the host's own function animate every move of this kind, in the same queue. Null gives it back. */
  perform<Kind extends PlannedMove['type']>(
    kind: Kind,
    performer: Performer<Extract<PlannedMove, { type: Kind }>> | null,
  ): void {
    this.#loop.performers.set(kind, performer as Performer | null);
  }

  /** The game so far, as JSON-safe data. Null once the stage is destroyed. */
  record(): GameRecord | null {
    return this.ask((director) => director.record(false)) ?? null;
  }

  /** Highlights the advised move, gives its reason and offers the others, until play moves on. Null takes it away. */
  showHint(advice: Advice | null): void {
    this.#hints.show(advice);
  }

  /** Shows a guide's words in place of the prompt, until they are replaced. Null takes them away. */
  showGuide(guide: Guide | null): void {
    this.#hints.showGuide(guide);
  }

  /** Shows a short notice at once, in place of any hint. */
  notify(title: string, text: string): void {
    this.#hints.notify(title, text);
  }

  /** Changes the options given, from the next plan on. A bad value throws, and changes nothing. */
  configure(options: PaceOptions): void {
    this.#pace.configure(options);
    this.redecorate();
  }

  /** Call it if the host replaces its elements outside a commit. */
  redecorate(): void {
    this.#display.decorate();
    this.#loop.playback?.remark();
  }

  /** Ends what is playing, and shows the newest state at once. */
  skip(): void {
    this.#loop.skip();
  }

  /** Plays the others' moves quickly, up to the viewer's own turn. False if there is nothing to hurry. */
  hurry(): boolean {
    const isHurrying = this.ask((director) => director.hurry()) ?? false;
    this.#loop.run();
    return isHurrying;
  }

  /** Resolves when the display has caught up. */
  idle(): Promise<void> {
    return this.#loop.idle();
  }

  /** Forgets the game, and drops whatever has not been shown. For when the viewer leaves. */
  reset(): void {
    this.ask((director) => director.reset());
    this.#clearTable();
  }

  /** Takes everything of ours off the page, and frees the wasm memory. */
  destroy(): void {
    this.reset();
    this.ask((director) => director.free());
    this.#guard.engine = null;
    this.#alive.abort();
  }

  /** @internal Puts a question to the wasm. Undefined once that is gone. */
  ask<Answer>(question: (director: WasmDirector) => Answer): Answer | undefined {
    return this.#guard.use(question);
  }

  /** @internal Undefined once the wasm is gone. */
  get options(): PaceOptions | undefined {
    return this.#guard.engine?.options;
  }

  /** @internal The latest events and plans, oldest first. */
  get log(): readonly LogEntry[] {
    return this.#loop.log;
  }

  /** @internal Whether the display has caught up. */
  get isIdle(): boolean {
    return this.#loop.isIdle;
  }

  /** @internal False for a part that is switched off. */
  has(part: Part): boolean {
    return !this.options?.without?.includes(part);
  }

  /** @internal Whether a key is meant for this stage, and not for another, a field or the browser. */
  ownsKey(event: KeyboardEvent): boolean {
    return this.#context.attention.ownsKey(event);
  }

  /** @internal The place that a keyboard event's `key` presses. */
  placeOfKey(key: string): Place | null {
    return this.ask((director) => director.placeOfKey(key)) ?? null;
  }

  /** Turns up one of the viewer's opening cards now, for a client that does not wait for the server. */
  openEarly(position: number, card: Card): void {
    this.ask((director) => director.openEarly(position, card));
    // Its caller has yet to count the card. At no speed may a commit come under it.
    queueMicrotask(() => this.#loop.run());
  }

  /** @internal All of a press but its move, for playing a bug report. */
  catchUpFor(place: Place): Place | undefined {
    return this.#input.catchUpFor(place);
  }

  /** @internal The record, ending with any opening card that has been turned but not yet sent. */
  recordAsSeen(): GameRecord | undefined {
    return this.ask((director) => director.record(true));
  }

  /** @internal Whether there is a decision to advise on. If not, it says so. */
  acceptsHint(): boolean {
    return this.#hints.isPossible();
  }

  /** @internal A face-up card's value under the rules in force, with a short note. */
  cardNote(card: Card): CardNote | null {
    return this.ask((director) => director.cardNote(card)) ?? null;
  }

  /** What swapping the viewer's held card into this position would do. */
  swapPreview(position: number): SwapPreview | null {
    return this.ask((director) => director.swapPreview(position)) ?? null;
  }

  /** @internal Plays everything this many times slower. 1 is real time. */
  slowMotion(times: number): void {
    this.#loop.clock.slowDown(times);
    this.#loop.playback?.keepPace();
  }

  /** @internal Plays the last plan of this kind again, under the timing now in force. False if there has been none. */
  rehearse(kind: PlanKind): boolean {
    this.skip();
    const isQueued = this.ask((director) => director.rehearse(kind)) ?? false;
    this.#loop.survey.isRehearsing = true;
    this.#loop.run();
    this.#loop.survey.isRehearsing = false;
    return isQueued;
  }

  /** The server may stop without a word, so the director is also called when nothing has come. */
  #watchServer(): void {
    const { clock } = this.#loop;
    const wakeUp = this.ask((director) => director.wake(clock.now()));
    if (wakeUp) this.#guard.attempt(() => this.#context.host.input?.send(wakeUp));
    const alarm = this.ask((director) => director.alarm());
    clearTimeout(this.#alarm);
    if (alarm !== undefined) this.#alarm = clock.after(alarm - clock.now(), () => this.#watchServer());
    this.#loop.run();
  }

  #show({ board, changed }: Commit, messages: ServerMessage[]): unknown {
    this.#display.board = board;
    if (changed) this.#hints.drop();
    this.#strip.follow(board);
    return this.#display.draw(changed, messages);
  }

  #clearTable(): void {
    clearTimeout(this.#alarm);
    this.#guard.undelivered.length = 0;
    this.#display.board = null;
    this.#hints.drop();
    this.#loop.stop();
    this.#strip.clear();
    this.redecorate();
  }
}
