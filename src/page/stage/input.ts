import { isRelaying, relaying, targetOf } from '../dom.js';
import { guardPresses } from '../double-press.js';
import type { HostInput } from '../engine/host.js';
import type { Action, Card, GameState, Place } from '../generated/types.js';
import type { FrameLoop } from './frame-loop.js';
import type { Guard } from './guard.js';
import type { PartContext } from './part.js';
import { shortcutOf } from './shortcut.js';

const isActivation = (event: Event): boolean => event instanceof KeyboardEvent && [' ', 'Enter'].includes(event.key);

/** @internal Turns clicks into presses and skips, and carries out what the director says that a press means. */
export class Input {
  readonly #context: PartContext;
  readonly #guard: Guard;
  readonly #loop: FrameLoop;
  readonly #sent: (action: Action) => void;
  /** It has the viewer's own faces, which the director drops. One is looked at only once it is turned. */
  #snapshot: GameState | undefined;

  constructor(context: PartContext, guard: Guard, loop: FrameLoop, sent: (action: Action) => void) {
    this.#context = context;
    this.#guard = guard;
    this.#loop = loop;
    this.#sent = sent;
    const { host, stage, scenery, signal } = context;
    const options = { capture: true, signal };
    guardPresses(
      scenery.screen,
      () => stage.timing.doubleClick,
      (event) => this.#isMove(event),
      signal,
    );
    for (const type of ['click', 'keydown']) document.addEventListener(type, (event) => this.#skip(event), options);
    if (host.input) scenery.screen.addEventListener('click', (event) => this.#click(event), options);
  }

  /** Takes each message that the director has accepted. */
  hear(message: unknown): void {
    this.#snapshot = (message as { game_state?: GameState }).game_state ?? this.#snapshot;
  }

  /** False if the press means no move. */
  press(place: Place): boolean {
    const { input } = this.#context.host;
    if (!input) throw new TypeError('press: the host has no input');
    return input.press ? this.#relay(place, input) : this.#move(place, input);
  }

  #move(place: Place, input: HostInput): boolean {
    const [guard, loop] = [this.#guard, this.#loop];
    const meaning = guard.use((director) => director.press(place));
    if (!meaning || meaning.kind === 'nothing') return false;
    const send = (action: Action): void => {
      this.#sent(action);
      input.send(action);
    };
    loop.skip();
    if (meaning.kind === 'open') {
      const card = input.openingCard ? input.openingCard(meaning.position) : this.#cardAt(place);
      if (card) guard.use((director) => director.openEarly(meaning.position, card));
      loop.run();
      if (meaning.action) send(meaning.action);
    } else if (meaning.kind === 'confirm' && input.confirm) {
      input.confirm(() => guard.use((director) => director.isDeciding()) && send(meaning.action));
    } else send(meaning.action);
    return true;
  }

  #cardAt(place: Place): Card | undefined {
    if (place.kind !== 'slot') return undefined;
    const card = this.#snapshot?.players.find(({ id }) => id === place.player)?.cards[place.position];
    return card?.rank ? (card as Card) : undefined;
  }

  /** Shows the table that a press is meant for, and gives the place whose listener makes its move, if it counts. */
  catchUpFor(place: Place): Place | undefined {
    const relayed = this.#guard.use((director) => director.relay(place));
    if (relayed?.catchesUp) this.#loop.skip();
    return relayed?.place;
  }

  #relay(pressed: Place, input: HostInput): boolean {
    const place = this.catchUpFor(pressed);
    if (place) this.#guard.attempt(() => relaying(() => input.press?.(place)));
    return !!place;
  }

  /** The page's own listeners hear only of a click that has been relayed. */
  #click(event: MouseEvent): void {
    const place = !isRelaying() && this.#context.stage.placeOf(event.target);
    if (!place) return;
    event.stopPropagation();
    this.press(place);
  }

  #skips(event: Event): boolean {
    return !!this.#loop.playback?.plan.skippable && this.#context.attention.owns(event);
  }

  /** Any click or key ends a plan that may be skipped. */
  #skip(event: Event): void {
    if (!this.#skips(event)) return;
    // Or the same key would press whatever the end of the plan gives the focus to.
    if (isActivation(event)) event.preventDefault();
    this.#loop.playback?.finish();
  }

  #isMove(event: MouseEvent | KeyboardEvent): boolean {
    const { stage, attention } = this.#context;
    if (this.#skips(event)) return true;
    if (event instanceof MouseEvent || isActivation(event)) return !!stage.placeOf(targetOf(event));
    return attention.ownsKey(event) && !!stage.placeOfKey(shortcutOf(event));
  }
}
