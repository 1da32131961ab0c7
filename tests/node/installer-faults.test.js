// The installer does all of its job or none of it, and says which.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/lib/shell.js';
import { CLI, cli, client, PAGE, POLICY } from '../support/install.js';

const RELEASED = JSON.parse(fs.readFileSync(join(ROOT, 'tests/fixtures/saves/installed-page.json'), 'utf8'));
const MARK = /<!--.*?golf-director.*?-->/;

function contents(root) {
  return fs
    .readdirSync(root, { recursive: true })
    .map((file) => {
      const stats = fs.lstatSync(join(root, file));
      return [file, stats.mode, stats.uid, stats.isFile() && hash('md5', fs.readFileSync(join(root, file)))].join();
    })
    .sort();
}

test('whichever change to the disk fails, everything is as it was, and a retry works', (t) => {
  const { root, folder } = client(t, PAGE, POLICY);
  const untouched = contents(root);
  const survives = (...args) => {
    const before = contents(root);
    const command = ['--import', import.meta.resolve('../support/failing-disk.js'), CLI, ...args, folder];
    for (let step = 1; ; step++) {
      const env = { ...process.env, FAIL_AT: step };
      const { status, stdout, stderr } = spawnSync('node', command, { env, encoding: 'utf8' });
      if (status === 0) return assert.ok(step > 3 && stdout.startsWith('Done'));
      assert.deepEqual([stdout, contents(root)], ['', before], `${args}, at change ${step}`);
      assert.match(stderr, /no space left on device\. Nothing was changed/);
    }
  };
  survives('install', '--lean', '--csp');
  fs.writeFileSync(join(folder, 'golf-director/drop-in.js'), 'an older version');
  survives('install', '--speed=fast');
  survives('uninstall');
  assert.deepEqual(contents(root), untouched);
});

for (const form of ['this release', 'the first release']) {
  const installed = (t) => {
    const game = client(t, RELEASED.original);
    cli('install', game.folder, '--lean');
    const text = form === 'this release' ? game.page() : RELEASED.installed;
    return { ...game, alter: (change) => fs.writeFileSync(game.index, change(text)) };
  };

  test(`comments by ${form} still serve once they are wrapped anew`, (t) => {
    const { folder, page, original, alter } = installed(t);
    const wrap = (mark) => mark.replace(/(<!--|golf-director|:|replaces|PHNjcmlw) ?|(?<= )(?=-->)/g, '$1\n    ');
    alter((text) => text.replace(new RegExp(MARK, 'g'), wrap));
    assert.equal(cli('uninstall', folder).stderr, '');
    assert.equal(page(), original);
  });

  for (const [harm, change] of Object.entries({
    deleted: (text) => text.replace(MARK, ''),
    'cut short': (text) => text.replace(MARK, (mark) => `${mark.slice(0, -16)} -->`),
  })) {
    test(`with a comment by ${form} ${harm}, uninstall refuses until the tag is back`, (t) => {
      const { root, folder, index, page, files, alter } = installed(t);
      alter(change);
      const before = contents(root);
      const { status, stderr } = cli('uninstall', folder);
      const [, tag] = stderr.match(/Add (<script src="state-differ\.js"><\/script>) to it.*Nothing was changed/);
      assert.deepEqual([status, contents(root)], [1, before]);
      fs.writeFileSync(index, page().replace('<body>', `$&${tag}`));
      assert.equal(cli('uninstall', folder).status, 0);
      assert.deepEqual(
        [page().match(/state-differ|animation-queue|golf-director/g), files()],
        [['state-differ', 'animation-queue'], ['index.html']],
      );
    });
  }

  test(`a page by ${form} is installed into again after its tag was deleted`, (t) => {
    const { folder, page, original, alter } = installed(t);
    alter((text) => text.replace(/\s*<script type="module".*/, ''));
    assert.equal(cli('install', folder).stderr, '');
    assert.match(page(), /replaces <script src="state-differ\.js">.*drop-in\.js/s);
    cli('uninstall', folder);
    assert.equal(page(), original);
  });
}

test('whoever could read the page can read it and the new files, whatever the user and the umask', (t) => {
  const { folder, index, files } = client(t, PAGE);
  // Only root can hand the folder to another user, and only root could take it over.
  if (process.getuid() === 0) for (const path of [folder, index]) fs.chownSync(path, 1234, 4321);
  fs.chmodSync(folder, 0o750);
  fs.chmodSync(index, 0o640);
  const access = (path) => ['uid', 'gid', 'mode'].map((field) => fs.statSync(path)[field]);
  const [ofFolder, ofPage] = [folder, index].map(access);
  const umask = process.umask(0o077);
  cli('install', folder);
  process.umask(umask);
  for (const file of ['golf-director', 'golf-director/drop-in.js', ...files()])
    assert.deepEqual(access(join(folder, file)), file === 'golf-director' ? ofFolder : ofPage, file);
});

test('nothing is written or removed through a link', (t) => {
  const { root, folder, page, original, files } = client(t, PAGE);
  const [ours, elsewhere] = [join(folder, 'golf-director'), join(root, 'elsewhere')];
  cli('install', folder);
  fs.renameSync(ours, elsewhere);
  fs.symlinkSync(elsewhere, ours);
  assert.match(cli('install', folder).stdout, /^Already up to date/);
  fs.writeFileSync(join(elsewhere, 'drop-in.js'), 'not ours');
  const kept = contents(elsewhere);
  assert.match(cli('install', folder).stderr, /is a link.*Nothing was changed/);
  assert.match(cli('uninstall', folder).stdout, /remove the link/);
  assert.deepEqual([page(), files(), contents(elsewhere)], [original, ['index.html'], kept]);

  fs.mkdirSync(ours);
  fs.symlinkSync(join(elsewhere, 'drop-in.js'), join(ours, 'drop-in.js'));
  for (const command of ['install', 'uninstall']) assert.equal(cli(command, folder).status, 0);
  assert.deepEqual([files(), contents(elsewhere)], [['index.html'], kept]);
});

test('an upgrade takes away the files that only an earlier version had, and no file of the owner', (t) => {
  const { folder, files } = client(t, PAGE);
  cli('install', folder);
  const current = files();
  for (const file of ['drop-in.js.map', 'chunk-0LD.js', 'notes.txt'])
    fs.writeFileSync(join(folder, 'golf-director', file), '');
  cli('install', folder);
  assert.deepEqual(files(), [...current, 'golf-director/notes.txt'].sort());
  assert.ok(!current.some((file) => file.endsWith('.map')));
  const licences = fs.readFileSync(join(folder, 'golf-director/licences.txt'), 'utf8');
  assert.ok(licences.includes(fs.readFileSync(join(ROOT, 'LICENSE'), 'utf8')));
});

test('a tag that a browser would not run is not taken for a script', (t) => {
  const tag = '<script src="state-differ.js"></script>';
  const decoys = `<textarea>${tag}</textarea><template>${tag}</template><p title='${tag}'></p>`;
  const { folder, page, original } = client(t, PAGE.replace('</body>', `${decoys}</body>`));
  assert.equal(cli('install', folder).stderr, '');
  assert.ok(page().includes(decoys));
  cli('uninstall', folder);
  assert.equal(page(), original);
});

test('a timing-config.js in UTF-16 is refused by name, with the cure', (t) => {
  const { folder } = client(t, PAGE);
  fs.writeFileSync(join(folder, 'timing-config.js'), '\ufeffconst TIMING = {};', 'utf16le');
  assert.match(cli('timing', folder).stderr, /timing-config\.js is not UTF-8\. Save it as UTF-8\./);
});
