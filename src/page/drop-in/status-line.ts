/** Two ways to share the client's status line: with our prompts in it, or with the client's own. */

import type { Game, GameMethods } from './game.js';

export interface Status {
  text: string;
  /** The class that colours it. */
  kind: string;
}

export interface StatusLine {
  /** What the client is handling: a move or a press, a message that has nothing to do with the turn, or neither. */
  cause: 'turn' | 'aside' | null;
  readonly wrappers: Partial<GameMethods>;
  /** Gives the state of play, before the client hears of it. With null, the line is the client's alone. */
  prompt(prompt: Status | null): void;
  /** The client has heard these messages, and has drawn the table. */
  settle?(messages: readonly { type: string }[]): void;
}

type Timer = ReturnType<typeof setTimeout> | undefined;

/** The kinds that the client gives to words about whose turn it is. */
const OF_THE_TURN = ['your-turn', 'opponent-turn'];
/** By now, in milliseconds, the client's timer has announced the viewer's turn. */
const ANNOUNCED = 400;

/**
 * The client's usual prompts come from timers and can be stale, so ours take their place. Anything else that it says is
 * shown: words about the turn until the turn moves on, and the rest for a while.
 */
export class OurPrompts implements StatusLine {
  cause: StatusLine['cause'] = null;
  readonly #original: GameMethods;
  readonly #usual: RegExp;
  readonly #usualDuration: () => number;
  #prompt: Status | null = null;
  #toastDuration: number | undefined;
  #timer: Timer;

  constructor(original: GameMethods, usual: RegExp, usualDuration: () => number) {
    this.#original = original;
    this.#usual = usual;
    this.#usualDuration = usualDuration;
  }

  prompt(prompt: Status | null): void {
    const isNew = prompt?.text !== this.#prompt?.text || prompt?.kind !== this.#prompt?.kind;
    this.#prompt = prompt;
    if (!prompt || (isNew && this.#timer === undefined)) this.#restore();
  }

  readonly wrappers: Partial<GameMethods> = {
    setStatus: (text, kind = '') => {
      if (this.#prompt && this.#usual.test(text ?? '')) return;
      this.#original.setStatus?.(text, kind);
      this.#stopTimer();
      if (!this.#prompt || (OF_THE_TURN.includes(kind) && this.cause !== 'aside')) return;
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
  cause: StatusLine['cause'] = null;
  readonly #game: Game;
  readonly #original: GameMethods;
  #prompt: Status | null = null;
  #shownKind = '';
  #isBehind = false;
  /** The prompt of the turn that the client's timer is about to announce. */
  #announcing: Status | null = null;
  #timer: Timer;

  constructor(game: Game, original: GameMethods) {
    this.#game = game;
    this.#original = original;
  }

  prompt(prompt: Status | null): void {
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
    const [prompt, announced] = [this.#prompt, this.cause ? null : this.#announcing];
    if (!prompt || this.cause === 'aside' || !OF_THE_TURN.includes(kind)) return false;
    if (announced) this.#announcing = null;
    return kind !== prompt.kind || (announced !== null && announced !== prompt);
  }
}
