// A link survives being sent.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { anyScores, anyTerms, anyText, importWww } from '../support/www.js';

const { challengeLink, choices, cpu, makeName, matchIn, person, seedOf } = await importWww(
  'share/links.ts',
  ...['choices', 'names', 'seeds', 'terms'].map((name) => `match/${name}.ts`),
);

globalThis.location = new URL('https://a-club-with-a-long-name.example/games/six-card-golf/index.html');

const TERMS = {
  seed: 4_000_000_007,
  seats: [cpu('Sage'), person('You'), cpu('Sofia')],
  strength: 'expert',
  holes: 2,
  decks: 3,
  openingFlips: 1,
  flipMode: 'endgame',
  houseRules: ['knock_early', 'tied_shame'],
};
const MATCH = { terms: TERMS, occasion: { kind: 'challenge', from: 'Zoë', scores: [-4, 31] } };
const VERSION_1 = Buffer.from(JSON.stringify({ version: 1, terms: TERMS, from: 'Zoë', scores: [-4, 31] }));
const VERSION_2 = 'Au5rKAcCAwECgAIC__wAHwMAWgBvAOsDCAAB';

const follow = (link) => matchIn(new URL(link).hash);
const challenges = (holes) =>
  anyTerms(fc.constant(['You']), holes).chain((terms) =>
    fc.tuple(fc.constant(terms), anyText.map(makeName), anyScores(terms.holes)),
  );

test('any challenge comes back as it was sent, and its link ends in a letter or a digit', () => {
  const holds = ([terms, sender, scores]) => {
    const link = challengeLink(terms, sender, scores);
    const opened = follow(link);
    assert.match(link, /[a-z\d]$/i);
    assert.deepEqual([opened.terms, opened.occasion.scores], [terms, scores]);
    if (sender.length <= 20) assert.equal(opened.occasion.from, sender);
    else assert.ok(sender.startsWith(opened.occasion.from));
  };
  fc.assert(fc.property(challenges(), holds), { numRuns: 300 });
});

test('a link for nine holes has at most 200 characters, whatever its sender and the rules of version 2', () => {
  const sixteen = choices().houseRules.slice(0, 16);
  const holds = ([terms, ...rest]) => {
    const houseRules = terms.houseRules.filter((rule) => sixteen.some(({ key }) => key === rule));
    assert.ok(challengeLink({ ...terms, houseRules }, ...rest).length <= 200);
  };
  fc.assert(fc.property(challenges(fc.constant(9)), holds), { numRuns: 300 });
});

test('version 2 is written as it always was, and without the name of the seat', () => {
  const terms = { ...TERMS, seats: TERMS.seats.with(1, person('Ann')) };
  assert.equal(new URL(challengeLink(terms, 'Zoë', [-4, 31])).hash, `#challenge=${VERSION_2}`);
});

test('a rule after the sixteenth is sent too, and a version that lacks it says so', () => {
  const terms = { ...TERMS, houseRules: ['knock_early', 'mulligan'] };
  choices().houseRules.push({ key: 'mulligan' });
  const link = challengeLink(terms, 'Zoë', [-4, 31]);
  const opened = follow(link);
  choices().houseRules.pop();
  assert.deepEqual(opened.terms, terms);
  assert.throws(() => follow(link), /from a newer version/);
});

test('a broken link says what is wrong with it', () => {
  const changed = (changes) =>
    Buffer.from(JSON.stringify({ ...JSON.parse(VERSION_1), ...changes })).toString('base64url');
  for (const [code, cause] of [
    [changed({}).slice(0, -12), 'damaged or cut short'],
    ['%%%', 'damaged or cut short'],
    ['A'.repeat(5000), 'far too long'],
    [changed({ version: 2 }), 'from a newer version'],
    [changed({ terms: { ...TERMS, holes: 99 } }), 'damaged (terms.holes)'],
    [changed({ scores: [1] }), 'damaged (scores)'],
    [changed({ from: 'x'.repeat(21) }), 'damaged (from)'],
  ]) {
    const message = `This link cannot be opened: it is ${cause}. Ask for it to be sent again, whole.`;
    assert.throws(() => matchIn(`#challenge=${code}`), { message });
  }
  assert.throws(() => matchIn('#daily=2031-02-30'), /no such date/);
});

test('a seed too large for 32 bits does not wrap round to a small one', () => {
  assert.equal(seedOf('4294967295'), 4294967295);
  assert.notEqual(seedOf('4294967303'), 7);
});

test('both versions, and a daily deal, open as messages leave them', () => {
  const daily = matchIn('#daily=2021-05-17');
  assert.deepEqual(daily.occasion, { kind: 'daily', date: '2021-05-17' });
  for (const [key, value, match] of [
    ['challenge', VERSION_1.toString('base64url'), MATCH],
    ['challenge', VERSION_2, MATCH],
    ['daily', '2021-05-17', daily],
  ]) {
    for (const equals of ['=', '%3D', '%3d']) {
      for (const tail of ['', '.', ').', ']', '>', '!', '_', '”', '。', '%3D', '==', '?fbclid=x', '&utm=y', '%20Go']) {
        assert.deepEqual(follow(`${location}#${key}${equals}${value}${tail}`), match, `${key}${equals}…${tail}`);
      }
    }
  }
});

test('a link that is cut short anywhere is refused, and a later version is called so', () => {
  for (let length = 0; length < VERSION_2.length; length++) {
    assert.throws(() => matchIn(`#challenge=${VERSION_2.slice(0, length)}`), /it is damaged or cut short/);
  }
  assert.throws(() => matchIn(`#challenge=BA${VERSION_2.slice(2)}`), /from a newer version/);
  assert.throws(() => matchIn(`#challenge=${VERSION_2.slice(0, -1)}z`), /damaged \(terms\.seats\.2\)/);
});

test("a daily deal cannot be played before its day, by the player's own date", (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: new Date(2031, 4, 17, 23, 59) });
  assert.equal(matchIn('#daily=2031-05-17').occasion.date, '2031-05-17');
  assert.throws(() => matchIn('#daily=2031-05-18'), /18 May 2031 is not out yet/);
  assert.throws(() => matchIn('#daily=-000001-01'), /no such date/);
});
