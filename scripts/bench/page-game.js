/** A six-player hole on the playable page, played with real taps. */

import { setTimeout as sleep } from 'node:timers/promises';

/** About the least time that a person leaves between two taps. */
const REACTION = 600;

/** Runs in the page. Writes the start and the end of each deal and swap into the trace, with no work in their frames. */
function markPlans() {
  const attachShadow = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    let playing = '';
    const mark = () => {
      const isSwap = root.querySelector('.hand .gd-covered') && root.querySelector('#held.gd-covered');
      const isDeal = root.querySelector('.gd-undealt') || (playing === 'Deal' && root.querySelector('.gd-covered'));
      const kind = isDeal ? 'Deal' : isSwap ? 'Swap' : '';
      if (kind !== playing) performance.mark(`plan:${kind}`);
      playing = kind;
    };
    if (this.localName === 'golf-table')
      new MutationObserver(mark).observe(root, { subtree: true, attributeFilter: ['class'] });
    return root;
  };
}

export class PageGame {
  #page;

  /** @param {import('playwright-core').Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** Fills the table in the lobby. @param {string} url */
  async open(url) {
    await this.#page.goto(url);
    for (const name of ['Kenji', 'Diego']) await this.#page.tap(`[value=${name}]`);
    await this.#page.locator('#play').scrollIntoViewIfNeeded();
    await this.#page.evaluate(markPlans);
  }

  async deal() {
    await this.#tap('#play');
    await this.#awaitTurn();
    for (const position of [1, 2]) await this.#tap(`#own .card:nth-child(${position})`);
  }

  /**
   * Waits for the viewer's turn, asks for a hint, draws and swaps. False once the hole is over.
   * @param {boolean} hurries Taps the felt first.
   */
  async playTurn(hurries) {
    if (hurries) await this.#tap('#prompt');
    if (!(await this.#awaitTurn())) return false;
    // Always the same card, so that the viewer never ends the hole.
    for (const selector of ['#hint', '#deck', '#own .card:nth-child(3)']) await this.#tap(selector);
    return true;
  }

  /** Polled on a timer, since waiting for a selector would run in every frame. */
  async #awaitTurn() {
    const waitingFor = () => {
      const root = document.querySelector('golf-table')?.shadowRoot;
      return !root?.querySelector('.gd-flying') && root?.querySelector('#prompt.yours, #scorecard[open]')?.id;
    };
    const found = await this.#page.waitForFunction(waitingFor, undefined, { polling: 500, timeout: 120_000 });
    return (await found.jsonValue()) === 'prompt';
  }

  /** `page.tap` would run its own checks in the page's frames, and they would be measured. @param {string} selector */
  async #tap(selector) {
    const { x, y, width, height } = await this.#page.evaluate((it) => {
      const root = document.querySelector('golf-table')?.shadowRoot ?? document;
      return root.querySelector(it)?.getBoundingClientRect().toJSON();
    }, selector);
    await this.#page.touchscreen.tap(x + width / 2, y + height / 2);
    await sleep(REACTION);
  }
}
