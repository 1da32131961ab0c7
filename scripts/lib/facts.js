/** What Rust knows and the command line and the tuner need, neither of which has the full wasm. */

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fail, ROOT } from './shell.js';
import { GENERATED } from './wasm.js';

export async function writeFacts() {
  const engine = await import(pathToFileURL(join(GENERATED, 'full/engine.js')).href);
  engine.initSync({ module: readFileSync(join(ROOT, 'build/full/engine_bg.wasm')) });
  const parts = readFileSync(join(GENERATED, 'types.ts'), 'utf8').match(/^export type Part = (.*);/m)?.[1];
  writeFileSync(
    join(GENERATED, 'facts.ts'),
    `import type { Part, TimingRow } from './types.js';

export const PART_NAMES: Part[] = [${(parts ?? fail('Rust declares no type Part.')).replaceAll(' |', ',')}];
export const TIMING_TABLE: TimingRow[] = ${JSON.stringify(engine.timingTable())};
`,
  );
}
