import type { WasmDirector } from '#wasm';
import { addStyles } from '../dom.js';
import { Engine } from '../engine/engine.js';
import type { BaseHost, PlaybackHost, ServerMessage } from '../engine/host.js';
import { motionOf, type PaceOptions, type StageOptions } from '../engine/options.js';
import type {
  Advice,
  Board,
  Card,
  CardNote,
  DurationName,
  GameRecord,
  GolfEvent,
  Part,
  Place,
  PlanKind,
  SwapPreview,
} from '../generated/types.js';
import * as say from '../generated/words.js';
import { decorators } from '../parts/index.js';
import { alternativesTo } from './alternatives.js';
import { Announcer } from './announcer.js';
import { Decorations } from './decorations.js';
import { FrameLoop, type LogEntry } from './frame-loop.js';
import { Guard } from './guard.js';
import { listenForPresses, listenForSkips, press, relayPress } from './input.js';
import { placeOf } from './places.js';
import { durationProperties, STYLES } from './styles.js';
import { watchViewport } from './viewport.js';

/** All of a `Stage` that needs no advice, and so runs on the drop-in's wasm. It joins the pieces beside it. */
export class StageCore {
  /** @internal */
  protected readonly guard: Guard;
  readonly #host: BaseHost;
  readonly #places: PlaybackHost;
  readonly #loop: FrameLoop;
  readonly #decorations: Decorations;
  readonly #announcer: Announcer;
  readonly #properties: HTMLElement;
  readonly #alive = new AbortController();
  #durations: Record<DurationName, number>;
  #board: Board | null = null;
  #alarm: ReturnType<typeof setTimeout> | undefined;

