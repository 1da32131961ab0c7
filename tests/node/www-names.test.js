// The names of people on the playable page.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { loadWords } from 'golf-director';
import * as v from 'valibot';
import { anyText, importWww } from '../support/www.js';

const { cpu, joined, makeName, Name, ownName, person, renamed, STANDARD, setupSchema, shownName, withPerson } =
  await importWww('match/names.ts', 'lobby/seating.ts', 'match/terms.ts');

const BENGALI = '\u09df'.repeat(20);
const opened = (...names) =>
  v.parse(setupSchema(), { ...STANDARD, seats: [...names.map(person), cpu('Maya')] }).seats.map(({ name }) => name);

test('a name that was made is accepted unchanged, and holds no control character', () => {
  const holds = (text) => {
    const name = makeName(text);
    assert.equal(v.parse(Name, name), name);
    assert.doesNotMatch(name, /[\p{Bidi_Control}\p{Control}\p{Surrogate}]/u);
  };
  fc.assert(fc.property(anyText, holds), { numRuns: 1000 });
});

test('whatever is typed into the lobby, twice over, gives settings that open as they were', () => {
  const holds = (text) => {
    const seats = renamed(renamed([person('Ada'), person('Bo')], 0, text), 1, text);
    assert.deepEqual(v.parse(setupSchema(), { ...STANDARD, seats }).seats, seats);
  };
  fc.assert(fc.property(anyText, holds), { numRuns: 500 });
});

test('twenty letters are kept in any script, and a longer name ends between two characters', () => {
  assert.equal(makeName(BENGALI), '\u09af\u09bc'.repeat(20));
  assert.equal(makeName(' Zoe\u0308\n'), 'Zoë');
  assert.equal(makeName('\u202eAnn\u2069'), 'Ann');
  assert.equal(makeName('\u200b\u200d'), '');
  assert.equal(makeName('می\u200cنا'), 'می\u200cنا');
  assert.equal(makeName('x'.repeat(21)), 'x'.repeat(20));
  assert.equal(makeName(`${'x'.repeat(19)}🇳🇿`), 'x'.repeat(19));
});

test('any names that a release stored still open', () => {
  assert.deepEqual(opened(BENGALI), [BENGALI.normalize(), 'Maya']);
  assert.deepEqual(opened('Zoë', 'Zoe\u0308', '\u202e'), ['Zoë', 'Zoë 2', 'Player 1', 'Maya']);
  const typed = anyText.map((text) => text.slice(0, 20).trim()).filter(Boolean);
  const holds = (names) => assert.equal(new Set(opened(...names)).size, names.length + 1);
  fc.assert(fc.property(fc.uniqueArray(typed, { minLength: 1, maxLength: 5 }), holds));
});

test("a game for one is the first typed name's", () => {
  assert.equal(ownName([cpu('Maya'), person('Ann'), person('Bo')]), 'Ann');
  assert.equal(ownName([person('Player 1'), person('Bo')]), 'Bo');
  assert.equal(ownName([person('Player 1'), person('Player 2')]), 'You');
});

test('nobody loses their seat at a full table', () => {
  const seats = [person('Ann'), ...['Maya', 'Priya', 'Marcus', 'Kenji', 'Sage'].map(cpu)];
  assert.deepEqual([withPerson(seats), joined(seats, cpu('Diego'))], [seats, seats]);
});

test('a translated name is shown, but never stored, and one that a release stored is read as it was meant', async (t) => {
  t.after(() => loadWords({}));
  await loadWords({ '@@locale': 'de', 'www.name.you': 'Du', 'www.name.player': 'Spieler' });
  const names = withPerson([person('You')]).map(({ name }) => name);
  assert.deepEqual(names, ['Player 1', 'Player 2']);
  assert.deepEqual(['You', ...names].map(shownName), ['Du', 'Spieler 1', 'Spieler 2']);
  assert.deepEqual(renamed(names.map(person), 1, 'Spieler 2'), names.map(person));
  assert.deepEqual(opened('Du'), ['You', 'Maya']);
  assert.deepEqual(opened('Du', 'Spieler 2'), ['Du', 'Player 2', 'Maya']);
});
