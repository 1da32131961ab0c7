import { autoplay } from '../../scripts/lib/autoplay.js';

/** The rest of a program that has the package as `golf`. It plays a hole, and prints the last message's type. */
export const PLAYS_A_HOLE = `golf.init().then(() => console.log((${autoplay})(golf, { seed: 1, rounds: 1 }).at(-1).type));`;
