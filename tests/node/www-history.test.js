// What the playable page exports it imports, and what it counts it counts once.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { anyScores, anyTerms, anyText, importWww } from '../support/www.js';

const www = await importWww(
  'history/file.ts',
  'history/statistics.ts',
  ...['daily', 'names', 'terms', 'tries'].map((name) => `match/${name}.ts`),
);
const { addHistory, checkHistory, dailyDeal, makeName, playedBy, showingsByName, triesIn, withMadeNames } = www;

const fixture = (name) => readFileSync(new URL(`../fixtures/saves/${name}`, import.meta.url), 'utf8');
const SAMPLE = fixture('history-1.json');
const [GAME] = JSON.parse(SAMPLE).games;
const ignore = () => {};

function exported(games, progress = ignore) {
  const results = games.map(({ record, ...result }) => result);
  return www.writeHistory(results, async (id) => games.find((game) => game.id === id).record, progress);
}

async function imported(content, progress = ignore) {
  const [file, games] = [new File([content], 'mine.json'), []];
  await checkHistory(file, progress);
  await addHistory(file, { add: async (batch) => games.push(...batch) && batch.length }, ignore);
  return games;
}

const plain = (fields) => fc.record(fields, { noNullPrototype: true });
const anyDate = fc
  .date({ min: new Date(0), max: new Date('9999-12-31'), noInvalidDate: true })
  .map((it) => it.toJSON());
const anyNames = fc
  .array(anyText, { minLength: 1, maxLength: 5 })
  .map((names) => withMadeNames(names.map((name) => ({ name, isCpu: false }))).map(({ name }) => name));

const anyGame = anyTerms(anyNames).chain((terms) => {
  const outcome = plain({
    id: fc.string(),
    scores: anyScores(terms.holes),
    isWinner: fc.boolean(),
    pointsLost: fc.option(fc.double({ min: 0, max: 1e6, noNaN: true })),
  });
  return plain({
    id: fc.stringMatching(/^[a-z0-9]{3,21}$/),
    finishedAt: anyDate,
    terms: fc.constant(terms),
    occasion: fc.oneof(
      plain({ kind: fc.constantFrom('game', 'lesson') }),
      plain({ kind: fc.constant('daily'), date: anyDate.map((date) => date.slice(0, 10)) }),
      plain({ kind: fc.constant('challenge'), from: anyText.map(makeName), scores: anyScores(terms.holes) }),
    ),
    outcomes: fc.tuple(...terms.seats.map(() => outcome)),
    record: fc.jsonValue({ stringUnit: 'binary' }).map((value) => JSON.parse(JSON.stringify(value))),
  });
});

test('any games that the page can store come back whole from their export', async () => {
  const holds = async (games) => assert.deepEqual(await imported(await exported(games)), games);
  await fc.assert(fc.asyncProperty(fc.uniqueArray(anyGame, { selector: ({ id }) => id }), holds), { numRuns: 60 });
});

test('a long history is written and read in steps, each of which is reported', async () => {
  const games = Array.from({ length: 301 }, (_, number) => ({ ...GAME, id: `${number}` }));
  const [written, read] = [[], []];
  const file = await exported(games, (done) => written.push(done));
  assert.deepEqual(await imported(file, (done) => read.push(done)), games);
  for (const steps of [written, read]) {
    assert.ok(steps.length > 4 && steps.every((done, step) => done > (steps[step - 1] ?? 0)));
    assert.equal(steps.at(-1), 1);
  }
});

test('a file opens as editors save it, with a letter across any two pieces', async () => {
  const game = { ...GAME, record: '😀é'.repeat(100_000) };
  const text = JSON.stringify({ games: [game], version: 1 }, null, '\t').replaceAll('\n', '\r\n');
  assert.deepEqual(await imported(`\ufeff${text}\r\n\r\n`), [game]);
});

test('a file that is not a history in UTF-8 is refused, with its cause', async () => {
  const withSecond = (changes) => JSON.stringify({ version: 1, games: [GAME, { ...GAME, ...changes }] });
  const withZoë = SAMPLE.replaceAll('"You"', '"Zoë"');
  for (const [content, cause] of [
    [Buffer.from(withZoë, 'latin1'), /not UTF-8 text\. Save it again as UTF-8/],
    [Buffer.from(`\ufeff${withZoë}`, 'utf16le'), /not UTF-8 text/],
    [fixture('record-1.json'), /the record of one game\. Open it with “Review a game from a file”/],
    ['', /it is empty/],
    ['{"version":1}', /damaged \(games\)/],
    ['[]', /damaged \(no format version\)/],
    ['{"version":2}', /from a newer version/],
    [withSecond({ finishedAt: 'today' }), /damaged \(games\.1\.finishedAt\)/],
    [withSecond({ outcomes: [] }), /damaged \(games\.1\)/],
    [SAMPLE + SAMPLE, /damaged or cut short/],
    [SAMPLE.trimEnd().slice(0, -1), /damaged or cut short/],
  ]) {
    await assert.rejects(imported(content), cause);
  }
});

/** The games that count for each person, by their places in `matches`. */
function counted(matches, lobby = ['You']) {
  const results = matches.map((match, total) => {
    const outcomes = match.terms.seats.map(() => ({ scores: [total, 0, 0], isWinner: false, pointsLost: null }));
    return { ...match, id: `${total}`, outcomes };
  });
  const byName = showingsByName(triesIn(results, lobby.map(www.person)));
  return Object.fromEntries([...byName].map(([name, showings]) => [name, showings.map(({ total }) => total)]));
}
const daily = (name, day = 17) => playedBy(name, dailyDeal(`2021-05-${day}`));

test('only the first try at a deal counts, for each person, though it was given up', () => {
  const as = (kind) => ({ ...daily('Ann'), occasion: { kind } });
  assert.deepEqual(counted([daily('Ann'), daily('Ann'), daily('Bo'), daily('Ann', 18)]), { Ann: [0, 3], Bo: [2] });
  assert.deepEqual(counted([as('game'), as('challenge'), as('lesson'), as('game')]), { Ann: [0, 3] });
  assert.deepEqual(counted([{ ...daily('Ann'), givenUp: 1 }]), { Ann: [] });
});

test('games played as "You" go to whoever then gave their name, and to nobody after them', () => {
  assert.deepEqual(counted([daily('You')], ['Ann']), { Ann: [0] });
  assert.deepEqual(counted([daily('You'), daily('Ann'), daily('Bo')], ['Bo']), { Ann: [0], Bo: [2] });
  assert.deepEqual(counted([daily('You'), daily('Ann')]), { You: [0], Ann: [1] });
  assert.deepEqual(counted([daily('You')], ['Player 1', 'Bo']), { You: [0] }, 'Bo is a guest');
});

test('a name is imported the same with its accents as separate characters', async () => {
  const name = 'Zoé Éléonore Bérard';
  const [{ terms }] = await imported(SAMPLE.replaceAll('"You"', `"${name.normalize('NFD')}"`));
  assert.equal(terms.seats[0].name, name);
});

test('a time in another zone is imported as UTC, so that the games keep their order', async () => {
  const games = [{ ...GAME, finishedAt: '2031-05-17T01:00:00+05:30' }];
  const [{ finishedAt }] = await imported(JSON.stringify({ version: 1, games }));
  assert.equal(finishedAt, '2031-05-16T19:30:00.000Z');
});
