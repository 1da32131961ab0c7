/** Two ways to share the client's status line: with our prompts in it, or with the client's own. */

import type { MirrorPrompt } from '../generated/types.js';
import type { Game, GameMethods } from './game.js';

export interface StatusLine {
  readonly wrappers: Partial<GameMethods>;
  /** Gives the state of play, before the client hears of it. With null, the line is the client's alone. */
  prompt(prompt: MirrorPrompt | null): void;
  /** The client has heard these messages, and has drawn the table. */
  settle?(messages: readonly { type: string }[]): void;
}

/** Why the client speaks: for a move or a press, for a message about something else, as it renders, or by itself. */
export type Cause = 'turn' | 'aside' | 'render' | null;

type Timer = ReturnType<typeof setTimeout> | undefined;

/** The kinds that the client gives to words about whose turn it is. */
const OF_THE_TURN = ['your-turn', 'opponent-turn'];
/** By now, in milliseconds, the client's timer has announced the viewer's turn. */
const ANNOUNCED = 400;

/** The client's usual prompts come from timers and can be stale, so ours take their place. The rest show for a while. */
export class OurPrompts implements StatusLine {
  readonly #original: GameMethods;
  readonly #usual: RegExp;
  readonly #usualDuration: () => number;
  #prompt: MirrorPrompt | null = null;
  #toastDuration: number | undefined;
  #timer: Timer;

  constructor(original: GameMethods, usual: RegExp, usualDuration: () => number) {
    this.#original = original;
    this.#usual = usual;
    this.#usualDuration = usualDuration;
  }

  prompt(prompt: MirrorPrompt | null): void {
    const isNew = prompt?.text !== this.#prompt?.text || prompt?.kind !== this.#prompt?.kind;
    this.#prompt = prompt;
    if (!prompt || (isNew && this.#timer === undefined)) this.#restore();
  }

  readonly wrappers: Partial<GameMethods> = {
    setStatus: (text, kind = '') => {
      if (this.#prompt && this.#usual.test(text ?? '')) return;
      this.#original.setStatus?.(text, kind);
      this.#stopTimer();
      if (!this.#prompt) return;
      this.#timer = setTimeout(() => this.#restore(), this.#toastDuration ?? this.#usualDuration());
    },
    showToast: (...details) => {
      this.#toastDuration = details[2];
      this.#original.showToast?.(...details);
      this.#toastDuration = undefined;
    },
  };

  #restore(): void {
    this.#stopTimer();
    if (this.#prompt) this.#original.setStatus?.(this.#prompt.text, this.#prompt.kind);
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

/** For a client that has been reworded. Every word is its own, and we only keep them up with the displayed table. */
export class ClientPrompts implements StatusLine {
  readonly #game: Game;
  readonly #original: GameMethods;
  #prompt: MirrorPrompt | null = null;
  readonly #cause: () => Cause;
  #shownKind = '';
  #isBehind = false;
  /** The prompt of the turn that the client's timer is about to announce. */
  #announcing: MirrorPrompt | null = null;
  #timer: Timer;

  constructor(game: Game, original: GameMethods, cause: () => Cause) {
    this.#cause = cause;
    this.#game = game;
    this.#original = original;
  }

  prompt(prompt: MirrorPrompt | null): void {
    if (prompt?.text === this.#prompt?.text) return;
    clearTimeout(this.#timer);
    this.#prompt = prompt;
    this.#isBehind = prompt !== null;
  }

  settle(messages: readonly { type: string }[]): void {
    if (messages.some(({ type }) => type === 'your_turn')) this.#announcing = this.#prompt;
    if (!this.#isBehind) return;
    this.#isBehind = false;
    const refresh = (): void => this.#game.updateStatusFromGameState?.();
    if (this.#prompt?.kind !== 'your-turn') refresh();
    else if (this.#shownKind !== 'your-turn') this.#timer = setTimeout(refresh, ANNOUNCED);
  }

  readonly wrappers: Partial<GameMethods> = {
    setStatus: (text, kind = '') => {
      if (this.#isStale(kind)) return;
      clearTimeout(this.#timer);
      this.#isBehind = false;
      this.#shownKind = kind;
      this.#original.setStatus?.(text, kind);
    },
  };

  #isStale(kind: string): boolean {
    const [prompt, cause] = [this.#prompt, this.#cause()];
    if (!prompt || cause === 'aside' || !OF_THE_TURN.includes(kind)) return false;
    const announced = cause ? null : this.#announcing;
    if (announced) this.#announcing = null;
    // The client renders before it answers a press, and we render after.
    const isOverruled = cause === 'render' && kind === 'your-turn' && this.#shownKind === kind;
    return isOverruled || kind !== prompt.kind || (announced !== null && announced !== prompt);
  }
}
