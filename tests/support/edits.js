import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLIENT, clientFolder } from './browser.js';

/** Serves one of the stand-in client's files with an edit, as its maintainer might make. */
export const edited = (file, from, to) => (page) => {
  const text = readFileSync(join(clientFolder, file), 'utf8');
  const body = text.replaceAll(from, to);
  if (body === text) throw new Error(`${file} does not hold ${from}`);
  const contentType = file.endsWith('.css') ? 'text/css' : 'text/javascript';
  return page.route(`${CLIENT}${file}`, (route) => route.fulfill({ body, contentType }));
};

/** Adds a line at the top of a method. */
export const withLine = (file, method, line) =>
  edited(file, new RegExp(`^ +(async )?${method}\\(.*\\) \\{$`, 'gm'), `$&\n${line}`);

export const all =
  (...steps) =>
  (page) =>
    Promise.all(steps.map((step) => step(page)));
