/** A hidden page draws no frames, so the wait for one ends after this many milliseconds. */
const PATIENCE = 100;

/** Resolves in a task after the next frame, so that what follows cannot delay that frame. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE);
    globalThis.requestAnimationFrame?.(() => {
      clearTimeout(timer);
      setTimeout(resolve);
    });
  });
}
