import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../../scripts/lib/serve.js';
import { ROOT } from '../../scripts/lib/shell.js';
import { installedClient } from './install.js';

/** Serves both hosts for the whole run, on a free port. The workers learn of it through the environment. */
export default async function servePages() {
  const client = installedClient();
  const server = await serve({ '/any/sub/path/': join(ROOT, 'site'), '/': client });
  Object.assign(process.env, { GOLF_TEST_URL: server.url, GOLF_TEST_CLIENT_FOLDER: client });
  return () => {
    server.close();
    rmSync(client, { recursive: true });
  };
}
