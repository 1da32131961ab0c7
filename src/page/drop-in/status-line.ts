import { hash } from './contract/fingerprint.js';
import { KNOWN_PROMPTS } from './contract/needs.js';
import type { Game, GameMethods } from './game.js';

export interface Status {
  text: string;
  /** The class that colours it. */
  kind: string;
}

/** The kinds that the client gives to words about whose turn it is. */
const OF_THE_TURN = ['your-turn', 'opponent-turn'];

/**
 * Shares the client's status line. The prompts that we know come from timers and can be stale, so ours takes their place.
 * Anything else that the client says is shown: words about the turn until the turn moves on, and the rest for a while.
 */
export class StatusLine {
  /** The client is handling a message that has nothing to do with the turn. */
  isAside = false;
  readonly #game: Game;
  readonly #original: GameMethods;
  readonly #usualDuration: () => number;
  #prompt: Status | null = null;
  #toastDuration: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(game: Game, original: GameMethods, usualDuration: () => number) {
    this.#game = game;
    this.#original = original;
    this.#usualDuration = usualDuration;
  }

  /** With null, the line is the client's alone. */
  prompt(prompt: Status | null): void {
    const isNew = prompt?.text !== this.#prompt?.text || prompt?.kind !== this.#prompt?.kind;
    this.#prompt = prompt;
    if (!prompt || (isNew && this.#timer === undefined)) this.#restore();
  }

  get wrappers(): Partial<GameMethods> {
    return {
      setStatus: (text, kind) => {
        if (this.#prompt && this.#isKnown(`${text ?? ''}`)) return;
        this.#original.setStatus?.(text, kind);
        this.#stopTimer();
        if (!this.#prompt || (OF_THE_TURN.includes(kind ?? '') && !this.isAside)) return;
        this.#timer = setTimeout(() => this.#restore(), this.#toastDuration ?? this.#usualDuration());
      },
      showToast: (...details) => {
        this.#toastDuration = details[2];
        this.#original.showToast?.(...details);
        this.#toastDuration = undefined;
      },
    };
  }

  #isKnown(text: string): boolean {
    const names = this.#game.gameState?.players.map(({ name }) => name) ?? [];
    return !text || ['', ...names].some((name) => KNOWN_PROMPTS.includes(hash(text.replace(name, ''))));
  }

  #restore(): void {
    this.#stopTimer();
    if (this.#prompt) this.#original.setStatus?.(this.#prompt.text, this.#prompt.kind);
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
