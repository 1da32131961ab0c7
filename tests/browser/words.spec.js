// A page's own words and sounds, in both hosts.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/shell.js';
import { WWW } from '../support/browser.js';
import { until } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { fileOf, SAMPLE, showHistory } from '../support/history.js';
import { openClient, startInClient } from '../support/offline.js';
import { click, pause, playOn, playUntil, withSettings } from '../support/player.js';
import { blunder, inReview } from '../support/review.js';
import { englishIn, PSEUDO, watchTexts } from '../support/words.js';

const serveWords = (page, json) => page.route('**/own.json', (route) => route.fulfill({ json }));

/** The playable page, with these attributes on its <html>. */
async function openWww(page, attributes) {
  const body = readFileSync(join(ROOT, 'site/index.html'), 'utf8').replace('<html', `<html ${attributes}`);
  await page.route(`${WWW}*`, (route) =>
    route.request().resourceType() === 'document'
      ? route.fulfill({ body, contentType: 'text/html' })
      : route.fallback(),
  );
  await page.goto(`${WWW}?seed=1`);
  await page.waitForSelector('#lobby:visible');
}

const OPEN = { www: openWww, 'drop-in': openClient };
const NO_WORKER = { serviceWorkers: 'block' };

function warningsOf(page) {
  const warnings = [];
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
  return () => warnings.filter((text) => text.startsWith('golf-director: ') && !text.includes('client differs'));
}

async function press(page, selector) {
  await pause(page);
  await page.locator(selector).first().click();
}

async function walkReview(page) {
  await inReview(page, '.summary').waitFor();
  for (const selector of ['.moments li:has(.again) .moment', '.again', '.choice', '.gd-replay-step']) {
    await press(page, `.gd-review ${selector}`);
  }
  await inReview(page, '[type=file]').setInputFiles({ ...fileOf(''), name: '1' });
  await inReview(page, '.problem:not(:empty)').waitFor();
  await press(page, '.gd-review .close');
}

async function askForHint(page) {
  await playUntil(page, '#deck');
  await page.keyboard.press('h');
  await page.waitForSelector('.gd-strip[data-kind=hint]');
  await press(page, '.gd-more');
  await page.keyboard.press('Escape');
}

test('in a pseudo-language, the playable page shows and speaks no English', async ({ newPage }) => {
  const page = await newPage(NO_WORKER);
  await withSettings(page, { houseRules: ['knock_early', 'knock_penalty'] });
  const warnings = warningsOf(page);
  await serveWords(page, PSEUDO);
  await openWww(page, 'data-words="own.json"');
  await page.evaluate(watchTexts);
  const visit = async (opener) => {
    await press(page, opener);
    await page.keyboard.press('Escape');
  };
  await visit('#lobby-rules');
  await press(page, '#add-person');
  await press(page, '#seats li:nth-child(3) button:last-child');

  await press(page, '#learn');
  await playUntil(page, '#deck');
  await press(page, '[data-opens=menu]');
  await press(page, '#leave');
  await press(page, '#play');
  await press(page, '#question-yes');
  await askForHint(page);
  for (const opener of ['#show-log', '#show-scores']) await visit(opener);
  await press(page, '#deck');
  await blunder(page);
  await playOn(page);
  await press(page, '#scorecard-review');
  await walkReview(page);
  await press(page, '#scorecard-actions button:last-child');
  await page.waitForSelector('#share[open]');
  await page.keyboard.press('Escape');
  await press(page, '#scorecard-lobby');

  await showHistory(page);
  for (const content of ['{', SAMPLE]) {
    await page.setInputFiles('#history-file', { ...fileOf(content), name: '1' });
    await page.waitForSelector('#history-status:not(:empty)');
  }
  await press(page, '#history-games summary');
  await visit('#history-erase');

  const texts = await page.evaluate(() => window.textsSeen().map(([text]) => text));
  expect(texts.length).toBeGreaterThan(300);
  expect(texts.filter((text) => englishIn(text).length > 0)).toEqual([]);
  expect(await page.getAttribute('html', 'lang')).toBe('el');
  // The review would have warned if it had done without its worker.
  expect(warnings()).toEqual([]);
});

test("in a pseudo-language, the only English in the client is the client's own", async ({ page }) => {
  const warnings = warningsOf(page);
  await serveWords(page, PSEUDO);
  await openClient(page, 'data-words="own.json" data-hints data-review data-speed="instant"');
  await page.evaluate(watchTexts);
  await startInClient(page, 3, { rounds: 2, knock_penalty: true });
  await askForHint(page);
  await page.hover('#player-cards > .card');
  await until(page, () => window.$one('.gd-tooltip'));
  await click(page, '#deck');
  await blunder(page);
  await playOn(page);
  expect(await page.evaluate(() => window.golfDirector.stage.acceptsHint())).toBe(false);
  await click(page, '.gd-review-button');
  await walkReview(page);
  await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { message: 'A fault' })));
  await page.waitForSelector('.gd-report');

  const folder = process.env.GOLF_TEST_CLIENT_FOLDER;
  const files = readdirSync(folder, { recursive: true }).filter((file) =>
    /^(?!golf-director).*\.(js|html)$/.test(file),
  );
  const theirs = files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n');
  const texts = await page.evaluate(() => window.textsSeen());
  const viewer = await page.evaluate(() => window.golfDirector.stage.board.seats[0].name);
  // The viewer's name and the room's code come from the server, in any language.
  const room = await page.evaluate(() => window.game.roomCode);
  const isMissed = ([text, isOurs]) =>
    englishIn(text.replaceAll(viewer, '·').replaceAll(room, '·')).some((words) => isOurs || !theirs.includes(words));
  expect(texts.filter(([text]) => text.includes('\u0331')).length).toBeGreaterThan(100);
  expect(texts.filter(isMissed)).toEqual([]);
  expect(warnings()).toEqual([]);
});

