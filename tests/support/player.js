/** Runs in the playable page: what a simple player would press next, as a selector. Null while there is nothing. */
export function nextPress() {
  const one = (selector) => document.querySelector(selector);
  const cards = [...document.querySelectorAll('#own .card')];
  const hidden = cards.findIndex((card) => card.ariaLabel.startsWith('face down') && !card.ariaPressed);
  const ownHidden = `#own .card:nth-child(${hidden + 1})`;
  const prompt = one('#prompt').textContent;
  if (one('#scorecard[open]')) return one('#scorecard-next').textContent === 'Play again' ? 'end' : '#scorecard-next';
  if (one('#confirm-knock[open]')) return '#knock-confirmed';
  if (one('.gd-flying, .gd-pending')) return null;
  if (/^(Turn up|Choose|Flip)/.test(prompt)) return ownHidden;
  if (prompt.startsWith('Your')) return one('#knock').hidden ? '#deck' : '#knock';
  if (prompt.startsWith('Swap')) return /queen|jack/.test(one('#held').ariaLabel) ? '#discard' : ownHidden;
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
  await page.click('summary');
  for (const value of [...opponents, ...rules]) await page.check(`[value=${value}]`);
  if (flipMode) await page.selectOption('[name=flipMode]', flipMode);
  await page.click('#play');
}

/** Presses until the game ends, or until `press` gives false. */
export async function playOn(page, press) {
  for (let presses = 0; presses < 2000; presses++) {
    const selector = await (await page.waitForFunction(nextPress)).jsonValue();
    if (selector === 'end' || (await press(selector)) === false) return;
  }
  throw new Error('The game did not end.');
}
