/** Runs in the playable page: what a simple player would press next, as a selector. Null while there is nothing. */
export function nextPress() {
  const one = (selector) => document.querySelector(selector);
  const cards = [...document.querySelectorAll('#own .card')];
  const hidden = cards.findIndex((card) => card.ariaLabel.startsWith('face down'));
  const ownHidden = `#own .card:nth-child(${hidden + 1})`;
  const prompt = one('#prompt').textContent;
  if (one('#scorecard[open]')) return one('#scorecard-next').textContent === 'Play again' ? 'end' : '#scorecard-next';
  if (one('#confirm-knock[open]')) return '#knock-confirmed';
  if (one('.gd-flying, .gd-pending')) return null;
  // Under reduced motion nothing flies, though a card that was pressed has yet to turn.
  const isPlaying = window.cardAnimations?.activeAnimations.size > 0;
  if (isPlaying && matchMedia('(prefers-reduced-motion: reduce)').matches) return null;
  if (prompt.includes('turn: ')) return one('#knock').hidden ? '#deck' : '#knock';
  if (/turn up \d|choose|flip a/i.test(prompt)) return ownHidden;
  if (/swap it/i.test(prompt)) return /queen|jack/.test(one('#held').ariaLabel) ? '#discard' : ownHidden;
  return null;
}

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
}

/** Presses until the game ends, or until `press` gives false. */
export async function playOn(page, press) {
  for (let presses = 0; presses < 2000; presses++) {
    const selector = await (await page.waitForFunction(nextPress)).jsonValue();
    if (selector === 'end' || (await press(selector)) === false) return;
  }
  throw new Error('The game did not end.');
}

/** The labels of every card on the table. */
export const cardsOn = (page) =>
  page.$$eval('#table .card[aria-label]', (cards) => cards.map((card) => card.ariaLabel));

/** Clicks through the game, and stops short of pressing `selector`, or at the end. */
export const playUntil = (page, selector) => playOn(page, (next) => next !== selector && page.click(next));

/** Puts settings in place of the defaults, unless the page has saved its own. One CPU keeps a game short. */
export function withSettings(target, changes = {}) {
  const settings = { version: 1, opponents: ['Maya'], holes: 1, speed: 'instant', ...changes };
  return target.addInitScript((text) => {
    if (location.protocol === 'http:') localStorage['golf-director.settings'] ??= text;
  }, JSON.stringify(settings));
}

/** The rows of a table of scores, as numbers. */
export const scoreRows = (page, table) =>
  page.$$eval(`${table} tr:has(td)`, (rows) =>
    rows.map((row) => [...row.querySelectorAll('td')].map((cell) => Number(cell.textContent.replace('−', '-')))),
  );

/** A second press of one place counts only once the time of a double press is over. */
export const pause = (page) => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 350)));
