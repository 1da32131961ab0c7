/** The client, on the offline table. */

import { CSP } from '../../scripts/lib/serve.js';
import { CLIENT, clientHtml } from './browser.js';

/** Serves the client with these attributes on the drop-in's tag. */
export const withTag = (attributes) => (page) =>
  page.route(`${CLIENT}*`, (route) =>
    route.request().resourceType() === 'document'
      ? route.fulfill({
          body: clientHtml().replace(/(?=src="golf-director\/)/, `${attributes} `),
          contentType: 'text/html',
          headers: { 'Content-Security-Policy': CSP },
        })
      : route.fallback(),
  );

export async function openClient(page, attributes = '') {
  if (attributes) await withTag(attributes)(page);
  await page.goto(CLIENT);
  await page.waitForSelector('html[data-golf-director="ready"]', { state: 'attached' });
}

export function startInClient(page, seed, options = {}, cpus = 1) {
  return page.evaluate(
    async ([seed, options, cpus]) => {
      const { init, Table, TableSocket } = await import('./golf-director/index.js');
      await init();
      window.table = new Table({ seed });
      const connection = {
        table: window.table,
        pace: () => ({ speed: 'instant' }),
        ready: () => window.golfDirector.stage.idle(),
      };
      window.WebSocket = class extends TableSocket {
        constructor() {
          super(connection);
        }
      };
      window.game.ws = null;
      window.game.createRoom();
      while (!window.game.playerId) await new Promise((resolve) => setTimeout(resolve));
      for (const message of [...Array(cpus).fill({ type: 'add_cpu' }), { type: 'start_game', ...options }])
        window.game.send(message);
    },
    [seed, options, cpus],
  );
}
