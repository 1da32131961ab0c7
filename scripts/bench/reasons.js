/** Whether the reasons in hints and reviews are true, and name the main cause. */

import { tableOf } from './coach-program.js';

/** @param {{ quick?: boolean }} options */
export const measure = ({ quick }) => tableOf('reasons', quick ? 40 : 2000);
