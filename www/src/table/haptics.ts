import type { Sound } from 'golf-director';

/** The moments that are felt as well as heard. */
const FELT: Sound[] = ['your-turn', 'pair', 'knock', 'win'];

export const isFelt = (sound: Sound): boolean => FELT.includes(sound);

/** A light tap, where the device has one. Before the first touch, asking would only log a complaint. */
export function tap(length: number): void {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(length);
}
