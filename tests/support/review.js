import { openClient } from './offline.js';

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
