import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { output, ROOT, run } from './shell.js';
import { blankPanics, loadBytesOnly, makeAlike, shortenNames, trapAtOnce } from './shrink.js';

export const GENERATED = join(ROOT, 'src/page/generated');

const TARGET = 'wasm32-unknown-unknown';
/** What every supported browser has. */
const FEATURES = 'bulk-memory multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext';
const OPTIMISE = ['--one-caller-inline-max-function-size=0', '--low-memory-unused', '--zero-filled-memory', '-Oz'];

/** @param {string} name @returns {NodeJS.ProcessEnv} */
function cargoSettings(name) {
  return {
    CARGO_TARGET_DIR: resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', name),
    // Panic messages name source files, which must not name the builder's home folder.
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=cargo`,
  };
}

/** With the advice and the table, and built for speed. */
function buildFull() {
  const options = ['--target', 'web', '--no-pack', '--out-name', 'engine', '--out-dir', 'build/full'];
  run('wasm-pack', ['--log-level', 'warn', 'build', ...options, '--', '--locked'], cargoSettings('full'));
}

/** @returns {string[]} What the compiler is told for the drop-in's wasm. */
function leanFlags() {
  // Inlining makes the file smaller, but its gzipped form larger.
  const llvm = ['-inline-threshold=-5', '-inlinehint-threshold=0'];
  // One `memory.copy` is shorter than a run of loads and stores. LLVM cannot be told so before version 22.
  const copies = ['-max-store-memcpy', '-max-store-memmove', '-max-store-memset'];
  const known = output('rustc', ['-Cllvm-args=--help-hidden']);
  llvm.push(...copies.filter((option) => known.includes(`${option}=`)).map((option) => `${option}=1`));
  // The data follows the stack, so a smaller stack gives it shorter addresses.
  return [...llvm.map((option) => `-Cllvm-args=${option}`), '-Clink-arg=-zstack-size=262144'];
}

/** The drop-in's, built for its gzipped size. */
export function buildLean() {
  const settings = cargoSettings('lean');
  const library = ['--lib', '--crate-type', 'cdylib', '--no-default-features', '--target', TARGET];
  run('cargo', ['rustc', '--release', '--locked', ...library, '--', ...leanFlags()], settings);
  const compiled = join(settings.CARGO_TARGET_DIR ?? '', TARGET, 'release/golf_director.wasm');
  const options = ['--target', 'web', '--omit-default-module-path', '--out-name', 'engine', '--out-dir', 'build/lean'];
  run('wasm-bindgen', [compiled, ...options]);

  const [binary, text, script] = ['build/lean/engine_bg.wasm', 'build/lean/engine.wat', 'build/lean/engine.js'];
  /** @param {string} input @param {string} result @param {string[]} flags */
  const convert = (input, result, flags) =>
    run('wasm-opt', [input, '-o', result, ...FEATURES.split(' ').map((name) => `--enable-${name}`), ...flags]);
  /** @param {string} file */
  const read = (file) => readFileSync(join(ROOT, file), 'utf8').replaceAll('\r\n', '\n');

  convert(binary, text, ['--emit-text', '--quiet']);
  writeFileSync(join(ROOT, text), blankPanics(trapAtOnce(read(text))));
  convert(text, binary, OPTIMISE);
  convert(binary, text, [...OPTIMISE, '--emit-text']);
  const { module, glue } = shortenNames(makeAlike(read(text)), loadBytesOnly(read(script)));
  writeFileSync(join(ROOT, text), module);
  writeFileSync(join(ROOT, script), glue);
  convert(text, binary, ['--shrink-level', '2', '--strip-producers', '--strip-target-features']);
  rmSync(join(ROOT, text));
}

export function buildWasm() {
  buildLean();
  buildFull();
  for (const name of ['lean', 'full']) {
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
