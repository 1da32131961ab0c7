/** The playable page's storage and buttons, for the tests of what it keeps. */

import { WWW } from './browser.js';
import { pause } from './player.js';
import { preparedGame } from './prepared.js';

export const stored = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage[key] ?? 'null'), `golf-director.${name}`);

export const notices = (page) => page.locator('.notice span');

/** The rows of one of the page's own tables of scores, as numbers. */
export const gridRows = (page, table) =>
  page.$$eval(`${table} tr:has(td)`, (rows) =>
    rows.map((row) => [...row.querySelectorAll('td')].map((cell) => Number(cell.textContent.replace('−', '-')))),
  );

/** A click that is not taken for the second half of a double press. */
export async function press(page, selector) {
  await pause(page);
  await page.click(selector);
}

export async function toLobby(page) {
  await press(page, '[data-opens=menu]');
  await press(page, '#leave');
}

/** Leaves whatever the tab shows, and opens the page in that prepared game. */
export async function switchTo(page, game) {
  await page.goto(`${WWW}icon.svg`);
  await page.evaluate((text) => localStorage.setItem('golf-director.game', text), preparedGame(game));
  await page.goto(WWW);
  await page.waitForSelector('#own .card');
}

/** As a tab that the browser has frozen: it is told nothing of what the others do. */
export const deaf = (page) =>
  page.addInitScript(() => {
    for (const type of ['storage', 'visibilitychange']) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  });

/** `localStorage` refuses to write that name, until the page calls `makeRoom()`. */
export const refuseToStore = (page, name) =>
  page.evaluate((refused) => {
    const { setItem } = Storage.prototype;
    window.makeRoom = () => void Object.assign(Storage.prototype, { setItem });
    Storage.prototype.setItem = function (key, text) {
      if (key === refused) throw new DOMException('full', 'QuotaExceededError');
      setItem.call(this, key, text);
    };
  }, `golf-director.${name}`);
