/** The least that a host can be, on an empty page: it draws cards as text, and leaves all else to the stage's defaults. */

import { CLIENT } from './browser.js';
import { stopClock, until } from './clock.js';
import { ME } from './states.js';

/** Runs in the page, and gives it `mount(name, setUp)`. */
async function install() {
  const golf = await import('/golf-director/index.js');
  await golf.init();
  const SUITS = { hearts: '♥', diamonds: '♦', clubs: '♣', spades: '♠' };
  const STYLE = `<style>
    [data-place] { position: relative }
    .row { display: flex; gap: 8px; margin: 8px; width: max-content }
    .row > *, .row > [data-place] { width: 40px; height: 56px; box-sizing: border-box; border: 1px solid }
    .row:nth-of-type(3) { transform: rotate(5deg) }
    .strip { width: 340px; height: 44px }
  </style>`;
  const nameOf = ({ kind, player, position }) => [kind, player, position].filter((it) => it !== undefined).join(' ');
  const faceOf = (card) => (card ? card.rank + SUITS[card.suit] : '');

  window.golf = golf;
  window.mount = (name, { within = '', shadow, late, input, strip, lacks = [], options } = {}) => {
    const outer = document.body.appendChild(document.createElement('section'));
    outer.innerHTML = `<div style="${within}"><div></div></div>`;
    const box = outer.firstChild.firstChild;
    const root = shadow ? box.attachShadow({ mode: 'open' }) : box;
    root.innerHTML = `${STYLE}<main data-place="table"></main>`;
    const table = root.lastChild;
    table.innerHTML =
      `<div class="row"><p data-place="deck"></p><p data-place="pile"></p><p data-place="held"></p></div>
      <span class="strip" style="display: block"></span>`.replaceAll('<p ', '<p style="margin: 0" ');
    const element = (place) => root.querySelector(`[data-place="${nameOf(place)}"]`);
    const write = (place, text) => {
      element(place).dataset.shows = text;
    };
    const draw = ({ board }) => {
      for (const { id: player, slots } of board?.seats ?? []) {
        if (!element({ kind: 'area', player })) {
          const cards = slots.map((_, position) => `<i data-place="slot ${player} ${position}"></i>`).join('');
          table.insertAdjacentHTML('beforeend', `<div class="row" data-place="area ${player}">${cards}</div>`);
        }
        for (const [position, { card }] of slots.entries())
          write({ kind: 'slot', player, position }, faceOf(card) || '?');
      }
      write({ kind: 'pile' }, faceOf(board?.pile[0]));
      write({ kind: 'held' }, faceOf(board?.held?.card));
    };
    const [sent, moves] = [[], []];
    const host = {
      commit: late ? (update) => new Promise((drawn) => setTimeout(() => drawn(draw(update)), late)) : draw,
      element: (place) => (lacks.includes(place.kind) ? null : element(place)),
      input: input && { send: (action) => sent.push(action), hint: () => stage.hint() },
      strip: strip && root.querySelector('.strip'),
    };
    const stage = new golf.Stage(host, { seed: 1, ...options });
    stage.addEventListener('move', ({ detail }) =>
      moves.push({ ...detail, pile: element({ kind: 'pile' }).dataset.shows }),
    );
    const top = shadow ? root : document;
    const shown = (selector) =>
      [...root.querySelectorAll(`[data-place^="${selector}"]`)].map((it) =>
        it.matches('.gd-covered') ? '_' : it.dataset.shows,
      );
    const faces = () => ({
      hands: stage.board.seats.map(({ id }) => shown(`slot ${id} `).join(' ')),
      pile: shown('pile')[0],
      held: shown('held')[0],
    });
    const flying = () => [...top.querySelectorAll('.gd-flying')];
    window[name] = { stage, host, root, outer, element, sent, moves, faces, flying };
  };
}

/** Its clock stands still, except in the methods that wait. In the page, a table is `window[name]`. */
export class OwnHost {
  static async open(page) {
    const body = '<!doctype html><html lang="en"><title>Host</title><body></body></html>';
    await page.route(`${CLIENT}own-host`, (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto(`${CLIENT}own-host`);
    await page.evaluate(install);
    await stopClock(page);
  }

  /** A table on a page that has been opened, showing `state`. */
  static async mount(page, state, setUp = {}, name = 'own') {
    const table = Object.assign(new OwnHost(), { page, name });
    await page.evaluate((details) => window.mount(...details), [name, setUp]);
    await table.deliver({ type: 'room_joined', player_id: ME });
    await table.setUp(state);
    return table;
  }

  /** Calls `run(table, argument)` in the page. */
  evaluate(run, argument) {
    return this.page.evaluate(`(${run})(window.${this.name}, ${JSON.stringify(argument)})`);
  }

  until(condition) {
    return until(this.page, `() => (${condition})(window.${this.name})`);
  }

  deliver(...items) {
    const messages = items.map((item) => (item.fields ? item.message() : item));
    return this.evaluate(({ stage }, list) => list.map((message) => stage.receive(message)).length, messages);
  }

  calm() {
    return this.until(({ stage }) => stage.isIdle);
  }

  async setUp(state) {
    await this.deliver(state.message('game_started'), state);
    await this.evaluate(({ stage }) => stage.skip());
    await this.calm();
    await this.evaluate(({ moves, sent }) => [moves, sent].map((list) => list.splice(0).length));
  }

  async play(...items) {
    await this.deliver(...items);
    await this.calm();
  }

  faces() {
    return this.evaluate(({ faces }) => faces());
  }

  sent() {
    return this.evaluate(({ sent }) => sent.splice(0));
  }

  /** The kind of message in the strip, and its words. */
  async strip() {
    const strip = this.page.locator('.gd-strip');
    return `${await strip.getAttribute('data-kind')}: ${(await strip.locator('.gd-words').textContent()).trim()}`;
  }
}
