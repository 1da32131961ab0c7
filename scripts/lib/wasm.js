import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { ROOT, run } from './shell.js';

export const GENERATED = join(ROOT, 'src/page/generated');

/** `lean` is the drop-in's, built for size. `full` adds the advice and the table, and is built for speed. */
const BUILDS = {
  lean: { features: ['--no-default-features'], level: 'z' },
  full: { features: [], level: 's' },
};

export function buildWasm() {
  const target = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');
  // Panic messages name source files, which must not name the builder's home folder.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=cargo`;
  for (const [name, { features, level }] of Object.entries(BUILDS)) {
    const options = ['--target', 'web', '--no-pack', '--out-name', 'engine', '--out-dir', `build/${name}`];
    run('wasm-pack', ['--log-level', 'warn', 'build', ...options, '--', '--locked', ...features], {
      CARGO_PROFILE_RELEASE_OPT_LEVEL: level,
      CARGO_TARGET_DIR: join(target, name),
      CARGO_ENCODED_RUSTFLAGS: remap,
    });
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
