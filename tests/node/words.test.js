// The catalogue, and a page's own words.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, mock, test } from 'node:test';
import * as golf from 'golf-director';
import { autoplay } from '../../scripts/lib/autoplay.js';
import { readCatalogue } from '../../scripts/lib/catalogue.js';
import { filesIn, ROOT } from '../../scripts/lib/shell.js';
import { englishIn, PSEUDO } from '../support/words.js';

const { catalogue, Director, loadWords, recap, review } = golf;
await golf.init();
const warn = mock.method(console, 'warn', () => undefined);
beforeEach(() => loadWords({}).then(() => warn.mock.resetCalls()));

const RULES = Object.fromEntries(catalogue().houseRules.map(({ key }) => [key, true]));
const GAMES = [{ seed: 1 }, { seed: 2, flip_mode: 'always', ...RULES }, { seed: 3, flip_mode: 'endgame' }].map((game) =>
  autoplay(golf, { rounds: 1, cpus: 2, ...game }),
);
const SPOKEN =
  /^(name|summary|style|title|bestTitle|reason|comparison|text|label|prompt|handName|deck|pile|held|note)$/;
const anywhere = () => ({ left: 0, top: 0, width: 50, height: 70 });

/** All that the API says of those games, except the name of the person who played them. */
function sentences(games = GAMES) {
  const said = [catalogue()];
  for (const messages of games) {
    const director = new Director({ seed: 1 });
    for (const message of messages) {
      said.push(director.receive(message), director.advise());
      for (let step = director.next(anywhere); step; step = director.next(anywhere)) said.push(step);
    }
    said.push(recap(director.record()), review(director.record()));
    director.free();
  }
  const found = [];
  JSON.stringify(said, (key, value) => {
    // A CPU's eye is on the `pile` or the `deck`, which are not words.
    if (key === 'thinking') return undefined;
    if (SPOKEN.test(key) && typeof value === 'string') found.push(value);
    return value;
  });
  return found.map((text) => text.replaceAll(said.at(-1).name, ''));
}

const fileOf = (...parts) => `data:;base64,${Buffer.concat(parts.map((part) => Buffer.from(part))).toString('base64')}`;
const styles = () =>
  catalogue()
    .personalities.slice(0, 2)
    .map(({ style }) => style);

test('the English that Rust fills in is what the ICU library makes of the same messages', async () => {
  const english = sentences();
  assert.ok(new Set(english).size > 200, `${new Set(english).size}`);
  assert.deepEqual((await loadWords(readCatalogue())).problems, []);
  assert.deepEqual(sentences(), english);
});

test('in a pseudo-language, the API says nothing in English', async () => {
  assert.deepEqual(await loadWords(PSEUDO), { locale: 'el', problems: [] });
  assert.deepEqual([...new Set(sentences().flatMap(englishIn))], []);
});

test("plural forms follow the file's locale", async () => {
  const deck = '{cards, plural, one {# karta} few {# karty} many {# kart} other {# karty}}';
  await loadWords({ '@@locale': 'pl', 'label.deck': deck });
  const said = new Set(sentences(GAMES.slice(0, 1)));
  assert.deepEqual(
    ['33 karty', '32 karty', '31 kart', '30 kart'].filter((text) => !said.has(text)),
    [],
  );
});

for (const [key, message, cause] of [
  ['style.mya', 'Schnell', /no such key/],
  ['__proto__', 'Schnell', /no such key/],
  ['style.maya', 7, /not a string/],
  ['style.maya', 'Schnell {', /not ICU MessageFormat \(.* at character 9\)/],
  ['style.maya', '{name}', /has no \{name\}. It has no placeholders/],
  ['label.deck', '{cards, plural, other {{karten}}}', /has no \{karten\}. It has \{cards\}/],
  ['label.deck', '{cards, plural, eins {a} other {b}}', /"eins" is not a plural form/],
  ['label.deck', '{cards, date}', /not a date/],
  ['label.pile', '{card, plural, other {#}}', /\{card\} is not a number/],
  ['label.hand', '{you, select, ja {a} other {b}}', /either yes or no/],
  ['@@locale', 'in German', /not a language tag/],
]) {
  test(`${key}: ${message} costs only itself, and is named`, async () => {
    const { problems } = await loadWords({ [key]: message, 'style.sofia': 'Geduldig', '@style.sofia': { note: '' } });
    assert.equal(problems.length, 1);
    assert.ok(problems[0].startsWith(`"${key}" is ignored`), problems[0]);
    assert.match(warn.mock.calls[0].arguments[0], cause);
    assert.deepEqual(styles(), ['Geduldig', 'Closes fast']);
  });
}

test('a file reads the same with a BOM and with CRLF', async () => {
  const text = '{\r\n"style.sofia": "Zäh"\r\n}';
  for (const file of [fileOf(text), fileOf('\ufeff', text)]) {
    await loadWords({});
    assert.deepEqual((await loadWords(file)).problems, []);
    assert.equal(styles()[0], 'Zäh');
  }
});

