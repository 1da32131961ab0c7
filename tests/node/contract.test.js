import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fingerprint, NEEDS } from '../support/known-client.js';

// biome-ignore lint/suspicious/noTemplateCurlyInString: It is source code.
const METHOD =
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

test('each need is listed once, and whatever does not run has a fingerprint and a stand-in', () => {
  assert.equal(new Set(NEEDS.map(({ name }) => name)).size, NEEDS.length);
  for (const { name, use, known, standIn, ifChanged } of NEEDS) {
    if (use === 'replace' || use === 'bypass') assert.ok(known && standIn, name);
    assert.equal(/^[0-9a-f]{8}$/.test(known), ifChanged !== undefined, name);
  }
});
