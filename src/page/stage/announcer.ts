import type { Host } from '../engine/host.js';
import type { Advice, Board, Effect } from '../generated/types.js';
import * as say from '../generated/words.js';
import { alternativesTo } from './alternatives.js';
import type { Attention } from './attention.js';
import { Narrator } from './narrator.js';
import type { Scenery } from './scenery.js';
import { shortcutOf } from './shortcut.js';
import { Strip, type Words } from './strip.js';

const inFull = ({ title, text }: Words): string => (title ? `${title} ${text}` : text);

/** @internal Puts all that a stage has to say in the strip, and gives it to a screen reader. */
export class Announcer {
  readonly strip: Strip;
  readonly #narrator: Narrator;
  readonly #host: Host;
  #stopped: string | undefined;
  #guide: string | undefined;

  constructor(host: Host, scenery: Scenery, attention: Attention, signal: AbortSignal) {
    this.#host = host;
    this.strip = new Strip(scenery, signal);
    this.#narrator = new Narrator(scenery.screen, signal);
    const onKey = (event: KeyboardEvent): void => {
      const key = shortcutOf(event);
      if (!['Escape', 'c'].includes(key) || event.repeat || !attention.ownsKey(event)) return;
      if (key === 'Escape') this.strip.dismiss();
      else if (this.strip.open()) event.preventDefault();
    };
    document.addEventListener('keydown', onKey, { signal });
  }

  announce(effect: Effect): void {
    if (effect.kind === 'narration') this.#narrator.say(effect.text);
    if (effect.kind === 'banner' || effect.kind === 'notice') this.strip.notify(effect);
    if (effect.kind === 'notice') this.#narrator.say(inFull(effect));
  }

  /** The answer to something that the player has just done, so it waits for nothing. */
  notify(words: Words, duration: number): void {
    this.strip.notify({ ...words, kind: 'notice', duration }, true);
    this.#narrator.say(inFull(words));
  }

  showHint(advice: Advice, duration: number, dismissed: () => void): void {
    const words = { title: say.hintTitle({ move: advice.title }), text: say.hintText({ reason: advice.reason }) };
    const content = alternativesTo(advice);
    this.strip.set('hint', {
      ...words,
      duration,
      dismissed,
      details: content && { label: say.hintCompare(), content },
    });
    this.#narrator.say(inFull(words));
  }

  hideHint(): void {
    this.strip.set('hint', undefined);
  }

  showGuide(words: Words | undefined): void {
    const text = words && inFull(words);
    if (text === this.#guide) return;
    this.#guide = text;
    this.strip.set('guide', words);
    if (text) this.#narrator.say(text);
  }

  /** Shows the prompt, and why the game has stopped for as long as it has. */
  follow(board: Board | null): void {
    const { hasPrompt = !this.#host.strip, input } = this.#host;
    if (!hasPrompt) this.strip.set('prompt', board ? { text: board.prompt } : undefined);
    const text = board?.stopped ?? undefined;
    if (text === this.#stopped) return;
    this.#stopped = text;
    const button = input?.leave && { label: say.stageLeave(), press: () => input.leave?.() };
    const words = board && text ? { title: say.stageStopped({ prompt: board.prompt }), text, button } : undefined;
    this.strip.set('stopped', words);
    if (words) this.#narrator.say(inFull(words));
  }

  clear(): void {
    this.#stopped = this.#guide = undefined;
    this.strip.clear();
    this.#narrator.clear();
  }
}
