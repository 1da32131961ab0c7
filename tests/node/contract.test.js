import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/lib/shell.js';
import { differences, fingerprint, NEEDS } from '../support/known-client.js';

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

test('each need is listed once, and whatever does not run has a fingerprint and a stand-in', () => {
  assert.equal(new Set(NEEDS.map(({ name }) => name)).size, NEEDS.length);
  for (const { name, use, known, standIn, ifChanged } of NEEDS) {
    if (use === 'replace' || use === 'bypass') assert.ok(known && standIn, name);
    assert.equal(/^[0-9a-f]{8}$/.test(known), ifChanged !== undefined, name);
  }
});

/** A row for each consequence, with the names that have it. */
function tableOf(found) {
  const rows = new Map();
  for (const { name, cost, message } of found) {
    const words = message.replace(/^.*?, \w+ (.)/, (_, first) => first.toUpperCase());
    const row = `| \`${cost}\` | ${words} |`;
    rows.set(row, [...(rows.get(row) ?? []), `\`${name}\``]);
  }
  const lines = [...rows].map(([row, names]) => `${row} ${names.join(', ')} |\n`);
  return `| Cost | What happens | Names |\n|---|---|---|\n${lines.sort().join('')}`;
}

test('docs/needs.md has the table of needs (UPDATE_DOCS=1 writes it)', () => {
  const path = join(ROOT, 'docs/needs.md');
  const tables = [true, false].map((isThere) => tableOf(differences({ has: () => isThere, source: () => '' })));
  const [introduction] = readFileSync(path, 'utf8').split('## ');
  const page = `${introduction}## If a method has changed\n\n${tables[0]}\n## If something is missing\n\n${tables[1]}`;
  if (process.env.UPDATE_DOCS) writeFileSync(path, page);
  assert.equal(readFileSync(path, 'utf8'), page);
  for (const { name } of NEEDS) assert.ok(page.includes(`\`${name}\``), name);
});
