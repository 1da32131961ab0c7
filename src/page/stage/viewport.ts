import { rootOf } from '../dom.js';
import type { Display } from './display.js';
import type { FrameLoop } from './frame-loop.js';

/** @internal Ends a plan whose cards would land in the wrong place, or that nobody can see. */
export function watchViewport(screen: HTMLElement, loop: FrameLoop, display: Display, signal: AbortSignal): void {
  // A scroll is reported late, and the plan may have been measured after it.
  const endIfMoved = (): void => {
    if (loop.isMoving && loop.survey.hasMoved()) loop.playback?.finish();
  };
  // By the next frame, the page's own listeners have run.
  const on = (target: EventTarget, type: string, handle: (source: EventTarget | null) => void): void => {
    const later = ({ target }: Event): unknown => requestAnimationFrame(() => signal.aborted || handle(target));
    target.addEventListener(type, later, { capture: type === 'scroll', signal });
  };
  on(window, 'resize', () => {
    if (display.board) display.draw(true);
    if (loop.isMoving) loop.playback?.finish();
  });
  for (const root of new Set([document, rootOf(screen)])) {
    on(root, 'scroll', (scrolled) => {
      // A host may have fixed the held card to the window.
      if (scrolled === document && display.board?.held) {
        display.draw(true);
        loop.playback?.remark();
      }
      endIfMoved();
    });
  }
  const observer = new ResizeObserver(() => requestAnimationFrame(endIfMoved));
  observer.observe(screen);
  signal.addEventListener('abort', () => observer.disconnect());
  document.addEventListener('visibilitychange', () => document.hidden && loop.skip(), { signal, capture: true });
}
