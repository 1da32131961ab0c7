/** Serves www/, and rebuilds and reloads it on every change. `--client DIR` also keeps the drop-in fresh there. */

import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { run } from './lib/shell.js';
import { needPackages, needRust } from './lib/tools.js';

const { client } = parseArgs({ options: { client: { type: 'string' } } }).values;
// npm runs scripts in the project's root, but the path was typed wherever npm was called.
const CLIENT = client && resolve(process.env.INIT_CWD ?? '.', client);

needPackages();
needRust();
run('npm', ['run', '--silent', 'dev:serve'], { PROFILE: 'dev', WIREIT_WATCH: 'true', CLIENT });
