/** Plays scripted messages into either host, and records every state that its page passes through. */

import { expect } from '@playwright/test';
import { armTraps, CLIENT, check, WWW } from './browser.js';
import { elapse, stopClock, until, untilShown } from './clock.js';
import { withTag } from './offline.js';
import { ME } from './states.js';

export const HOSTS = {
  www: {
    own: '#own .card',
    opponent: '#opponents .seat',
    deck: '#deck',
    pile: '#pile',
    held: '#held',
    discard: '#discard',
    prompt: '#prompt',
    results: '#scorecard[open]',
  },
  'drop-in': {
    own: '#player-cards > .card',
    opponent: '.opponent-area',
    deck: '#deck',
    pile: '#discard',
    held: '#held-card-floating',
    discard: '#discard-btn',
    prompt: '#status-message',
    results: '#scoresheet-modal',
  },
};

/** The playable page always lets the browser move its cards. The drop-in does so only when its tag says so. */
export const EXECUTORS = [
  ['www', 'browser'],
  ['drop-in', 'anime'],
  ['drop-in', 'browser'],
];

/** A `prepare` for one of `EXECUTORS`, with any other attributes of the drop-in's tag. */
export const withMotion = (host, motion, attributes = '') =>
  host === 'www' ? undefined : withTag(`data-motion="${motion}" ${attributes}`);

