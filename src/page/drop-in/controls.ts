/** The buttons that the drop-in adds for hints and for the speed. */

import { loadPart } from '../engine/loader.js';
import type { Advice, Speed } from '../generated/types.js';
import * as say from '../generated/words.js';
import type { StageCore } from '../stage/core.js';
import type { ClientAdapter } from './adapter.js';
import { remembered } from './remembered.js';

/** As much of `index.js` as a hint needs. It has a wasm of its own, so its types cannot come from our build. */
interface Advisor {
  init(): Promise<void>;
  Director: new (options: { record: unknown }) => { advise(): Advice | null; free(): void };
}

const SPEEDS: Record<Speed, { label: string; next: Speed }> = {
  normal: { label: '1×', next: 'fast' },
  fast: { label: '2×', next: 'instant' },
  instant: { label: '»', next: 'normal' },
};

export function addSpeedButton({ bar, stage }: ClientAdapter, initial: Speed): void {
  const stored = remembered('speed');
  let speed = stored && Object.hasOwn(SPEEDS, stored) ? (stored as Speed) : initial;
  const apply = (): void => {
    stage.configure({ speed });
    button.textContent = SPEEDS[speed].label;
    button.title = say.dropInSpeed({ speed });
    // Someone who controls the page by voice says what they see.
    button.setAttribute('aria-label', `${button.textContent} ${button.title}`);
  };
  const button = bar.addButton('', () => {
    speed = SPEEDS[speed].next;
    remembered('speed', speed);
    apply();
  });
  apply();
}

export function addHintButton({ bar, stage }: ClientAdapter): void {
  bar.addButton(say.hintButton(), () => void showHint(stage)).title = say.hintTooltip();
}

/** The advice is in the larger wasm, which is fetched at the first request and handed the game's record. */
export async function showHint(stage: StageCore): Promise<void> {
  if (!stage.acceptsHint()) return;
  try {
    const { init, Director } = await loadPart<Advisor>('index.js');
    await init();
    const director = new Director({ record: stage.recordAsSeen() });
    if (stage.acceptsHint()) stage.showHint(director.advise());
    director.free();
  } catch (error) {
    console.error('golf-director:', error);
    stage.notify(say.hintNone(), say.hintNotLoaded());
  }
}
