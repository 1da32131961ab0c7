/** One set of declarations serves both module systems: it is CommonJS, and each ES entry re-exports it. */

import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, GENERATED, run } from '../lib/shell.js';

run('tsc', ['-p', 'tsconfig.types.json']);
cpSync(join(GENERATED, 'full/engine.d.ts'), join(DIST, 'types/generated/full/engine.d.ts'));
writeFileSync(join(DIST, 'types/package.json'), '{ "type": "commonjs" }\n');
writeFileSync(join(DIST, 'index.d.ts'), "export * from './types/index.js';\n");
writeFileSync(join(DIST, 'table.d.ts'), "export * from './types/table.js';\n");
