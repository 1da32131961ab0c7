/** Whether the review's luck averages zero. */

import { tableOf } from './coach-program.js';

/** @param {{ quick?: boolean }} options */
export const measure = ({ quick }) => tableOf('luck', quick ? 4 : 500);
