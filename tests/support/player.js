/** The tests' automatic player, for both hosts. */

import { elapse, until } from './clock.js';

/** Runs in the page: what a simple player would press next, as a selector, or 'end'. Null while there is nothing. */
export function nextPress() {
  const one = window.$one;
  // The pseudo-language is English with a mark under each letter.
  const plain = (text) => text?.replaceAll('\u0331', '') ?? '';
  if (one('#scoresheet-modal')) return 'end';
  if (one('#scorecard[open]'))
    return plain(one('#scorecard-next').textContent) === 'Play again' ? 'end' : '#scorecard-next';
  if (one('#confirm-knock[open]')) return '#knock-confirmed';
  if (one('.gd-flying, .gd-pending') || window.golfDirector?.stage?.isIdle === false) return null;

  const [own, prompt, held, discard] = !one('golf-table')
    ? ['#player-cards > .card', '#status-message', '#held-card-floating', '#discard-btn']
    : ['#own .card', '#prompt', '#held', '#discard'];
  const hidden = window.$all(own).findIndex((card) => plain(card.ariaLabel).startsWith('face down'));
  const ownHidden = `${own}:nth-child(${hidden + 1})`;
  const words = plain(one(prompt)?.textContent);
  if (words.includes('turn: ')) return one('#knock:not([hidden])') ? '#knock' : '#deck';
  if (/turn up \d|choose|flip a/i.test(words)) return ownHidden;
  if (/swap it/i.test(words)) return /queen|jack/.test(plain(one(held).ariaLabel)) ? discard : ownHidden;
  return null;
}

/** A second press of one place counts only once the time of a double press is over. */
export const pause = (page) => elapse(page, 550);

export async function startGame(
  page,
  url,
  { holes = 2, speed = 'instant', opponents = [], rules = [], flipMode } = {},
) {
  await page.goto(url);
  await page.selectOption('#lobby [name=holes]', `${holes}`);
  await page.selectOption('#lobby [name=speed]', speed);
  await page.click('#lobby summary');
  for (const value of [...opponents, ...rules]) await page.check(`[value=${value}]`);
  if (flipMode) await page.selectOption('[name=flipMode]', flipMode);
  await page.click('#play');
  if (await page.isVisible('#question')) await page.click('#question-yes');
  await page.waitForSelector('#own .card');
}

/** The saved game, once there is one. A new game is first saved a frame after its table appears. */
export const savedGame = async (page) =>
  (await page.waitForFunction(() => JSON.parse(localStorage['golf-director.game'] ?? 'null'))).jsonValue();

/** Presses until the game ends, or until `press` gives false. In the client, it ends with the hole. Counts the presses. */
export async function playOn(page, press = (selector) => click(page, selector)) {
  for (let presses = 0; presses < 2000; presses++) {
    await pause(page);
    const selector = await until(page, nextPress);
    if (selector === 'end' || (await press(selector)) === false) return presses;
  }
  throw new Error('The game did not end.');
}

/** Runs in the page. A point low on the element, clear of the held card, which the client floats over the piles. */
function pointOn(selector) {
  const element = window.$one(selector);
  element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height * 0.8];
}

/** A real click, which does not wait for frames to show that the element is still. The player has waited already. */
export async function click(page, selector, options) {
  await page.mouse.click(...(await page.evaluate(pointOn, selector)), options);
}

/** Drags a finger from one element to another. The page must have touch. */
export async function drag(page, from, to) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [[left, top], [x, y]] = [await page.evaluate(pointOn, from), await page.evaluate(pointOn, to)];
  await touch('touchStart', { x: left, y: top });
  // The first step only begins the drag.
  for (const short of [5, 0]) {
    await touch('touchMove', { x, y: y - short });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await touch('touchEnd');
}

/** The labels of every card on the table. */
export const cardsOn = (page) =>
  page.$$eval('#table .card[aria-label]', (cards) => cards.map((card) => card.ariaLabel));

/** Clicks through the game, and stops short of pressing `selector`, or at the end. */
export const playUntil = (page, selector) => playOn(page, (next) => next !== selector && click(page, next));

/** `selector`, or a face-down card in place of a discard. So each turn shows a card, whatever the CPUs leave in the deck. */
export const keepingAll = (selector) => (selector === '#discard' ? '#own [aria-label^="face down"]' : selector);

/** Puts settings in place of the defaults, unless the page has saved its own. One CPU keeps a game short. */
export function withSettings(target, changes = {}) {
  const settings = { version: 1, opponents: ['Maya'], holes: 1, speed: 'instant', ...changes };
  return target.addInitScript((text) => {
    if (location.protocol === 'http:') localStorage['golf-director.settings'] ??= text;
  }, JSON.stringify(settings));
}

/** The scoresheet's figures: a list for each hole and a last one for the totals, each in the order of the seats. */
export async function scoreRows(page) {
  const players = await page.$$eval('#scorecard .scores tbody tr', (rows) =>
    rows.map((row) => [...row.querySelectorAll('td')].map((cell) => Number(cell.textContent.replace('−', '-')))),
  );
  // The sheet has the last hole, the total, and then the earlier holes, the newest first.
  const inOrder = players.map(([last, total, ...earlier]) => [...earlier.reverse(), last, total ?? []].flat());
  return inOrder[0].map((_, row) => inOrder.map((scores) => scores[row]));
}
