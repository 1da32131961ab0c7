import type { Action, Board, Card, Place, Sound } from '../generated/types.js';

export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
  /** Degrees clockwise, about the centre. */
  angle?: number;
  fontSize?: number;
}

/** A message from the server, as parsed from JSON. */
export interface ServerMessage {
  type: string;
  [field: string]: unknown;
}

/** The part of the existing client's `CardAnimations` that plans are played through. */
export interface CardAnimations {
  /** Adds a fixed `.draw-anim-card` that holds a `.draw-anim-inner`, with a `.draw-anim-front` and a back. */
  createAnimCard(rectangle: Rectangle, showBack: boolean, deckColor: string | null): HTMLElement;
  setCardContent(overlay: HTMLElement, card: Card): void;
  playSound(sound: Sound): void;
  pulseDiscard(duration: number): void;
  /** Plays the pair's sound too. */
  celebratePair(top: HTMLElement, bottom: HTMLElement, duration: number): void;
  /** Whoever calls `pause` on an entry ends what is playing. */
  activeAnimations: Map<string, { pause(): void }>;
  /** An overlay may be kept, given another size and face, and put back where it was made. */
  readonly reusable?: boolean;
}

/** The `anime` function of anime.js 3.2.2. */
export type Anime = (parameters: Record<string, unknown>) => { seek(time: number): void };

/** What is needed to play a plan. */
export interface PlaybackHost {
  readonly cards: CardAnimations;
  /** Not needed with `motion: 'browser'`. */
  readonly anime?: Anime | undefined;
  /** The element that is at this place now, or null. */
  element(place: Place): HTMLElement | null;
  /** The colour name of a deck's backs. */
  deckColor(deckId: number): string | null;
  /** Where the tally's labels and tooltips go. Default: the body. */
  readonly overlays?: HTMLElement;
}

export interface Update {
  /** Null until there has been a snapshot. */
  board: Board | null;
  /** False if the cards and the turn are as they were at the last commit. */
  changed: boolean;
  /** The messages that the display has now caught up with, in order. */
  messages: ServerMessage[];
}

/** What a stage needs in order to turn presses and keys into moves. */
export interface HostInput {
  send(action: Action): void;
  /** The face of an opening card that the viewer has just pressed, so that it turns before the server is told. */
  openingCard(position: number): Card | null | undefined;
  /** Asks the viewer whether they mean to knock, and calls `go` if so. */
  confirm(go: () => void): void;
  /** The H key was pressed. */
  hint?(): void;
}

/** @internal In place of `HostInput`, for a page whose own listeners make the moves. */
export interface Relay {
  /** Gives a press at this place to those listeners. */
  press(place: Place): void;
  hint(): void;
  /** Sends a message that is no move of the viewer's. */
  send(message: Action): void;
  /** Leaves a game that has stopped. */
  leave?(): void;
}

/** A page that a `Stage` can direct. With `motion: 'browser'`, it needs no anime.js. */
export interface BaseHost extends PlaybackHost {
  /** Holds the table. Banners and notices are put in it. */
  readonly screen: HTMLElement;
  /** Shown during the final turn, with the count added to it. */
  readonly finalTurnBadge: HTMLElement;
  /** With this, the stage handles presses, keys, focus, tooltips and the swap preview. */
  readonly input?: HostInput;
  /** @internal */
  readonly relay?: Relay;
  /** Draw this, and nothing newer. Return `'steady'` if no pile has moved, which saves measuring them again. */
  commit(update: Update): unknown;
  /** A message that comes with no board: one that cannot wait, or was refused, or outlived the wasm. */
  passThrough?(message: unknown): void;
  /** A message was refused or a host method threw. Play goes on. Default: `console.error`. */
  report?(error: unknown): void;
  /** The wasm has trapped. The stage has cleaned up, and only passes messages through from now on. */
  abandon?(error: unknown): void;
}

/** A page that a `Stage` can direct with either executor. */
export interface Host extends BaseHost {
  readonly anime: Anime;
}
