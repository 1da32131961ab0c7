import { sum } from './statistics.js';

export const FRAME = 1000 / 60;
/** How much slower a phone is taken to be. */
export const SLOWDOWN = 4;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** @typedef {{ time: number, overrun: number, layouts: number }} Cost Times are in milliseconds. */
/** @typedef {{ name: string, pid: number, tid: number, tdur?: number }} TraceEvent */

/**
 * What the page's main thread does while `work` runs.
 * @param {import('playwright-core').Browser} browser
 * @param {import('playwright-core').Page} page The browser's only page.
 * @param {() => Promise<void>} work
 * @returns {Promise<Cost>}
 */
export async function traceCost(browser, page, work) {
  await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await work();
  /** @type {TraceEvent[]} */
  const events = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  // Only a page's main thread runs its timers.
  const main = events.find(({ name }) => name === 'TimerFire');
  if (!main) throw new Error('The trace does not show the page.');
  const named = (/** @type {string} */ name) =>
    events.filter((event) => event.name === name && event.pid === main.pid && event.tid === main.tid);
  // `tdur` is the thread's own CPU time, which leaves out any wait for a busy machine.
  const tasks = named('RunTask').map(({ tdur = 0 }) => tdur / 1000);
  return {
    time: sum(tasks),
    overrun: sum(tasks.map((task) => Math.max(0, SLOWDOWN * task - FRAME))),
    layouts: named('Layout').length,
  };
}
