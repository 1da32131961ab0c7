/**
 * All driving of a page's time: `performance.now()`, events' times, timeouts, frames and `Element.animate`, which
 * Playwright's own clock leaves alone. Time flows as usual until a test stops it or runs it ahead. Running ahead skips
 * no timeout and no frame, so a test sees the same states however busy the machine is. CSS animations keep real time.
 */

import { test } from '@playwright/test';

/** Runs in the page, before anything of its own. */
export function installClock() {
  const FRAME = 1000 / 60;
  const PATIENCE = 30_000;
  const realNow = performance.now.bind(performance);
  const { setTimeout: realTimeout, clearTimeout: clearRealTimeout, requestAnimationFrame: realFrame } = window;
  const [timers, frames, animations] = [new Map(), new Map(), new Set()];
  let [offset, lastId, frameAt, isRunningAhead, isFrameAsked] = [0, 0, 0, false, false];
  let stoppedAt;
  let alarm;

  const now = () => stoppedAt ?? realNow() + offset;
  const nextTimer = () => [...timers.values()].reduce((a, b) => (b.at < a.at ? b : a), { at: Infinity });
  const attempt = (callback, ...details) => {
    try {
      callback(...details);
    } catch (error) {
      reportError(error);
    }
  };
  const fire = ({ id, callback, details }) => timers.delete(id) && attempt(callback, ...details);
  const drawFrame = () => {
    frameAt = now();
    for (const [id, callback] of [...frames]) if (frames.delete(id)) attempt(callback, frameAt);
  };

  /** Leaves to the browser whatever comes due by itself. */
  function schedule() {
    clearRealTimeout(alarm);
    if (isRunningAhead) return;
    const timer = nextTimer();
    const wait = timer.at - now();
    const ring = () => {
      fire(timer);
      schedule();
    };
    if (wait <= 0 || (stoppedAt === undefined && wait < Infinity)) alarm = realTimeout(ring, Math.ceil(wait));
    if (frames.size === 0 || isFrameAsked) return;
    isFrameAsked = true;
    realFrame(() => {
      isFrameAsked = false;
      if (!isRunningAhead) drawFrame();
    });
  }

  const enlist = (list, entry) => {
    list.set(lastId, entry);
    schedule();
    return lastId;
  };
  performance.now = now;
  window.setTimeout = (callback, delay, ...details) =>
    enlist(timers, { id: ++lastId, at: now() + Math.max(delay || 0, 0), callback, details });
  window.requestAnimationFrame = (callback) => ++lastId && enlist(frames, callback);
  window.clearTimeout = (id) => void timers.delete(id);
  window.cancelAnimationFrame = (id) => void frames.delete(id);

  const realStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return stoppedAt ?? realStamp.call(this) + offset;
    },
  });

  const { animate } = Element.prototype;
  const { pause } = Animation.prototype;
  Element.prototype.animate = function (...details) {
    const animation = animate.apply(this, details);
    animations.add(animation);
    if (stoppedAt !== undefined) pause.call(animation);
    return animation;
  };
  // What the page pauses, it drives itself.
  Animation.prototype.pause = function () {
    animations.delete(this);
    pause.call(this);
  };
  const liveAnimations = () => {
    for (const animation of animations) if (/idle|finished/.test(animation.playState)) animations.delete(animation);
    return [...animations];
  };

  function stop() {
    stoppedAt = now();
    for (const animation of liveAnimations()) pause.call(animation);
    schedule();
  }

  function resume() {
    [offset, stoppedAt] = [now() - realNow(), undefined];
    for (const animation of liveAnimations()) animation.play();
    schedule();
  }

  function moveTo(time) {
    const step = Math.max(time - stoppedAt, 0);
    stoppedAt += step;
    for (const animation of liveAnimations()) {
      animation.currentTime += step * animation.playbackRate;
      if (animation.currentTime >= animation.effect.getComputedTiming().endTime) animation.finish();
    }
  }

  const channel = new MessageChannel();
  const nextTask = () =>
    new Promise((resolve) => {
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(null);
    });

  /** Goes to the next timeout or frame, but not past `limit`. */
  async function step(limit) {
    const timer = nextTimer();
    const isMoving = frames.size > 0 || liveAnimations().length > 0;
    const frame = isMoving ? Math.max(frameAt + FRAME, stoppedAt) : Infinity;
    const next = Math.min(timer.at, frame, limit);
    // With nothing to run ahead to, the page can only be waiting for the browser.
    if (next === Infinity) return new Promise((resolve) => realTimeout(resolve, FRAME));
    moveTo(next);
    if (next === timer.at) fire(timer);
    else if (next === frame) drawFrame();
    return nextTask();
  }

  async function runAhead(condition, limit = Infinity) {
    const [wasFlowing, deadline] = [stoppedAt === undefined, realNow() + PATIENCE];
    isRunningAhead = true;
    stop();
    try {
      for (; realNow() < deadline; await step(limit)) {
        const value = condition();
        if (value) return value;
      }
      return undefined;
    } finally {
      isRunningAhead = false;
      if (wasFlowing) resume();
      else schedule();
    }
  }

  const elapse = (time, end = now() + time) => runAhead(() => now() >= end - 1e-6, end);
  window.testClock = { stop, resume, runAhead, elapse };
}

/** Timeouts and animations wait from now on, except while the test runs the clock ahead. A reload starts it again. */
export const stopClock = (page) => page.evaluate(() => window.testClock.stop());

export const resumeClock = (page) => page.evaluate(() => window.testClock.resume());

/** Runs the clock ahead by this many milliseconds. */
export const elapse = (page, time) => page.evaluate((it) => window.testClock.elapse(it), time);

/** Runs the clock ahead until `condition(argument)` is truthy in the page, and gives its value. */
export function until(page, condition, argument) {
  const call = `(${condition})(${JSON.stringify(argument) ?? ''})`;
  const wait = async () => {
    const value = await page.evaluate(`window.testClock.runAhead(() => ${call})`);
    if (!value) throw new Error(`This never came true in the page: ${call}`);
    return value;
  };
  return test.step('Run the clock ahead', wait, { box: true });
}

export const untilShown = (page, selector) => until(page, (it) => !!window.$one(it), selector);

export const untilGone = (page, selector) => until(page, (it) => !window.$one(it), selector);
