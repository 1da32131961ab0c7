import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/lib/shell.js';

const PAGE = readFileSync(join(ROOT, 'tests/fixtures/client/index.html'), 'utf8');
const TAG = '<script type="module" src="golf-director/drop-in.js"></script>';
const cli = (...args) => spawnSync('node', [join(ROOT, 'dist/cli.js'), ...args], { encoding: 'utf8' });

function client(t, content) {
  const folder = mkdtempSync(join(tmpdir(), 'golf client '));
  t.after(() => rmSync(folder, { recursive: true }));
  const index = join(folder, 'index.html');
  writeFileSync(index, content);
  const page = () => readFileSync(index, 'latin1');
  return { folder, index, page, original: page(), files: () => readdirSync(folder, { recursive: true }).sort() };
}

const OLD_TAG = /<script src="((?:state-differ|animation-queue)\.js)">/g;
for (const [form, content] of Object.entries({
  'as it ships': PAGE,
  'with CRLF and a BOM': `\ufeff${PAGE.replaceAll('\n', '\r\n')}`,
  'in Latin-1': Buffer.from(PAGE.replace('Mute', 'Stumm für alle'), 'latin1'),
  'with single quotes and versions': PAGE.replace(OLD_TAG, "<script src='./$1?v=3'>"),
  'with no quotes, in capitals': PAGE.replace(OLD_TAG, '<SCRIPT SRC=$1>'),
  'with other attributes first': PAGE.replace(OLD_TAG, '<script defer data-src="a>b.js"\n  src = "/$1" >'),
  'with an old tag in a comment': PAGE.replace('<body>', '<body><!-- <script src="state-differ.js"></script> -->'),
})) {
  test(`a page ${form} is installed into, and restored byte for byte`, (t) => {
    const { folder, page, original, files } = client(t, content);
    const { status, stdout } = cli('install', folder);
    assert.equal(status, 0);
    assert.match(stdout, /script-src 'self' 'wasm-unsafe-eval'/);
    assert.equal(page().split(TAG).length, 2);
    assert.doesNotMatch(page().replace(/<!--.*?-->/g, ''), /state-differ|animation-queue/);
    assert.equal(cli('uninstall', folder).status, 0);
    assert.deepEqual([page(), files()], [original, ['index.html']]);
  });
}

test("a second run changes nothing, and an upgrade keeps the owner's edits", (t) => {
  const { folder, index, page, original } = client(t, PAGE);
  cli('install', folder);
  assert.match(cli('install', folder).stdout, /^Already up to date/);
  writeFileSync(index, page().replace('type="module"', '$& data-hints').replace('Mute', 'Hush'), 'latin1');
  writeFileSync(join(folder, 'golf-director/drop-in.wasm'), 'an older version');
  assert.match(cli('install', folder).stdout, /^Done: update golf-director\/drop-in.wasm\n\n/);
  assert.match(page(), /data-hints/);
  cli('uninstall', folder);
  assert.equal(page(), original.replace('Mute', 'Hush'));
});

test('a dry run says what it would do, and does nothing', (t) => {
  const { folder, page, original, files } = client(t, PAGE);
  assert.match(cli('install', folder, '--dry-run').stdout, /Would replace two script tags/);
  assert.deepEqual([page(), files()], [original, ['index.html']]);
});

for (const [content, message] of [
  [PAGE.replace('animation-queue.js', 'my-animation-queue.js'), /no script tag for animation-queue\.js/],
  [PAGE.replace('stand-in.js', 'state-differ.js'), /2 script tags for state-differ\.js/],
  [Buffer.from(PAGE, 'utf16le'), /looks like UTF-16/],
]) {
  test(`a page that it cannot edit is left alone: ${message.source}`, (t) => {
    const { folder, page, original, files } = client(t, content);
    const { status, stderr } = cli('install', folder);
    assert.match(stderr, message);
    assert.deepEqual([status, page(), files()], [1, original, ['index.html']]);
  });
}

test('help, and mistakes on the command line', () => {
  assert.match(cli('--help').stdout, /^Usage: golf-director install/);
  assert.deepEqual(
    [[], ['install'], ['dance', '.'], ['install', '.', '--force']].map((args) => cli(...args).status),
    [2, 2, 2, 2],
  );
  assert.match(cli('install', join(ROOT, 'docs')).stderr, /There is no index\.html in/);
});
