// A release's commands and flags keep working, and what it installed can be upgraded and uninstalled.

import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/lib/shell.js';
import { cli, client } from '../support/install.js';
import { fixture } from '../support/saves.js';
import { DROP_IN_FILES, LEAN_FILES } from './surface.js';

function run(...args) {
  const { status, stdout, stderr } = cli(...args);
  assert.equal(status, 0, stderr);
  return stdout;
}

const tagOf = (page) => page.match(/<script[^>]*golf-director\/drop-in\.js[^>]*>/)[0];
const attributesOf = (page) => (tagOf(page).match(/data-\w+(="[^"]*")?/g) ?? []).sort();
const lacking = (folder, files) => files.filter((file) => !readdirSync(join(folder, 'golf-director')).includes(file));

for (const name of ['installed-page.json', 'installed-page-2.json']) {
  const { original, installed, originalPolicy, installedPolicy, files = ['drop-in.js'] } = fixture(name);

  function asReleaseLeftIt(t) {
    const game = client(t, installed, installedPolicy);
    mkdirSync(join(game.folder, 'golf-director'));
    for (const file of files) writeFileSync(join(game.folder, 'golf-director', file), 'of the release');
    return game;
  }

  function assertUninstalls(game) {
    run('uninstall', game.folder);
    assert.deepEqual([game.page(), game.files()], [original, ['index.html']]);
    if (originalPolicy) assert.equal(game.server(), originalPolicy);
  }

  test(`${name} is uninstalled byte for byte`, (t) => assertUninstalls(asReleaseLeftIt(t)));

  test(`${name} is upgraded with its options kept, and can still be uninstalled`, (t) => {
    const game = asReleaseLeftIt(t);
    run('install', game.folder);
    assert.deepEqual(attributesOf(game.page()), attributesOf(installed));
    assert.deepEqual(lacking(game.folder, DROP_IN_FILES), []);
    assertUninstalls(game);
  });
}

test('every command and flag works', (t) => {
  const { original, installed, originalPolicy } = fixture('installed-page-2.json');
  const { folder, page, files, server } = client(t, original, originalPolicy);
  assert.match(run('--help'), /^Usage/);
  assert.match(run('--version'), /^\d+\.\d+\.\d+/);
  assert.match(run('timing'), /arc: \d+/);
  assert.match(run('timing', join(ROOT, 'tests/fixtures/client')), /shake: \d+/);
  assert.match(run('install', folder, '--dry-run'), /Would/);
  assert.deepEqual(files(), ['index.html']);

  run('install', folder, '--csp', '--hints', '--review', '--speed', 'fast', '--without', 'tally sounds');
  assert.deepEqual(attributesOf(page()), attributesOf(installed));
  assert.match(server(), /'wasm-unsafe-eval'/);
  run('install', folder, '--no-hints', '--no-review', '--without=', '--lean');
  assert.deepEqual(attributesOf(page()), ['data-speed="fast"']);
  assert.deepEqual(lacking(folder, [...LEAN_FILES, 'golf-director.wasm']), ['golf-director.wasm']);
  run('install', folder, '--no-lean');
  assert.match(run('uninstall', folder, '--dry-run'), /Would/);
  assert.deepEqual(lacking(folder, DROP_IN_FILES), []);
});
