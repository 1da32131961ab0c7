import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { version } from 'golf-director';
import { ROOT } from '../../scripts/lib/shell.js';
import { PATHS } from '../release/surface.js';
import { cli, client, PAGE, POLICY } from '../support/install.js';

const TAG = '<script type="module" src="golf-director/drop-in.js"></script>';

const OLD_TAG = /<script src="((?:state-differ|animation-queue)\.js)">/g;
for (const [form, content] of Object.entries({
  'as it ships': PAGE,
  'with CRLF and a BOM': `\ufeff${PAGE.replaceAll('\n', '\r\n')}`,
  'in Latin-1': Buffer.from(PAGE.replace('Mute', 'Stumm für alle'), 'latin1'),
  'with single quotes and versions': PAGE.replace(OLD_TAG, "<script src='./$1?v=3'>"),
  'with no quotes, in capitals': PAGE.replace(OLD_TAG, '<SCRIPT SRC=$1>'),
  'with other attributes first': PAGE.replace(OLD_TAG, '<script defer data-src="a>b.js"\n  src = "/$1" >'),
  'on one line': PAGE.replace(/\n */g, ''),
  'with the end of a comment in a tag': PAGE.replace(OLD_TAG, '<script title="-->" src="$1">'),
  'with an old tag in a comment': PAGE.replace('<body>', '<body><!-- <script src="state-differ.js"></script> -->'),
})) {
  test(`a page ${form} is installed into, and restored byte for byte`, (t) => {
    const { folder, page, original, files } = client(t, content);
    const { status, stdout } = cli('install', folder);
    assert.equal(status, 0);
    assert.match(stdout, /script-src 'self' 'wasm-unsafe-eval'/);
    assert.equal(page().split(TAG).length, 2);
    assert.doesNotMatch(page().replace(/<!--.*?-->/gs, ''), /state-differ|animation-queue/);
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

test('the change to the page can be read, and the tag has a line of its own', (t) => {
  const { folder, page } = client(t, PAGE.replaceAll('\n', '\r\n'));
  cli('install', folder);
  const lines = [
    '<!-- golf-director replaces <script src="state-differ.js"></script> -->',
    '<!-- golf-director replaces <script src="animation-queue.js"></script> -->',
    TAG,
  ];
  assert.ok(page().includes(lines.map((line) => `    ${line}\r\n`).join('')), page());
});

test("the tag's options are flags, and each stays until it is changed", (t) => {
  const { folder, page, original } = client(t, PAGE);
  const after = (...flags) => {
    assert.equal(cli('install', folder, ...flags).stderr, '');
    return page().match(/drop-in\.js"(.*)></)[1];
  };
  assert.equal(after('--hints', '--speed', 'fast'), ' data-hints data-speed="fast"');
  assert.equal(after(), ' data-hints data-speed="fast"');
  assert.equal(
    after('--speed=instant', '--without', 'tally,sounds', '--without=tally speed-button'),
    ' data-hints data-speed="instant" data-without="tally sounds speed-button"',
  );
  assert.equal(after('--no-hints', '--without=', '--review'), ' data-speed="instant" data-review');
  assert.equal(after('--motion', 'browser'), ' data-speed="instant" data-review data-motion="browser"');
  cli('uninstall', folder);
  assert.equal(page(), original);
});

test('a lean install stays lean, until an option needs the rest', (t) => {
  const { folder, files } = client(t, PAGE);
  const hasAll = (...flags) => {
    assert.equal(cli('install', folder, ...flags).stderr, '');
    assert.ok(files().includes('golf-director/drop-in.wasm'));
    return files().some((file) => /index\.js|golf-director\.wasm|\.map/.test(file));
  };
  assert.deepEqual([hasAll('--lean'), hasAll(), hasAll('--hints'), hasAll()], [false, false, true, true]);
  assert.match(cli('install', folder, '--lean').stderr, /data-hints needs the files.*--no-hints\. Nothing was changed/);
  assert.deepEqual([hasAll('--lean', '--no-hints'), hasAll('--no-lean')], [false, true]);
});

for (const [form, policy] of Object.entries({
  'as it ships': POLICY,
  'with CRLF and a comment': POLICY.replace(/script-src.*/, '$& # strict').replaceAll('\n', '\r\n'),
})) {
  test(`a policy ${form} is quoted, changed by --csp and changed back`, (t) => {
    const { folder, server } = client(t, PAGE, policy);
    const { stdout } = cli('install', folder);
    assert.match(
      stdout,
      /security\.py:4 change\n {2}"script-src 'self'",.*\nto\n {2}"script-src 'self' 'wasm-unsafe-eval'",/,
    );
    assert.match(stdout, /Docker image/);
    assert.equal(server(), policy);
    assert.match(cli('install', folder, '--csp').stdout, /^Done: allow WebAssembly in .*\n\nRestart the server/);
    assert.match(server(), /^ {4}"script-src 'self' 'wasm-unsafe-eval'", +#.*golf-director\r?\n/m);
    assert.match(
      cli('install', folder, '--csp').stdout,
      /^Already up to date\.\n\n.*check says:\nfail +No script sets window\.game[^\n]*\n$/,
    );
    cli('uninstall', folder);
    assert.equal(server(), policy);
  });
}

test("a token that the server's owner added stays, and --csp guesses at no line", (t) => {
  const allowing = POLICY.replace(`"script-src 'self'`, "$& 'wasm-unsafe-eval'");
  const { folder, server } = client(t, PAGE, allowing);
  cli('install', folder, '--csp');
  assert.match(cli('uninstall', folder).stdout, /still has 'wasm-unsafe-eval'/);
  assert.equal(server(), allowing);
  for (const policy of [undefined, POLICY + POLICY]) {
    const other = client(t, PAGE, policy);
    assert.match(cli('install', other.folder, '--csp').stderr, /no single script-src line.*Nothing was changed/);
    assert.deepEqual(other.files(), ['index.html']);
  }
});

test('the timing block adds every duration to TIMING, and changes nothing that is there', () => {
  const folder = join(ROOT, 'tests/fixtures/client');
  const config = readFileSync(join(folder, 'timing-config.js'), 'utf8');
  const pasted = (block) =>
    JSON.parse(runInNewContext(`${config}\n${block}\nJSON.stringify(window.TIMING)`, { window: {} }));
  const [before, general, own] = [pasted(''), cli('timing').stdout, cli('timing', folder).stdout];
  const after = pasted(general);
  for (const [group, values] of Object.entries(before)) assert.deepEqual({ ...after[group], ...values }, after[group]);
  for (const path of Object.keys(PATHS)) assert.equal(typeof after[path.split('.')[0]][path.split('.')[1]], 'number');
  assert.deepEqual([after.swap.arc, after.cpuThinking.beforeDraw], [320, 800]);
  assert.deepEqual(pasted(own), after);
  assert.match(general, /^ +arc: 280, +\/\/ \w/m);
  assert.match(own, /^ +\/\/ arc .* Set above to 320; the default is 280$/m);
  assert.equal(pasted(own.replace('beforeDraw: 800', 'beforeDraw: 5')).cpuThinking.beforeDraw, 5);
  assert.match(cli('timing', join(ROOT, 'docs')).stderr, /There is no timing-config\.js/);
});

test('help, and mistakes on the command line', () => {
  assert.match(cli('--help').stdout, /^Usage: golf-director install/);
  assert.equal(cli('--version').stdout, `${version}\n`);
  assert.match(cli('install', '.', '--without=taly').stderr, /Unknown part 'taly'\. The parts are .*tally/);
  const mistakes = [
    'install',
    'dance .',
    'install . --force',
    'install . --speed=warp',
    'install . --motion=css',
    'uninstall . --lean',
  ];
  for (const args of [[], ['install', '.', '--without', '"><b'], ...mistakes.map((line) => line.split(' '))])
    assert.equal(cli(...args).status, 2, `${args}`);
  assert.match(cli('install', join(ROOT, 'docs')).stderr, /There is no index\.html in/);
});
