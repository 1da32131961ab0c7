import { run } from './lib/shell.js';
import './lib/tools.js';

// The TypeScript is checked against the types that the build generates.
run('node', ['scripts/build.js', '--package']);

run('cargo', ['fmt', '--all', '--check']);
const wasm = ['--target', 'wasm32-unknown-unknown'];
for (const scope of [
  ['--workspace', '--all-targets'],
  [...wasm, '--all-targets'],
  [...wasm, '--no-default-features'],
]) {
  run('cargo', ['clippy', '--locked', ...scope, '--', '-D', 'warnings']);
}
run('biome', ['ci', '--error-on-warnings', '.']);
run('tsc', []);
run('tsc', ['-p', 'tsconfig.node.json']);
// The drop-in is linked to the lean wasm, so it is checked against that too.
run('tsc', ['-p', 'tsconfig.drop-in.json']);
