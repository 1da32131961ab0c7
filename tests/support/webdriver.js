/** Playwright drives neither a stock Firefox nor a stock WebKit, so this speaks WebDriver to them. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { findWebKit } from '../../scripts/lib/tools.js';
import { installDeepQueries } from './deep.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a driver and its browser, which last as long as the test. */
async function drive(onEnd, command, environment, options) {
  const port = await freePort();
  const [program, ...args] = command(port);
  const env = { ...process.env, ...environment };
  const driver = spawn(program, args, { env, stdio: 'ignore', detached: true });
  await once(driver, 'spawn');
  const call = async (path, body, method = 'POST') => {
    const request = { method, headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  let session;
  onEnd(async () => {
    if (session) await call(session, undefined, 'DELETE').catch(() => undefined);
    process.kill(-driver.pid);
  });
  await expect(() => call('/status', undefined, 'GET')).toPass({ timeout: 60_000 });
  const capabilities = { alwaysMatch: options };
  session = `/session/${(await call('/session', { capabilities })).sessionId}`;
  await call(`${session}/window/rect`, { width: 1280, height: 900 });
  const run = (script, ...args) =>
    call(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
  return {
    goto: (url) => call(`${session}/url`, { url }).then(() => run(installDeepQueries)),
    run,
    async click(selector) {
      // WebDriver's own search does not enter a shadow root.
      const [id] = Object.values(await run((it) => window.$one(it), selector));
      await call(`${session}/element/${id}/click`, {});
    },
  };
}

const { FIREFOX_LIBRARIES: libraries } = process.env;
const miniBrowser = findWebKit();

/** Each has `start(onEnd)`, and `skip` with the reason if it cannot be had here. */
export const ENGINES = {
  Firefox: {
    start: (onEnd) =>
      drive(
        onEnd,
        (port) => ['geckodriver', `--port=${port}`, '--websocket-port=0'],
        libraries && { LD_LIBRARY_PATH: libraries },
        {
          'moz:firefoxOptions': { args: ['-headless'] },
        },
      ),
  },
  WebKit: {
    skip: !miniBrowser && 'WebKit is not installed. On Debian, it is the packages webkit2gtk-driver, xvfb and xauth.',
    start: (onEnd) =>
      drive(
        onEnd,
        (port) => [
          'xvfb-run',
          '-a',
          '-s',
          '-screen 0 1280x1024x24',
          'WebKitWebDriver',
          '--host=127.0.0.1',
          `--port=${port}`,
        ],
        { WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
        { 'webkitgtk:browserOptions': { binary: miniBrowser, args: ['--automation'] } },
      ),
  },
};
