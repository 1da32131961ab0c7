/** How many of the playable page's frames are on time, on a slow phone. */

import { join } from 'node:path';
import { launchChromium } from '../lib/chromium.js';
import { serve } from '../lib/serve.js';
import { ROOT } from '../lib/shell.js';
import { percentile } from './statistics.js';
import { FRAME, SLOWDOWN } from './trace.js';

/** @typedef {{ doing: string, work: number, gap: number }} Frame */

/** Runs in the page. A frame's work is from its first callback until the task after its paint. */
function recordFrames() {
  /** @type {Frame[]} */
  const frames = [];
  const afterPaint = new MessageChannel();
  let [last, began, gap, doing] = [0, 0, 0, ''];
  const activity = () => {
    if (document.getElementById('bare-box')) return 'A bare box moving (baseline)';
    if (document.getElementById('prompt')?.textContent === 'Dealing…') return 'Deal';
    const flying = document.querySelectorAll('.gd-flying').length;
    if (flying === 2 && document.querySelector('#held.gd-covered')) return 'Swap';
    return flying === 0 && document.querySelector('.being-considered') ? 'Nothing moving (baseline)' : '';
  };
  // The frames that start and end a movement count toward it.
  afterPaint.port1.onmessage = () => {
    const work = performance.now() - began;
    const now = activity();
    frames.push({ doing: ['Deal', 'Swap'].includes(now) ? now : doing, work, gap });
  };
  requestAnimationFrame(function frame(time) {
    requestAnimationFrame(frame);
    [gap, last, began, doing] = [time - last, time, performance.now(), activity()];
    afterPaint.port2.postMessage(null);
  });
  Object.assign(globalThis, { recordedFrames: frames });
}

/** Runs in the page. What any movement by script costs the browser: one empty layer, and nothing else. */
async function moveBareBox() {
  const box = Object.assign(document.body.appendChild(document.createElement('div')), { id: 'bare-box' });
  box.style.cssText = 'position:fixed;top:0;left:0;width:50px;height:70px;background:#fff;will-change:transform';
  for (let frame = 0; frame < 240; frame++) {
    await new Promise(requestAnimationFrame);
    box.style.transform = `translate(${frame}px, ${2 * frame}px) rotate(${frame}deg)`;
  }
  box.remove();
}

/** Two rounds of turns at each of three deals, with six players on a phone. @param {{ quick?: boolean }} options */
export async function measure({ quick }) {
  const [server, browser] = await Promise.all([serve({ '/': join(ROOT, 'site') }), launchChromium()]);
  /** @type {Frame[]} */
  const frames = [];
  for (const seed of quick ? [1] : [1, 2, 3]) {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
    await page.goto(`${server.url}/?seed=${seed}`);
    for (const name of ['Kenji', 'Diego']) await page.tap(`[value=${name}]`);
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.evaluate(recordFrames);
    await page.tap('#play');
    // Polled on a timer, since waiting for a selector would run in every frame.
    const prompted = (/** @type {string} */ start) =>
      page.waitForFunction(
        (text) =>
          document.getElementById('prompt')?.textContent?.startsWith(text) && !document.querySelector('.gd-flying'),
        start,
        { polling: 500, timeout: 90_000 },
      );
    /** @type {[string, string[]][]} */
    const script = [
      ['Turn up', ['1', '2']],
      ['Your', ['d']],
      ['Swap', ['1']],
      ['Your', []],
    ];
    for (const [prompt, keys] of script) {
      await prompted(prompt);
      for (const key of keys) await page.keyboard.press(key);
    }
    await page.evaluate(moveBareBox);
    frames.push(...(await page.evaluate(() => Reflect.get(globalThis, 'recordedFrames'))));
    await page.close();
  }
  await browser.close();
  server.close();

  const rows = ['Nothing moving (baseline)', 'A bare box moving (baseline)', 'Deal', 'Swap'].map((doing) => {
    const own = frames.filter((frame) => frame.doing === doing);
    const share = (/** @type {(frame: Frame) => boolean} */ test) =>
      `${((100 * own.filter(test).length) / own.length).toFixed(1)}%`;
    const p99 = percentile(
      own.map(({ work }) => work),
      0.99,
    );
    return [
      doing,
      `${own.length}`,
      share(({ work }) => work <= FRAME),
      `${p99.toFixed(1)} ms`,
      share(({ gap }) => gap < FRAME * 1.5),
    ];
  });
  return [['While', 'Frames', 'Work within 16.7 ms', 'Work p99', 'Not dropped'], ...rows];
}
