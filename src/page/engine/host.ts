import type { Action, Board, Card, Place, ServerMessage, Sound } from '../generated/types.js';

export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
  /** Degrees clockwise, about the centre. */
  angle?: number;
  fontSize?: number;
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
  /** Sends a move to the server. */
  send(action: Action): void;
  /** For a page whose own code makes the moves. It is given each press that counts, and calls `stage.sent` itself. */
  press?(place: Place): void;
  /** The face of an opening card that the viewer has just pressed. Default: the one in the last snapshot. */
  openingCard?(position: number): Card | null | undefined;
  /** Asks the viewer whether they mean to knock, and calls `go` if so. Default: they are not asked. */
  confirm?(go: () => void): void;
  /** The H key was pressed. */
  hint?(): void;
  /** Leaves a game that has stopped. With this, the words that say so have a button. */
  leave?(): void;
}

/** A page that a `Stage` can direct. */
export interface Host {
  /**
   * Draw this, and nothing newer. Return a promise if it is drawn later, or `'steady'` if no pile has moved, which saves
   * measuring them again.
   */
  commit(update: Update): unknown;
  /** The element that is at this place now, or null. */
  element(place: Place): HTMLElement | null;
  /** Where a card flies to or from at this place, in the window, if not where its element lies. */
  rectangle?(place: Place): Rectangle | null | undefined;
  /** With this, the stage handles presses, keys, focus, tooltips and the swap preview. */
  readonly input?: HostInput | undefined;
  /** Holds the table, and takes its presses. Default: the element at the place `table`, or else the body. */
  readonly screen?: HTMLElement | undefined;
  /** A box of a fixed size for the prompt, hints and notices. Default: a bar at the foot of the window. */
  readonly strip?: HTMLElement | undefined;
  /** The host shows the prompt itself, so the strip does not. Default: true for a host that gives no `strip`. */
  readonly hasPrompt?: boolean | undefined;
  /** Where flying cards, labels and tooltips go. Default: the dialog, shadow root or body that holds the screen. */
  readonly overlays?: HTMLElement | undefined;
  /** Shown during the final turn, with the count added to it. Default: a badge in the strip. */
  readonly finalTurnBadge?: HTMLElement | undefined;
  /** Any of these takes the place of ours. There is no sound without `playSound`. */
  readonly cards?: Partial<CardAnimations> | undefined;
  /** With this, anime.js moves the cards, unless the option `motion` says otherwise. */
  readonly anime?: Anime | undefined;
  /** Draws a face, or a back of this colour, on one side of a flying card. */
  paint?(side: HTMLElement, look: Card | string): unknown;
  /** The colour name of a deck's backs. Default: red, blue and gold. */
  deckColor?(deckId: number): string | null;
  /** A message that comes with no board: one that cannot wait, or was refused, or outlived the wasm. */
  passThrough?(message: unknown): void;
  /** A message was refused or a host method threw. Play goes on. Default: `console.error`. */
  report?(error: unknown): void;
  /** The wasm has trapped. The stage has cleaned up, and only passes messages through from now on. */
  abandon?(error: unknown): void;
}
