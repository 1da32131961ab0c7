/** Reads frames and presses from Chromium's trace. A loop in the page could not see the compositor's frames. */

/**
 * @typedef {{ frame_sequence: number, state: string, frame_type?: string }} Report
 * @typedef {{ interactionId: number, duration: number }} Timing
 * @typedef {{ name: string, ph: string, ts: number, args: { frame_reporter?: Report, data?: Timing } }} TraceEvent
 * @typedef {'whole' | 'partial' | 'dropped'} Fate A partial frame has the compositor's changes, but not the main thread's.
 */

/** From best to worst. @type {Fate[]} */
const ORDER = ['whole', 'partial', 'dropped'];
const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline.frame', 'blink.user_timing'];

/**
 * @param {import('playwright-core').Browser} browser
 * @param {import('playwright-core').Page} page The browser's only page.
 * @param {() => Promise<void>} work
 * @returns {Promise<TraceEvent[]>} In order of time.
 */
export async function traceFrames(browser, page, work) {
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  /** @type {TraceEvent[]} */
  const events = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  return events.sort((a, b) => a.ts - b.ts);
}

/** @type {Record<string, Fate | undefined>} */
const FATES = { STATE_PRESENTED_ALL: 'whole', STATE_PRESENTED_PARTIAL: 'partial', STATE_DROPPED: 'dropped' };

/**
 * What became of each refresh of the screen that had something to show, from the first frame of each plan of this kind
 * until its end.
 * @param {TraceEvent[]} events @param {string} kind
 */
export function framesDuring(events, kind) {
  /** @type {Map<number, Fate>} */
  const fates = new Map();
  let [isBegun, isShown] = [false, false];
  for (const { name, args } of events) {
    if (name.startsWith('plan:')) [isBegun, isShown] = [name === `plan:${kind}`, false];
    if (name === 'ActivateLayerTree') isShown = isBegun;
    const report = args?.frame_reporter;
    const fate = report && FATES[report.state];
    if (!isShown || !fate) continue;
    // A refresh has a second report if the main thread's part of it came later. The worse of the two counts.
    const before = fates.get(report.frame_sequence) ?? 'whole';
    fates.set(report.frame_sequence, ORDER.indexOf(fate) > ORDER.indexOf(before) ? fate : before);
  }
  return [...fates.values()];
}

/**
 * For each press, the milliseconds from the input to the next frame on the screen, as Event Timing gives them.
 * @param {TraceEvent[]} events
 */
export function pressDelays(events) {
  /** @type {Map<number, number>} */
  const delays = new Map();
  for (const { name, args } of events) {
    const { interactionId = 0, duration = 0 } = (name === 'EventTiming' && args.data) || {};
    if (interactionId > 0) delays.set(interactionId, Math.max(duration, delays.get(interactionId) ?? 0));
  }
  return [...delays.values()];
}
