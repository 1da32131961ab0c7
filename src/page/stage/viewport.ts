import type { FrameLoop } from './frame-loop.js';

/** Ends a plan whose cards would land in the wrong place, or that nobody can see. Overlays are fixed. */
export function watchViewport(loop: FrameLoop, signal: AbortSignal, refit: (isResize: boolean) => void): void {
  // By the next frame, the page's own listeners have run.
  const onMove = ({ type }: Event): number =>
    requestAnimationFrame(() => {
      refit(type === 'resize');
      // A scroll is reported late, and the plan may have been measured after it.
      if (loop.playback?.plan.sprites.length && (type === 'resize' || loop.survey.hasScrolled()))
        loop.playback.finish();
    });
  for (const type of ['resize', 'scroll']) window.addEventListener(type, onMove, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && loop.skip(), { signal, capture: true });
}