/** A fifth of a second of one level, as a WAV file. */
function wave() {
  const [rate, samples] = [8000, 1600];
  const file = Buffer.alloc(44 + samples, 200);
  file.write('RIFF....WAVEfmt ');
  for (const [index, word] of [16, 0x10001, rate, rate, 0x80001].entries()) file.writeUInt32LE(word, 16 + 4 * index);
  file.write('data', 36);
  file.writeUInt32LE(36 + samples, 4);
  file.writeUInt32LE(samples, 40);
  return file;
}

/** Runs in the page. Notes how many milliseconds each sound lasts. */
function measureSounds() {
  const { start } = AudioBufferSourceNode.prototype;
  window.lengths = [];
  AudioBufferSourceNode.prototype.start = function (...details) {
    if (this.context instanceof AudioContext) window.lengths.push(Math.round(1000 * this.buffer?.duration));
    start.apply(this, details);
  };
}

for (const [host, open] of Object.entries(OPEN)) {
  const start = (page) => (host === 'www' ? page.click('#play') : startInClient(page, 3));
  const prompt = (page) => page.locator(host === 'www' ? '#prompt' : '#status-message');

  test(`${host}: only a page with words of its own loads the parser, and their faults cost only themselves`, async ({
    newPage,
    errors,
  }) => {
    const page = await newPage(NO_WORKER);
    const [warnings, requests] = [warningsOf(page), []];
    page.on('request', (request) => requests.push(request.url()));
    await open(page, '');
    expect(requests.filter((url) => /words/.test(url))).toEqual([]);

    await page.route('**/missing.json', (route) => route.fulfill({ status: 404 }));
    await open(page, 'data-words="missing.json"');
    expect(requests.filter((url) => /\/words[^/]*\.js/.test(url))).toHaveLength(1);
    expect(warnings()).toEqual(['golf-director: missing.json: The words stay in English: the server answered 404']);
    expect(errors.splice(0)).toEqual(host === 'www' ? [expect.stringContaining('404')] : []);

    await serveWords(page, { 'prompt.open': '<b>Decke {cards} auf</b>', 'label.faceDown': 'verdeckt, {ort}' });
    await open(page, 'data-words="own.json"');
    await start(page);
    await until(page, () => /Decke/.test(window.$one('#prompt, #status-message')?.textContent));
    await expect(prompt(page)).toHaveText('<b>Decke 2 auf</b>');
    await expect(page.getByLabel('face down, top left').first()).toBeAttached();
    expect(warnings().at(-1)).toContain('own.json: "label.faceDown" is ignored: it has no {ort}. It has {place}.');
  });

  test(`${host}: a file replaces a sound, and one that fails is named and leaves ours`, async ({ newPage, errors }) => {
    const page = await newPage(NO_WORKER);
    const warnings = warningsOf(page);
    await page.addInitScript(measureSounds);
    await page.route('**/own.wav', (route) => route.fulfill({ body: wave() }));
    await page.route('**/text.wav', (route) => route.fulfill({ body: 'Not a sound.' }));
    await page.route('**/missing.wav', (route) => route.fulfill({ status: 404 }));
    const sounds = { 'draw-deck': 'own.wav', flip: 'text.wav', deal: 'missing.wav', flop: 'own.wav' };
    await open(
      page,
      Object.entries(sounds)
        .map(([name, file]) => `data-sound-${name}="${file}"`)
        .join(' '),
    );
    await expect
      .poll(() => warnings().sort())
      .toEqual([
        expect.stringContaining('missing.wav does not replace the sound "deal": the server answered 404'),
        expect.stringContaining('own.wav does not replace the sound "flop": the sounds are shuffle, deal'),
        expect.stringContaining('text.wav does not replace the sound "flip": it is not audio'),
      ]);
    expect(errors.splice(0)).toEqual(host === 'www' ? [expect.stringContaining('404')] : []);

    await start(page);
    await playUntil(page, host === 'www' ? '#own .card:nth-child(1)' : '#player-cards > .card:nth-child(1)');
    await page.evaluate(() => window.lengths.splice(0));
    await playOn(page, (selector) => click(page, selector).then(() => selector !== '#deck'));
    await until(page, () => window.lengths.includes(200));
    expect((await page.evaluate(() => window.lengths)).filter((ms) => ms > 0 && ms !== 200)).not.toEqual([]);
  });
}
