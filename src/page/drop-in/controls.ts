/** The buttons that the drop-in adds beside the client's mute button. */

import { create } from '../dom.js';
import type { Speed } from '../generated/types.js';
import type * as FullPackage from '../index.js';
import type { ClientAdapter } from './adapter.js';

const SPEED_KEY = 'golf-director.speed';
const SPEEDS: Record<Speed, { label: string; next: Speed }> = {
  normal: { label: '1×', next: 'fast' },
  fast: { label: '2×', next: 'instant' },
  instant: { label: '»', next: 'normal' },
};
/** Far more than a hole has. Past it, hints lose their count of the oldest cards. */
const MESSAGES_KEPT = 2048;

function addButton({ signal }: ClientAdapter, beside: Element, press: () => void): HTMLElement {
  const button = create('gd-control', '', 'button');
  button.addEventListener('click', press);
  beside.before(button);
  signal.addEventListener('abort', () => button.remove());
  return button;
}

/** Storage may be blocked, and then the choice lasts as long as the page. */
function remembered(speed?: Speed): string | null {
  try {
    if (speed) localStorage.setItem(SPEED_KEY, speed);
    return localStorage.getItem(SPEED_KEY);
  } catch {
    return null;
  }
}

export function addSpeedButton(adapter: ClientAdapter, beside: Element, initial: Speed): void {
  const stored = remembered();
  let speed = stored && Object.hasOwn(SPEEDS, stored) ? (stored as Speed) : initial;
  const apply = (): void => {
    adapter.stage.configure({ speed });
    button.textContent = SPEEDS[speed].label;
    button.title = `Animation speed: ${speed}`;
    button.setAttribute('aria-label', button.title);
  };
  const button = addButton(adapter, beside, () => {
    speed = SPEEDS[speed].next;
    remembered(speed);
    apply();
  });
  apply();
}

/** Keeps a hole's messages, so that the larger wasm with the advice in it can be loaded at the first request. */
export class Hints {
  #seating: unknown;
  #hole: unknown[] = [];

  hear(message: unknown): void {
    const type = (message as { type?: unknown } | null)?.type;
    if (type === 'room_created' || type === 'room_joined') this.#seating = message;
    else if (type === 'game_started' || type === 'round_started') this.#hole = [message];
    else if (this.#hole.push(message) > MESSAGES_KEPT) this.#hole.shift();
  }

  addButton(adapter: ClientAdapter, beside: Element): void {
    const ask = (): void => void this.#show(adapter).catch((error: unknown) => adapter.report(error));
    const button = addButton(adapter, beside, ask);
    button.textContent = 'Hint';
    button.title = 'Show the best move (H)';
    const onKey = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof Element && event.target.closest('input, textarea, select');
      const isChord = event.ctrlKey || event.metaKey || event.altKey;
      if (event.key?.toLowerCase() === 'h' && !isTyping && !isChord && adapter.stage.board) ask();
    };
    document.addEventListener('keydown', onKey, { signal: adapter.signal });
  }

  async #show({ stage }: ClientAdapter): Promise<void> {
    const { init, Director }: typeof FullPackage = await import(new URL('./index.js', import.meta.url).href);
    await init();
    const director = new Director();
    for (const message of [this.#seating, ...this.#hole]) {
      try {
        director.receive(message);
      } catch {
        // The stage reported this message when it came.
      }
    }
    stage.showHint(director.advise());
    director.free();
  }
}
