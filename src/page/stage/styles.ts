import type { DurationName } from '../generated/types.js';
import parts from '../parts/parts.css';
import alternatives from './alternatives.css';
import stage from './stage.css';

export const STYLES = stage + alternatives + parts;

/** The timing table as custom properties, such as `--gd-badge-enter`. `isStill` makes them 0, which stops loops. */
export function durationProperties(durations: Record<DurationName, number>, isStill = false): string {
  const property = ([name, ms]: [string, number]): string =>
    `--gd-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}:${isStill ? 0 : ms}ms`;
  return `:root,:host{${Object.entries(durations).map(property).join(';')}}`;
}
