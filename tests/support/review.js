import { Director, init } from 'golf-director';
import { until } from './clock.js';
import { openClient } from './offline.js';
import { nextPress, pause } from './player.js';

/** The client's page, with these attributes on the drop-in's tag, and a socket that notes what is sent. */
export async function openSilentClient(page, attributes) {
  await openClient(page, attributes);
  await page.evaluate(() => {
    window.sent = [];
    window.game.ws = { readyState: WebSocket.OPEN, send: (text) => window.sent.push(JSON.parse(text)), close() {} };
  });
  return page;
}

/** Opens the review as any page would, through the package's export. */
export async function openReview(page, record, options) {
  await page.evaluate(
    async ([record, options]) => {
      const golf = await import('/golf-director/index.js');
      await golf.openReview(record, { anime: window.anime, ...options });
    },
    [record, options],
  );
  if (record) await page.waitForSelector('.gd-review .summary');
  return page;
}

export const inReview = (page, selector) => page.locator(`.gd-review ${selector}`);

export const positionIn = async (page) => Number(await inReview(page, '[type=range]').inputValue());

/** Runs in the page. The game's record, once it ends with a draw. */
function recordOfDraw() {
  const record = window.golfDirector?.stage.record() ?? JSON.parse(localStorage['golf-director.game']).page.record;
  return record.entries.at(-1).action?.type === 'draw' && record;
}

/** Puts the drawn card in the worst place, so that the review has a fault to show whatever the cards are. */
export async function blunder(page) {
  await pause(page);
  await until(page, nextPress);
  await init();
  const director = new Director({ record: await until(page, recordOfDraw) });
  const { action } = director.advise().alternatives.findLast(({ action }) => action.type === 'swap');
  director.free();
  await page.keyboard.press(`${action.position + 1}`);
}
