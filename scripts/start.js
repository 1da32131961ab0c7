/** Builds everything, and serves the playable page. */

import { join } from 'node:path';
import { serve } from './lib/serve.js';
import { ROOT, run } from './lib/shell.js';

run('node', ['scripts/build.js']);
const site = { '/': join(ROOT, 'site') };
const { url } = await serve(site, { port: Number(process.env.PORT ?? 4653) }).catch(() => serve(site));
console.log(`\nPlay at ${url}/ (Ctrl+C stops the server)`);
