/** A sprite's keyframes, as the CSS values that both executors take. */

import type { Level, Pose } from '../generated/types.js';
import type { Track } from './executor.js';

const trackOf =
  <Frame extends { at: number }>(property: Track['property'], css: (frame: Frame) => string) =>
  (element: HTMLElement, frames: readonly Frame[]): Track => ({
    element,
    property,
    keyframes: frames.map((frame) => ({ at: frame.at, value: css(frame) })),
  });

export const bodyTrack = trackOf<Pose>(
  'transform',
  ({ x, y, angle, scaleX, scaleY }) => `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scaleX}, ${scaleY})`,
);
export const fadeTrack = trackOf<Pose>('opacity', ({ opacity }) => `${opacity}`);
export const turnTrack = trackOf<Level>('transform', ({ value }) => `rotateY(${value}deg)`);
export const shadowTrack = trackOf<Level>('opacity', ({ value }) => `${value}`);

/** Writes the value of each track that never changes, and gives the others. */
export function settleStill(tracks: readonly Track[]): Track[] {
  return tracks.filter(({ element, property, keyframes }) => {
    const [first, last] = [keyframes[0], keyframes.at(-1)];
    if (!first || !last) return false;
    const moves = first.at < last.at && keyframes.some(({ value }) => value !== last.value);
    if (!moves) element.style[property] = last.value;
    return moves;
  });
}
