/** The playable page's history, as its player reaches it. */

import { readFileSync } from 'node:fs';
import { pause } from './player.js';

export const SAMPLE = readFileSync(new URL('../fixtures/saves/history-1.json', import.meta.url), 'utf8');

export async function showHistory(page) {
  await pause(page);
  await page.click('#show-history');
  await page.waitForSelector('#history[open]');
}

export const fileOf = (content) => ({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(content) });

/** The history's file, as Export gives it. */
export async function exported(page) {
  await pause(page);
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#history-export')]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

export const rows = (page) => page.locator('#history-games > li');
