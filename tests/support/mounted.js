/** A page of a user's own, which has `mountTable` and `golf`, the package's other exports, as globals. */

import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/shell.js';

const FOLDER = `${process.env.GOLF_TEST_URL}/golf-director/own-page/`;

export async function openOwnPage(page, body = '<div id="game" style="height:100vh"></div>') {
  const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Own page</title>
    <link rel="icon" href="data:,"><body style="margin:0"><main>${body}</main>`;
  await page.route(`${FOLDER}**`, (route) => {
    const file = new URL(route.request().url()).pathname.split('own-page/')[1];
    return route.fulfill(file ? { path: join(ROOT, 'dist', file) } : { contentType: 'text/html', body: html });
  });
  await page.goto(FOLDER);
  await page.evaluate(async () => {
    Object.assign(window, await import('./table.js'), { golf: await import('./index.js') });
    /** Mounts in `#game`, or in another box, and makes that the table which the tests' player plays at. */
    window.mount = async (options, box = '#game') => {
      window.table = await window.mountTable(document.querySelector(box), options);
      window.golfDirector = window.table;
      return true;
    };
  });
  return page;
}
