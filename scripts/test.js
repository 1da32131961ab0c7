import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './lib/shell.js';
import { needChromium, needFirefox, wantWebKit } from './lib/tools.js';

run('node', ['scripts/build.js']);
const firefox = needFirefox();
const environment = { CHROMIUM: await needChromium(), FIREFOX_LIBRARIES: firefox.LD_LIBRARY_PATH };
wantWebKit();

run('cargo', ['test', '--locked']);
run('wasm-pack', ['test', '--headless', '--firefox'], firefox);

const files = ['node', 'release', 'browser', 'package'].flatMap((folder) =>
  readdirSync(join(ROOT, 'tests', folder))
    .filter((file) => file.endsWith('.test.js'))
    .map((file) => `tests/${folder}/${file}`),
);
// One at a time: animations that are starved of frames end early, by design.
run('node', ['--test', '--test-concurrency=1', '--test-reporter=spec', ...files], environment);
