/** Compiles the two wasm modules into build/lean and build/full, and their bindings into src/page/generated. */

import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { filesIn, hashOf } from './inputs.js';
import { ROOT, run } from './shell.js';
import { needRust, TARGET } from './tools.js';

/** @typedef {'dev' | 'release'} Profile */

export const GENERATED = join(ROOT, 'src/page/generated');
/** What every supported browser has. wasm-opt refuses a module that needs more. */
export const WASM_FEATURES = [
  'bulk-memory',
  'multivalue',
  'mutable-globals',
  'nontrapping-float-to-int',
  'reference-types',
  'sign-ext',
];

/** The full module's search would be too slow with this. */
const SMALLEST = 'profile.release.package.golf-director.opt-level="z"';
/** Cargo's flags for each module. The drop-in starts with the lean one, which has no advice and no offline table. */
const MODULES = { lean: ['--no-default-features', `--config=${SMALLEST}`], full: [] };
/** Earlier results are kept, so that going back to another profile or branch compiles nothing. */
const CACHE = join(ROOT, 'build/wasm-cache');
const CACHE_LIFE_MS = 24 * 60 * 60 * 1000;

/** @param {Profile} profile */
export function buildWasm(profile) {
  const sources = filesIn('src').filter((file) => !/\/(page|install|www)\//.test(file));
  const settings = ['build.rs', 'Cargo.toml', 'Cargo.lock', 'scripts/lib/wasm.js'];
  // A change to the words of the TypeScript compiles nothing.
  const cached = join(CACHE, hashOf([...sources, ...settings], profile));
  if (!existsSync(cached)) {
    needRust();
    const unfinished = `${cached}.${process.pid}`;
    for (const [name, flags] of Object.entries(MODULES)) compile(profile, flags, join(unfinished, name));
    if (!existsSync(cached)) renameSync(unfinished, cached);
    pruneCache();
  }
  cpSync(cached, join(ROOT, 'build'), { recursive: true });
  writeBindings();
}

/** @param {Profile} profile @param {string[]} features @param {string} folder */
function compile(profile, features, folder) {
  const isRelease = profile === 'release';
  const library = ['--lib', '--crate-type', 'cdylib', '--target', TARGET, ...features];
  // Panic messages name source files, and a published one must not name the builder's home folder.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=cargo`;
  const environment = isRelease ? { CARGO_ENCODED_RUSTFLAGS: remap } : {};
  run('cargo', ['rustc', '--locked', '--profile', profile, ...library], environment);

  const target = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', TARGET, isRelease ? 'release' : 'debug');
  const bindings = ['--target', 'web', '--omit-default-module-path', '--out-name', 'engine', '--out-dir', folder];
  run('wasm-bindgen', [join(target, 'golf_director.wasm'), ...bindings]);
  if (isRelease) optimise(join(folder, 'engine_bg.wasm'));
}

/** @param {string} file */
function optimise(file) {
  // Inlining makes the file smaller, but its gzipped form larger.
  const passes = ['-Oz', '--one-caller-inline-max-function-size=0', '--strip-producers', '--strip-target-features'];
  run('wasm-opt', [file, '-o', file, ...passes, ...WASM_FEATURES.map((name) => `--enable-${name}`)]);
}

function pruneCache() {
  for (const entry of readdirSync(CACHE).map((name) => join(CACHE, name))) {
    if (Date.now() - statSync(entry).mtimeMs > CACHE_LIFE_MS) rmSync(entry, { recursive: true });
  }
}

function writeBindings() {
  for (const name of Object.keys(MODULES)) {
    mkdirSync(join(GENERATED, name), { recursive: true });
    for (const file of ['engine.js', 'engine.d.ts'])
      copyFileSync(join(ROOT, 'build', name, file), join(GENERATED, name, file));
  }
  writeFileSync(join(GENERATED, 'types.ts'), dataTypes(readFileSync(join(GENERATED, 'full/engine.d.ts'), 'utf8')));
}

/**
 * The types that Rust declares, without wasm-bindgen's classes and functions, which are private.
 * @param {string} declarations @returns {string}
 */
function dataTypes(declarations) {
  const items = declarations.split(/\n\n(?=\/\*\*|export )/);
  return `${items.filter((item) => /^export (interface|type) (?!Init|SyncInit)/m.test(item)).join('\n\n')}\n`;
}
