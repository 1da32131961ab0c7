// Building from source, as a user does who has little more than Node and Rust.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { ROOT } from '../../scripts/lib/shell.js';
import '../../scripts/lib/tools.js';
import { PLAYS_A_HOLE } from '../support/consumer.js';

const scratch = mkdtempSync(join(tmpdir(), 'golf-source-'));
after(() => rmSync(scratch, { recursive: true }));

/** This machine's environment, with every program on its PATH but these. */
function without(...names) {
  const bin = mkdtempSync(join(scratch, 'bin-'));
  const linked = new Set(names);
  const folders = process.env.PATH.split(delimiter).filter((path) => existsSync(path) && !/node_modules/.test(path));
  for (const folder of folders) {
    for (const name of readdirSync(folder).filter((it) => !linked.has(it))) {
      linked.add(name);
      symlinkSync(resolve(folder, name), join(bin, name));
    }
  }
  // The outer npm's settings must not reach the inner one.
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name));
  return { ...Object.fromEntries(inherited), PATH: bin };
}

function repository() {
  const folder = join(scratch, 'repository');
  const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8' });
  const files = git(ROOT, 'ls-files', '--cached', '--others', '--exclude-standard').trim().split('\n');
  for (const file of files.filter((path) => existsSync(join(ROOT, path)))) cpSync(join(ROOT, file), join(folder, file));
  git(folder, 'init', '--quiet');
  git(folder, 'add', '.');
  git(folder, '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'All');
  return `git+file://${folder}`;
}

test('a git URL installs with no tool on PATH but Rust, and plays a hole', () => {
  const cwd = join(scratch, 'consumer');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  // The dependencies that are already compiled are not what is tested.
  const CARGO_TARGET_DIR = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');
  const env = { ...without('micromamba', 'wasm-bindgen', 'wasm-opt', 'wasm-pack'), CARGO_TARGET_DIR };
  execFileSync('npm', ['install', repository()], { cwd, env, stdio: 'pipe' });

  const input = `import * as golf from 'golf-director'; ${PLAYS_A_HOLE}`;
  assert.equal(execFileSync('node', ['--input-type=module'], { cwd, input, encoding: 'utf8' }), 'game_over\n');
});

test('set-up says that it needs a C linker before it compiles anything', () => {
  const { status, stderr } = spawnSync('node', ['scripts/setup.js'], { cwd: ROOT, env: without('cc') });
  assert.equal(status, 1);
  assert.match(`${stderr}`, /^\s*Rust needs a C linker/);
});
