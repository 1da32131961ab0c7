/** Compiles the two wasm modules, and puts each with its bindings in a folder of src/page/generated. */

import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { WASM_FEATURES } from '../lib/browsers.js';
import { GENERATED, ROOT, start } from '../lib/shell.js';
import { TARGET } from '../lib/tools.js';

const isRelease = process.env.PROFILE !== 'dev';
const CARGO_OUT = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');
/** The full module's search would be too slow with this. */
const SMALLEST = 'profile.release.package.golf-director.opt-level="z"';
/** Cargo's flags for each module. The drop-in starts with the lean one, which has no advice and no offline table. */
const MODULES = { full: [], lean: ['--no-default-features', `--config=${SMALLEST}`] };
/** Panic messages name source files, and a published one must not name the builder's home folder. */
const REMAP = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=cargo`;
/** wasm-bindgen would drop it, so making and reading it only takes time. */
const NO_DEBUG_INFO = ['-Cdebuginfo=0', '-Cstrip=debuginfo'];
/** Inlining makes the file smaller, but its gzipped form larger. */
const PASSES = ['-Oz', '--one-caller-inline-max-function-size=0', '--strip-producers', '--strip-target-features'];

const bindgen = start('cargo', ['build', '--locked', '--profile', 'tools', '-p', 'bindgen', '-p', 'words']);

/** @param {string} wasm @param {string} folder */
async function finish(wasm, folder) {
  await bindgen;
  await start(join(CARGO_OUT, 'tools/bindgen'), [wasm, folder]);
  const features = WASM_FEATURES.map((name) => `--enable-${name}`);
  if (isRelease) await start('wasm-opt', [wasm, '-o', wasm, ...PASSES, ...features]);
}

for (const [name, flags] of Object.entries(MODULES)) {
  const [folder, profile] = [join(GENERATED, name), isRelease ? 'release' : 'dev'];
  const library = ['--lib', '--crate-type', 'cdylib', '--target', TARGET, '--profile', profile];
  await start(
    'cargo',
    ['rustc', '--locked', ...library, ...flags, '--', ...NO_DEBUG_INFO],
    isRelease ? { CARGO_ENCODED_RUSTFLAGS: REMAP } : {},
  );
  mkdirSync(folder, { recursive: true });
  const wasm = join(folder, 'engine_bg.wasm');
  copyFileSync(join(CARGO_OUT, TARGET, isRelease ? 'release' : 'debug', 'golf_director.wasm'), wasm);
  // The next module compiles meanwhile.
  void finish(wasm, folder);
}

// wasm-bindgen's classes have `Symbol.dispose`, which a user's own `lib` may lack.
const types = `/// <reference lib="esnext.disposable" preserve="true" />\nexport type * from './full/engine.js';\n`;
writeFileSync(join(GENERATED, 'types.ts'), types);