/** Runs in the page, before anything of its own. */
function instrument(selectors) {
  const all = (selector, root) => (root ? [...root.querySelectorAll(selector)] : window.$all(selector));
  const one = (selector) => window.$one(selector);
  const rig = { sent: [], states: [], sounds: [], timers: new Set() };
  window.rig = rig;

  // The tests are the server, for the client's WebSocket and for the playable page's own socket alike.
  const capture = (socket) => Object.assign(socket, { send: (text) => rig.sent.push(JSON.parse(text)), readyState: 1 });
  window.WebSocket = class {
    static OPEN = 1;
    constructor() {
      rig.socket = capture(this);
    }
    close() {}
  };
  const dispatch = EventTarget.prototype.dispatchEvent;
  EventTarget.prototype.dispatchEvent = function (event) {
    if (event.type === 'open') {
      const socket = capture(this);
      rig.socket = { onmessage: ({ data }) => socket.dispatchEvent(new MessageEvent('message', { data })) };
    }
    return dispatch.call(this, event);
  };

  const [setTimer, clearTimer] = [setTimeout, clearTimeout];
  window.setTimeout = (callback, delay) => {
    const id = setTimer(() => {
      rig.timers.delete(id);
      callback();
    }, delay);
    if (/golf-director\/|assets\//.test(new Error().stack.split('\n')[2])) rig.timers.add(id);
    return id;
  };
  window.clearTimeout = (id) => {
    rig.timers.delete(id);
    clearTimer(id);
  };

  const isVisible = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const face = (element) => {
    const [rank, suit] = element.dataset.look?.split(' ') ?? [];
    if (rank === 'back' || element.matches('.card-back')) return '?';
    if (rank) return suit ? rank + { hearts: '♥', diamonds: '♦', clubs: '♣', spades: '♠' }[suit] : '';
    return element.textContent.replace(/\s/g, '');
  };
  const hands = () => [all(selectors.own), ...all(selectors.opponent).map((area) => all('.card', area))];
  const box = (element) => element.getBoundingClientRect().toJSON();
  const matrix = (element) => new DOMMatrix(getComputedStyle(element).transform);
  const turnOf = (element) => Math.round((Math.acos(matrix(element).m11) * 18_000) / Math.PI) / 100;
  const texts = (selector) =>
    all(selector)
      .filter(isVisible)
      .map((element) => element.textContent);
  const isMoved = (element) => element.style.transform !== '' || element.getAnimations().length > 0;
  rig.box = (seat, position) => box(hands()[seat][position]);
  rig.faces = () => ({
    hands: hands().map((hand) => hand.map((card) => (isVisible(card) ? face(card) : '_')).join(' ')),
    pile: face(one(selectors.pile)),
    held: isVisible(one(selectors.held)) ? face(one(selectors.held)) : '',
  });
  rig.look = () => ({
    ...rig.faces(),
    flying: all('.draw-anim-card').map((overlay) => ({
      face: face(overlay.querySelector('.draw-anim-front')),
      turn: turnOf(overlay.querySelector('.draw-anim-inner')),
      box: box(overlay),
    })),
    prompt: one(selectors.prompt).textContent,
    labels: texts('.gd-label'),
    banner: texts('.gd-strip[data-kind=banner] .gd-words')[0]?.trim(),
    isShaking: all('#game-screen :has(#deck)').some((element) => isMoved(element) && matrix(element).m41 !== 0),
    isLit: !!one('.revealing'),
    hasResults: !!one(selectors.results),
    sounds: rig.sounds.length,
  });
  rig.record = () => {
    const hear = (name) => rig.sounds.push(name);
    if (window.game) window.game.playSound = hear;
    else window.golfDirector.speaker.play = hear;
    let frame;
    // What the browser moves changes no attribute, so it is looked at in each frame.
    const note = () => {
      // The playable page takes its table away when the viewer leaves.
      if (one(selectors.pile)) rig.states.push(rig.look());
      cancelAnimationFrame(frame);
      if (document.documentElement.getAnimations().length > 0) frame = requestAnimationFrame(note);
    };
    const root = one('golf-table')?.shadowRoot ?? document.body;
    new MutationObserver(note).observe(root, { subtree: true, childList: true, attributes: true });
  };
  rig.isCalm = () => window.golfDirector.stage.isIdle;
}

/** Its clock stands still, except in the methods that wait. */
export class Rig {
  /** A page of `host` that shows `state`, with the viewer in the first seat. */
  static async open(page, host, state, prepare) {
    await page.addInitScript(instrument, HOSTS[host]);
    await page.addInitScript(armTraps);
    await prepare?.(page);
    await page.goto(host === 'www' ? WWW : CLIENT);
    if (host === 'www') await page.click('#play').then(() => page.waitForSelector('golf-table'));
    else {
      await page.waitForSelector('html[data-golf-director="ready"]', { state: 'attached' });
      await page.evaluate(() => window.game.createRoom());
    }
    const rig = Object.assign(new Rig(), { page, host, at: HOSTS[host] });
    await page.mouse.move(0, 0);
    await stopClock(page);
    await rig.deliver({ type: 'room_joined', player_id: ME });
    await rig.setUp(state);
    await page.evaluate(() => window.rig.record());
    return rig;
  }

  /** Opens the game screen with a deal, and skips straight to `state`. */
  async setUp(state) {
    await this.deliver(state.with({ current_round: 0 }).message('game_started'), state);
    await this.page.evaluate(() => window.golfDirector.stage.skip());
    await this.elapse(550);
    await this.forget();
  }

  /** States and messages, all in one task. */
  deliver(...items) {
    const texts = items.map((item) => JSON.stringify(item.fields ? item.message() : item));
    return this.page.evaluate((list) => list.map((data) => window.rig.socket.onmessage({ data })).length, texts);
  }

  until(condition, argument) {
    return until(this.page, condition, argument);
  }

  elapse(time) {
    return elapse(this.page, time);
  }

  calm() {
    return this.until(() => window.rig.isCalm());
  }

  /** Gives the states that the page passed through. */
  async play(...items) {
    await this.forget();
    await this.deliver(...items);
    await this.calm();
    return this.read('states');
  }

  forget() {
    return this.page.evaluate(() => Object.assign(window.rig, { states: [], sounds: [], sent: [] }) && undefined);
  }

  read(name) {
    return this.page.evaluate((key) => window.rig[key], name);
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  count(selector) {
    return this.page.locator(selector).count();
  }

  /** Runs the clock to the first moment at which the page has such an element. */
  glimpse(selector) {
    return untilShown(this.page, selector);
  }

  inFlight() {
    return this.glimpse('.draw-anim-card');
  }

  /** A real click, with no waiting for the element to be enabled or still. */
  async click(selector, { nth = 0, ...options } = {}) {
    const { x, y, width, height } = await this.page.locator(selector).nth(nth).boundingBox();
    await this.page.mouse.click(x + width / 2, y + height * 0.85, options);
  }

  /** The board is the snapshot's, and nothing of a plan is left. */
  assertSettled(state) {
    return check('The table has settled', async () => {
      await this.calm();
      // The playable page saves after the next frame.
      if (this.host === 'www') await this.elapse(20);
      const seen = await this.page.evaluate(() => {
        const all = window.$all;
        return {
          ...window.rig.faces(),
          leftOver: all('.draw-anim-card, .gd-covered, .gd-pending, .gd-label, .revealing').map((it) => it.className),
        };
      });
      // The playable page saves after the next frame.
      await this.elapse(20);
      const strayTimers = await this.page.evaluate(
        () => window.rig.timers.size - window.$all('.gd-strip > .gd-dismiss:not([hidden])').length,
      );
      expect({ ...seen, strayTimers }).toEqual({ ...state.faces(), leftOver: [], strayTimers: 0 });
    });
  }

  assertInputWorks() {
    return check('A click on the deck draws', async () => {
      await this.forget();
      await this.click(this.at.deck);
      expect(await this.read('sent'), 'what was sent').toEqual([{ type: 'draw', source: 'deck' }]);
    });
  }
}
