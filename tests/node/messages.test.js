// docs/messages.md, against the types, the offline table and the director.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Director, init, Table } from 'golf-director';
import { ROOT } from '../../scripts/lib/shell.js';
import { examples } from '../support/docs.js';

await init();

const blocks = (info) =>
  examples().flatMap((it) => (it.page === 'docs/messages.md' && it.info === info ? it.code : []));
const messages = (side) =>
  blocks(`jsonl ${side}`)
    .join('')
    .trim()
    .split('\n')
    .map((line) => line.replace('"game_state": {…}', `"game_state": ${blocks('json snapshot')}`))
    .map((line) => JSON.parse(line.replace('{…}', blocks('json rankings'))));
const [sent, received] = [messages('client'), messages('server')];

test('there is an example of every type of message, each fits its type, and a misspelt one does not', (t) => {
  const folder = mkdtempSync(join(ROOT, 'src/page/generated/messages-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const declare = (type, list) => `
    export const all${type}: ${type}[] = ${JSON.stringify(list)};
    export const each${type}: Record<${type}['type'], 0> = ${JSON.stringify(Object.fromEntries(list.map((it) => [it.type, 0])))};`;
  const source = `import type { ClientMessage, ServerMessage } from '../types.js';
    ${declare('ClientMessage', sent)} ${declare('ServerMessage', received)}
    // @ts-expect-error
    export const misspelt: ClientMessage = { type: 'start_game', wolf_pack: true };`;
  writeFileSync(join(folder, 'examples.ts'), source);
  const options = ['--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', join(folder, 'examples.ts')];
  const { status, stdout } = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), options, { encoding: 'utf8' });
  assert.equal(status, 0, stdout);
});

test('the offline table reads each example, and names a field that is added to it', () => {
  for (const message of sent) {
    const table = new Table({ seed: 1 });
    for (const type of ['create_room', 'add_cpu']) table.send({ type });
    assert.throws(() => table.send({ ...message, extra: 1 }), { name: 'InputError', message: /unknown field "extra"/ });
    try {
      table.send({ ...message, extra: undefined });
    } catch (error) {
      assert.equal(error.name, 'IllegalMoveError', `${message.type}: ${error.message}`);
    }
    table.free();
  }
});

test('the director reads each example', () => {
  const director = new Director({ seed: 1 });
  const events = received.flatMap((message) => director.receive(message));
  assert.ok(events.length > 0);
  director.free();
});