for (const [shape, file, locale = 'en'] of [
  ['an empty message', { 'style.sofia': 'Zäh', 'style.maya': '', '@@locale': '' }],
  ['a null message', { 'style.sofia': 'Zäh', 'style.maya': null }],
  ['nested objects', { style: { sofia: 'Zäh', '@sofia': { description: 'A CPU' }, maya: '' }, page: { review: {} } }],
  ['notes beside a message', { 'style.sofia': { message: 'Zäh', description: 'A CPU' }, 'style.maya': { string: '' } }],
  ["FormatJS's shape", { style: { sofia: { defaultMessage: 'Zäh' } }, $schema: 'words.schema.json' }],
  ['a locale with an underscore', { '@@locale': 'de_AT', 'style.sofia': 'Zäh' }, 'de-AT'],
  ['everything under its language', { de: { style: { sofia: 'Zäh' } } }, 'de'],
]) {
  test(`a file with ${shape} reads as a clean one`, async () => {
    assert.deepEqual(await loadWords(file), { locale, problems: [] });
    assert.deepEqual(styles(), ['Zäh', 'Closes fast']);
  });
}

test('the whole catalogue reads the same when it is nested', async () => {
  const nested = {};
  for (const [key, text] of Object.entries(PSEUDO)) {
    const [group, ...rest] = key.split('.');
    nested[group] = rest.length > 0 ? { ...nested[group], [rest.join('.')]: text } : text;
  }
  assert.deepEqual(await loadWords(nested), { locale: 'el', problems: [] });
  assert.deepEqual(sentences(GAMES.slice(0, 1)).flatMap(englishIn), []);
});

for (const [message, said] of [
  ["C'est le tas d'{cards}", "C'est le tas d'30"],
  ["d'{cards} et l'autre", "d'30 et l'autre"],
  ["C''est d''{cards}", "C'est d'30"],
  ["'{cards}'", "'30'"],
  ["{cards, plural, one {l'} other {d'}}as {cards}", "d'as 30"],
  ["{cards, plural, other {jusqu'#}}", "jusqu'30"],
  ["'{'{cards}'}' '{tas}'", '{30} {tas}'],
]) {
  test(`apostrophes hide nothing in ${message}`, async () => {
    assert.deepEqual((await loadWords({ 'label.deck': message })).problems, []);
    assert.ok(sentences(GAMES.slice(0, 1)).includes(said));
  });
}

test('a file that cannot be used leaves the English, and says why', async () => {
  for (const [file, cause] of [
    [fileOf('{"style.sofia": "Zä'), /it is not JSON/],
    [fileOf(Buffer.from('{"style.sofia": "Zäh"}', 'latin1')), /Save it as UTF-8/],
    [fileOf(Buffer.from('\ufeff{}', 'utf16le')), /Save it as UTF-8/],
    [fileOf('[]'), /not an object of messages/],
    [fileOf(`{"style.sofia": "${'a'.repeat(1e6)}"}`), /larger than 1 MB/],
    ['nowhere.json', /could not be fetched/],
    [null, /not an object of messages/],
  ]) {
    assert.match((await loadWords(file)).problems.join(), cause);
    assert.equal(styles()[0], 'Patient');
  }
});

// The compiler checks Rust's groups: a message that the full wasm does not use is dead code.
test('every key of the TypeScript is used', () => {
  const functionName = (key) => key.replace(/^\w+\./, '').replace(/\.(.)/g, (_, letter) => letter.toUpperCase());
  for (const [group, folder] of Object.entries({ page: 'src/page', www: 'www/src' })) {
    const files = [...filesIn(folder), 'www/index.html'].filter((file) => /(?<!generated\/\w+)\.(ts|html)$/.test(file));
    const source = files.map((file) => readFileSync(join(ROOT, file), 'utf8')).join('\n');
    const isUsed = (key) => source.includes(`{${key}}`) || new RegExp(`\\bsay\\.${functionName(key)}\\b`).test(source);
    const keys = Object.keys(readCatalogue(group));
    assert.ok(keys.length > 50);
    assert.deepEqual(
      keys.filter((key) => !isUsed(key)),
      [],
    );
  }
});

test('`golf-director words` prints a file that loads as it is, and the package ships the catalogue', async () => {
  const printed = JSON.parse(execFileSync('node', [join(ROOT, 'dist/cli.js'), 'words'], { encoding: 'utf8' }));
  assert.deepEqual(printed, { '@@locale': 'en', ...readCatalogue() });
  assert.deepEqual((await loadWords(printed)).problems, []);
  const shipped = readFileSync(new URL('words.en.json', import.meta.resolve('golf-director')), 'utf8');
  assert.deepEqual(JSON.parse(shipped), readCatalogue());
});
