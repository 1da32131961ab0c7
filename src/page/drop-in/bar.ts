import { create } from '../dom.js';
import type { Game } from './game.js';

/** Our own row in the client's layout, for words and buttons. It is always there, so that no card moves when it fills. */
export class Bar {
  readonly strip = create('gd-bar-words');
  readonly #controls = create('gd-bar-controls');

  attach({ playerArea, gameScreen }: Game, signal: AbortSignal): void {
    const bar = create('gd-bar');
    bar.append(this.strip, this.#controls);
    (playerArea.closest('.player-row') ?? gameScreen).append(bar);
    signal.addEventListener('abort', () => bar.remove());
  }

  /** It goes before those that are there, which so stay where they are. */
  addButton(text: string, press: () => void): HTMLElement {
    const button = create('gd-control', text, 'button');
    button.addEventListener('click', press);
    this.#controls.prepend(button);
    return button;
  }
}
