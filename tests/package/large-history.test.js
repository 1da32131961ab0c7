// A history may be of any size, though one game may not.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { importWww } from '../support/www.js';

const { checkHistory } = await importWww('history/file.ts');
const [GAME] = JSON.parse(readFileSync(new URL('../fixtures/saves/history-1.json', import.meta.url), 'utf8')).games;

const gameOf = (megabytes) => new Blob([JSON.stringify({ ...GAME, record: 'x'.repeat(megabytes * 1e6) })]);
const fileOf = (games) =>
  new File(['{"version":1,"games":[', ...games.flatMap((game) => [',', game]).slice(1), ']}'], 'mine.json');

test('a history of over 200 MB is accepted', async () => {
  const steps = [];
  await checkHistory(fileOf(Array(41).fill(gameOf(5))), (done) => steps.push(done));
  assert.equal(steps.at(-1), 1);
});

test('a game of over 20 MB is refused before it has all been read', async () => {
  const steps = [];
  await assert.rejects(
    checkHistory(fileOf([gameOf(30)]), (done) => steps.push(done)),
    /one game takes more than 20 MB/,
  );
  assert.ok(steps.at(-1) < 0.7);
});
