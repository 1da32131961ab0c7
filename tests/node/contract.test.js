import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { ROOT } from '../../scripts/lib/shell.js';
import { contract, fingerprintsOf } from '../support/known-client.js';

const { branchesOf, differences, statusesIn, tokensOf, GIVES_WAY, NEEDS } = contract;
const fingerprint = (source) => contract.fingerprint(tokensOf(source));

const METHOD =
  // biome-ignore lint/suspicious/noTemplateCurlyInString: It is source code.
  'show(card) {\n  const url = "//host"; // where\n  return `<b>\n    ${card / 2}</b>`.replace(/ \\//, "");\n}';

test('a fingerprint ignores comments, spacing and line endings', () => {
  for (const same of [
    METHOD.replace('// where', "/* a `quote' and a } */"),
    METHOD.replaceAll('\n', '\r\n\t'),
    METHOD.replace('url = ', 'url='),
  ])
    assert.equal(fingerprint(same), fingerprint(METHOD));
});

test('a fingerprint sees any change of code, also where it looks like a comment or spacing', () => {
  const edits = [
    ['//host', '//other'],
    ['"//host"', '" //host"'],
    ['/ 2', '/ 3'],
    ['/ \\//', '/\\//'],
    ['<b>', '<i>'],
    ['const url', 'consturl'],
  ];
  const prints = [METHOD, ...edits.map(([from, to]) => METHOD.replace(from, to))].map(fingerprint);
  assert.equal(new Set(prints).size, prints.length);
});

test('a method has the same fingerprint in its file as in the page', () => {
  const text = `async ${METHOD}`;
  const Class = new Function(`return class { /** Its doc. */\n  ${text}\n }`)();
  assert.equal(fingerprint(`${Class.prototype.show}`), fingerprint(text));
});

/** The text as a formatter with this style would leave it. */
const formatted = (text, ...style) =>
  execFileSync(join(ROOT, 'node_modules/.bin/biome'), ['format', '--stdin-file-path=client.js', ...style], {
    input: text,
    encoding: 'utf8',
  });
const STYLE = ['--javascript-formatter-quote-style=double', '--semicolons=as-needed', '--line-width=40'];

test('a fingerprint ignores all that a formatter changes', () => {
  const method = `pulse(cards) {
    const words = { 'plain': 'it\\'s', 'with-dash': 0.50 }, isFar = (this.x > 1) ? (1e3 * 2) + 1 : .5;
    cards.forEach(card => anime({ targets: card, scale: [1, 1.08, 1], easing: 'easeOutQuad', duration: 375 }));
  }`;
  const after = formatted(`class A { ${method} }`, ...STYLE).replace(/^class A \{|\}\s*$/g, '');
  assert.match(after, /plain: "it's",.*\(card\) =>.*375,\n/s);
  assert.equal(fingerprint(after), fingerprint(method));
});

test('each branch of a method has its own fingerprint, which a new branch leaves as it is', () => {
  const chain = "play(name) { if (name === 'a') { if (loud) { beep(1); } hum(); } else if (name === 'b') { beep(2); }";
  const before = branchesOf(`${chain} }`);
  const { c, ...same } = branchesOf(`${chain} else if (name === "c") { beep(3); } }`);
  assert.deepEqual([same, typeof c], [before, 'string']);
  const edited = branchesOf(`${chain.replace('hum', 'ring')} }`);
  assert.deepEqual([edited.a === before.a, edited.b === before.b], [false, true]);
});

test('the statuses of a client are found whatever its quotes and comments', () => {
  const code =
    // biome-ignore lint/suspicious/noTemplateCurlyInString: It is source code.
    'this.setStatus(`${a.name} plays`, "k");\n  // this.setStatus("old");\nthis.showToast(\n"Go"); setStatus(text)';
  assert.deepEqual(statusesIn(code), ['* plays', 'Go']);
});

test('where the drop-in cannot start, nothing but the cause is named', () => {
  const names = (has) => differences({ has, source: () => 'edited() {}' }).map(({ name }) => name);
  assert.deepEqual(
    names(() => false),
    ['window.game'],
  );
  assert.deepEqual(
    names(({ name }) => name !== 'game.showLobby'),
    ['game.showLobby'],
  );
});

test('docs/needs.md names all that the drop-in looks at', () => {
  const page = readFileSync(join(ROOT, 'docs/needs.md'), 'utf8');
  const tables = [...Object.values(GIVES_WAY), contract.RECTANGLES, contract.DISCARDING];
  const names = [...NEEDS.map(({ name }) => name), ...tables.flatMap(Object.keys)];
  assert.deepEqual(
    names.filter((name) => !page.includes(`\`${name.replace(/^(game|cardAnimations)\./, '')}\``)),
    [],
  );
});

const skip = !process.env.GOLF_CLIENT && 'GOLF_CLIENT is not set';

test('the real client has the fingerprints that we hold, before and after it is formatted', { skip }, () => {
  for (const style of [(text) => text, (text) => formatted(text, ...STYLE)]) {
    const classIn = (file, name) => {
      const page = { window: {}, document: { readyState: 'loading', addEventListener() {} } };
      return runInNewContext(`${style(readFileSync(join(process.env.GOLF_CLIENT, file), 'utf8'))};${name}`, page);
    };
    const found = fingerprintsOf(
      classIn('app.js', 'GolfGame'),
      classIn('card-animations.js', 'CardAnimations').prototype,
    );
    assert.deepEqual(
      [...found].filter(([held, real]) => held !== real),
      [],
    );
  }
});