  constructor(host: BaseHost, options: StageOptions = {}) {
    const motion = motionOf(options);
    const engine = new Engine(options);
    const { signal } = this.#alive;
    const guard = new Guard(host, engine, () => this.destroy());
    this.guard = guard;
    this.#host = host;
    this.#durations = engine.wasm.durations();
    const root = host.screen.getRootNode();
    addStyles(STYLES, signal, root);
    this.#properties = addStyles(durationProperties(this.#durations, engine.options.reducedMotion), signal, root);
    this.#places = {
      cards: host.cards,
      anime: host.anime,
      overlays: host.overlays ?? document.body,
      deckColor: (deckId) => host.deckColor(deckId),
      element: (place) => guard.attempt(() => host.element(place)) ?? null,
    };
    this.#announcer = new Announcer(host, () => this.#board, signal);
    this.#loop = new FrameLoop(this.#places, guard, motion, {
      planning: () => this.#followPage(),
      commit: ({ board, changed }, messages) => this.#show(board, changed, messages),
      playing: (plan) => this.#announcer.avoid(plan),
      announce: (effect) => this.#announcer.announce(effect),
    });
    this.#decorations = new Decorations(host, decorators(host, this, signal));
    listenForSkips(host.screen, this, this.#loop, signal);
    if (host.input ?? host.relay) listenForPresses(host.screen, this, signal);
    watchViewport(this.#loop, signal, (isResize) => {
      if (isResize ? this.#board : this.#board?.held) this.#draw(true, []);
      this.#announcer.arrange();
    });
  }

  /** What is displayed. */
  get board(): Board | null {
    return this.#board;
  }

  /** The timing table, in milliseconds, before the speed is applied. */
  get timing(): Readonly<Record<DurationName, number>> {
    return this.#durations;
  }

  /** @internal Undefined once the wasm is gone. */
  get options(): PaceOptions | undefined {
    return this.guard.engine?.options;
  }

  /** The latest events and plans, oldest first. */
  get log(): readonly LogEntry[] {
    return this.#loop.log;
  }

  /** True from `hurry` until the viewer has a decision, or the hole is over. */
  get isHurrying(): boolean {
    return this.guard.use((director) => director.isHurrying()) ?? false;
  }

  /** False for a part that is switched off. */
  has(part: Part): boolean {
    return !this.guard.engine?.options.without?.includes(part);
  }

  /** Takes a server message. One that is refused is reported, and passed through in its turn. */
  receive(message: unknown): GolfEvent[] {
    const [guard, loop] = [this.guard, this.#loop];
    let receipt: { events: GolfEvent[]; delivery: string } | undefined;
    try {
      this.#followPage();
      receipt = guard.use((director) => director.receive(message, loop.clock.now(), true));
    } catch (refusal) {
      guard.report(refusal);
      // The host is about to draw something that we cannot, so all before it is shown first.
      loop.skip();
      if (guard.attempt(() => (message as ServerMessage | null)?.game_state)) {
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
    this.guard.use((director) => director.disconnect());
    this.#loop.run();
  }

  /** The card, pile or move button that this node is part of. */
  placeOf(node: EventTarget | null): Place | undefined {
    return placeOf(this.#places, this.#board, node);
  }

  /** Makes the move that a press here means, through the host's `input`. False if it means none. */
  press(place: Place): boolean {
    const { input, relay } = this.#host;
    if (relay) return relayPress(place, this.guard, this.#loop, relay);
    if (!input) throw new TypeError('press: the host has no input');
    return press(place, this, this.guard, this.#loop, input);
  }

  /** The place that a keyboard event's `key` presses. */
  placeOfKey(key: string): Place | null {
    return this.guard.use((director) => director.placeOfKey(key)) ?? null;
  }

  /** For a host with no `input`: call it first when something is pressed. If it is true, the display is current. */
  click(place: Place): boolean {
    const allowed = this.guard.use((director) => director.click(place, this.#loop.clock.now())) ?? true;
    if (allowed) this.skip();
    return allowed;
  }

  /** Call it just before a message goes to the server. A move is marked, and input held, until its reply. */
  sent(message: unknown): void {
    this.guard.use((director) => director.sent(message, this.#loop.clock.now()));
    this.showHint(null);
    this.#loop.run();
  }

  /** Turns up one of the viewer's opening cards now, for a client that does not wait for the server. */
  openEarly(position: number, card: Card): void {
    this.guard.use((director) => director.openEarly(position, card));
    // Its caller has yet to count the card. At no speed may a commit come under it.
    queueMicrotask(() => this.#loop.run());
  }

  /** The game so far, as JSON-safe data. Null once the stage is destroyed. */
  record(): GameRecord | null {
    return this.guard.use((director) => director.record(false)) ?? null;
  }

  /** @internal The record, ending with any opening card that has been turned but not yet sent. */
  recordAsSeen(): GameRecord | undefined {
    return this.guard.use((director) => director.record(true));
  }

  /** @internal Puts a question to the wasm. Undefined once that is gone. */
  ask<Answer>(question: (director: WasmDirector) => Answer): Answer | undefined {
    return this.guard.use(question);
  }

  /** @internal Whether there is a decision to advise on. If not, it says so. */
  acceptsHint(): boolean {
    if (this.guard.use((director) => director.hasUnknownRule())) {
      this.notify(say.hintNone(), say.hintUnknownRule());
      return false;
    }
    const isDeciding = this.guard.use((director) => director.isDeciding()) ?? false;
    if (!isDeciding) this.notify(say.hintNone(), say.hintNothingToDecide());
    return isDeciding;
  }

  /** Highlights the advised move, gives its reason and offers the others, until play moves on. Null takes it away. */
  showHint(advice: Advice | null): void {
    const isStale = this.#loop.playback?.plan.marks.some(({ state }) => state === 'pending');
    if (advice && !isStale) {
      this.skip();
      const [title, text] = [say.hintTitle({ move: advice.title }), say.hintText({ reason: advice.reason })];
      this.#announcer.showHint(title, text, this.#durations.hintNotice, alternativesTo(advice));
      this.#decorations.hinted = this.guard.use((director) => director.placesOf(advice.action)) ?? [];
      this.guard.use((director) => director.hinted(advice.action));
    } else if (!this.#dropHint()) return;
    this.redecorate();
  }

  /** Shows a short notice where it covers no card in play. It takes the place of any hint. */
  notify(title: string, text: string): void {
    this.#announcer.showHint(title, text, this.#durations.ruleNotice);
  }

  /** A face-up card's value under the rules in force, with a short note. */
  cardNote(card: Card): CardNote | null {
    return this.guard.use((director) => director.cardNote(card)) ?? null;
  }

  /** What swapping the viewer's held card into this position would do. */
  swapPreview(position: number): SwapPreview | null {
    return this.guard.use((director) => director.swapPreview(position)) ?? null;
  }

  /** Changes the options given, from the next plan on. A bad value throws, and changes nothing. */
  configure(options: PaceOptions): void {
    this.guard.use((_, engine) => engine.configure(options));
    this.#publishDurations();
    this.redecorate();
  }

  /** Plays everything this many times slower. 1 is real time. */
  slowMotion(times: number): void {
    this.#loop.clock.slowDown(times);
    this.#loop.playback?.keepPace();
  }

  /** Plays the last plan of this kind again, under the timing that is now in force. False if there has been none. */
  rehearse(kind: PlanKind): boolean {
    this.skip();
    const isQueued = this.guard.use((director) => director.rehearse(kind)) ?? false;
    this.#loop.survey.isRehearsing = true;
    this.#loop.run();
    this.#loop.survey.isRehearsing = false;
    return isQueued;
  }

  /** Call it if the host replaces its elements outside a commit. */
  redecorate(): void {
    this.guard.attempt(() => this.#decorations.show(this.#board, (part) => this.has(part)));
    this.#loop.playback?.remark();
  }

  /** Ends what is playing, and shows the newest state at once. */
  skip(): void {
    this.#loop.skip();
  }

  /** Plays the others' moves quickly, up to the viewer's own turn. False if there is nothing to hurry. */
  hurry(): boolean {
    const isHurrying = this.guard.use((director) => director.hurry()) ?? false;
    this.#loop.run();
    return isHurrying;
  }

  /** Resolves when the display has caught up. */
  idle(): Promise<void> {
    return this.#loop.idle();
  }

  /** Forgets the game, and drops whatever has not been shown. For when the viewer leaves. */
  reset(): void {
    this.guard.use((director) => director.reset());
    this.#clearTable();
  }

  /** Takes everything of ours off the page, and frees the wasm memory. */
  destroy(): void {
    this.reset();
    this.guard.use((director) => director.free());
    this.guard.engine = null;
    clearTimeout(this.#alarm);
    this.#alive.abort();
  }

  /** The server may stop without a word, so the director is also called when nothing has come. */
  #watchServer(): void {
    const [guard, { clock }] = [this.guard, this.#loop];
    const wakeUp = guard.use((director) => director.wake(clock.now()));
    if (wakeUp) guard.attempt(() => (this.#host.relay ?? this.#host.input)?.send(wakeUp));
    const alarm = guard.use((director) => director.alarm());
    clearTimeout(this.#alarm);
    if (alarm !== undefined) this.#alarm = clock.after(alarm - clock.now(), () => this.#watchServer());
    this.#loop.run();
  }

  #show(board: Board | null, changed: boolean, messages: ServerMessage[]): unknown {
    this.#board = board;
    if (changed) this.#dropHint();
    this.#announcer.showStopped(board);
    return this.#draw(changed, messages);
  }

  #draw(changed: boolean, messages: ServerMessage[]): unknown {
    const outcome = this.guard.attempt(() => this.#host.commit({ board: this.#board, changed, messages }));
    this.redecorate();
    return outcome;
  }

  /** False if no place was highlighted. */
  #dropHint(): boolean {
    const wasShown = this.#decorations.hinted.length > 0;
    this.#decorations.hinted = [];
    this.#announcer.hideHint();
    return wasShown;
  }

  #clearTable(): void {
    this.guard.undelivered.length = 0;
    this.#board = null;
    this.#dropHint();
    this.#loop.playback?.finish();
    this.#announcer.clear();
    this.redecorate();
  }

  #followPage(): void {
    if (this.guard.use((_, engine) => engine.followPage())) this.#publishDurations();
  }

  #publishDurations(): void {
    this.#durations = this.guard.use((director) => director.durations()) ?? this.#durations;
    this.#properties.textContent = durationProperties(this.#durations, this.guard.engine?.options.reducedMotion);
  }
}
