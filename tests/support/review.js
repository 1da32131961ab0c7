import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CSP } from '../../scripts/lib/serve.js';
import { CLIENT, clientFolder, newPage } from './browser.js';

/** The client's page, with these attributes on the drop-in's tag, and a socket that notes what is sent. */
export async function clientPage(t, attributes, options) {
  const page = await newPage(t, options);
  const body = readFileSync(join(clientFolder, 'index.html'), 'utf8').replace('type="module"', `$& ${attributes}`);
  const headers = { 'Content-Security-Policy': CSP };
  await page.route(CLIENT, (route) => route.fulfill({ body, contentType: 'text/html', headers }));
  await page.goto(CLIENT);
  await page.waitForSelector('html[data-golf-director="ready"]', { state: 'attached' });
  await page.evaluate(() => {
    window.sent = [];
    window.game.ws = { readyState: WebSocket.OPEN, send: (text) => window.sent.push(JSON.parse(text)), close() {} };
  });
  return page;
}

/** Opens the review as any page would, through the package's export. */
export async function reviewPage(t, record, { device, ...options } = {}) {
  const page = await clientPage(t, '', device);
  await page.evaluate(
    async ([record, options]) => {
      const { openReview } = await import('/golf-director/index.js');
      await openReview(record, { anime: window.anime, ...options });
    },
    [record, options],
  );
  if (record) await page.waitForSelector('.gd-review .summary');
  return page;
}

export const inReview = (page, selector) => page.locator(`.gd-review ${selector}`);

export const positionIn = async (page) => Number(await inReview(page, '[type=range]').inputValue());
