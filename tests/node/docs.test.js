import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/lib/shell.js';
import { examples, PAGES } from '../support/docs.js';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');

for (const [index, { page, code }] of examples()
  .filter(({ info, code }) => info === 'js' && code.includes('// → '))
  .entries()) {
  test(`example ${index + 1}, in ${page}, prints what its comments say`, () => {
    const printed = execFileSync('node', ['--input-type=module'], { cwd: ROOT, input: code, encoding: 'utf8' });
    const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
    assert.deepEqual(printed.trimEnd().split('\n'), promised);
  });
}

test('links between the docs lead somewhere', () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, to]) => join(dirname(page), to)),
  );
  assert.ok(links.length > 8);
  assert.deepEqual(
    links.filter((link) => !existsSync(join(ROOT, link))),
    [],
  );
});

test('no stylesheet or script has a duration of its own', () => {
  const sources = ['src/page', 'www/src']
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /\.(ts|css)$/.test(file) && !file.includes('generated'));
  const literal = /\b[\d.]+m?s\b|(duration|delay): *\d|set(Timeout|Interval)\(.*, *\d+\)/;
  assert.ok(sources.length > 30);
  assert.deepEqual(
    sources.filter((file) => literal.test(read(file))),
    [],
  );
});
