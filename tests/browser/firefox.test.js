// Playwright cannot drive a stock Firefox, so this speaks WebDriver to geckodriver.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../../scripts/lib/serve.js';
import { ROOT } from '../../scripts/lib/shell.js';
import '../../scripts/lib/tools.js';
import { nextPress } from '../support/player.js';

async function startFirefox(t) {
  const { FIREFOX_LIBRARIES: libraries } = process.env;
  const env = { ...process.env, ...(libraries && { LD_LIBRARY_PATH: libraries }) };
  const driver = spawn('geckodriver', ['--port=0', '--websocket-port=0'], { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const address = await new Promise((resolve, reject) => {
    driver.on('error', reject);
    createInterface(driver.stdout).on('line', (line) => /Listening on/.test(line) && resolve(line.split(' ').at(-1)));
  });
  const call = async (path, body, method = 'POST') => {
    const { value } = await (
      await fetch(`http://${address}/session${path}`, {
        method,
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  let session = '';
  t.after(() => call(session, undefined, 'DELETE').finally(() => driver.kill()));
  const capabilities = {
    alwaysMatch: { timeouts: { implicit: 20_000 }, 'moz:firefoxOptions': { args: ['-headless'] } },
  };
  session = `/${(await call('', { capabilities })).sessionId}`;
  return {
    goto: (url) => call(`${session}/url`, { url }),
    run: (script) => call(`${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
    async click(selector) {
      const [id] = Object.values(await call(`${session}/element`, { using: 'css selector', value: selector }));
      await call(`${session}/element/${id}/click`, {});
    },
  };
}

test('a hole in Firefox, with animations', { timeout: 300_000 }, async (t) => {
  const server = await serve({ '/': join(ROOT, 'site') });
  t.after(() => server.close());
  const firefox = await startFirefox(t);
  await firefox.goto(`${server.url}/?seed=1`);
  for (const selector of ['[value=Priya]', '[value=Marcus]', '#lobby [name=speed] [value=fast]'])
    await firefox.click(selector);
  await firefox.run(() => {
    window.seen = { errors: [], poses: new Set() };
    console.error = (...details) => window.seen.errors.push(details.join(' '));
    addEventListener('error', ({ message }) => window.seen.errors.push(message));
    const note = () => window.seen.poses.add(document.querySelector('.draw-anim-card')?.style.transform);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await firefox.click('#play');
  for (let press; press !== '#scorecard-next'; press = await firefox.run(nextPress)) {
    if (press) await firefox.click(press);
    await sleep(200);
  }
  const [title, errors, poses] = await firefox.run(() => [
    document.getElementById('scorecard-title').textContent,
    window.seen.errors,
    window.seen.poses.size,
  ]);
  assert.match(title, /hole 1$/);
  assert.deepEqual(errors, []);
  assert.ok(poses > 50, `cards were drawn in ${poses} poses`);
});
