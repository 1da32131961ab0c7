// Nothing covers, cuts or hides what the player needs: every screen of both hosts, on the smallest phones, with six players.
// Set GOLF_SCREENSHOTS to a folder to get a picture of each.

import { PHONE, WWW, withTiming } from '../support/browser.js';
import { stopClock, untilShown } from '../support/clock.js';
import { expect, test } from '../support/fixtures.js';
import { inspector } from '../support/layout.js';
import { openClient, startInClient } from '../support/offline.js';
import { click, pause, playOn } from '../support/player.js';
import { blunder, inReview } from '../support/review.js';
import { HOSTS } from '../support/rig.js';
import { BO, card, KENJI, ME, State } from '../support/states.js';

const ON_TABLE = '.dealer-chip, .knocker-badge, .final-turn-badge, #deck';
/** The client's side panels are drawers on a phone, and wait off the screen. */
const IN_DIALOGS =
  ':is(button:not(.card), select, textarea, th, td, dd, dialog h2, .gd-replay-caption):not(.side-panel *)';
const PARTS = {
  www: { layers: 'dialog[open]', needed: `${ON_TABLE}, ${IN_DIALOGS}, h1, #prompt, #pile, #own .card` },
  'drop-in': {
    layers: 'dialog[open], #scoresheet-modal, #final-results-modal, .knock-confirm-modal',
    needed: `${ON_TABLE}, ${IN_DIALOGS}, #status-message, #discard, #held-card-floating, #player-cards > .card`,
  },
};
const PEOPLE = ['Maximiliana Wolfgang', 'Wilhelmina Marmaduke'].map((name) => ({ name, isCpu: false }));
const CPUS = ['Maya', 'Priya', 'Marcus', 'Kenji'].map((name) => ({ name, isCpu: true }));

async function press(page, selector) {
  await pause(page);
  await page.locator(selector).first().click();
}

/** Plays to the end, and looks once at each kind of decision, with its hint. */
function playLooking(page, look, host) {
  const seen = new Set();
  let [previous, blunders] = [undefined, 0];
  const hint = async () => {
    await pause(page);
    await page.keyboard.press('h');
    await page.waitForSelector('.gd-hinted');
  };
  return playOn(page, async (selector) => {
    const isLast = await page.isVisible('.knocker-badge');
    const kind = `${previous === '#deck' ? 'a drawn card' : selector.match(/[\w-]+/)[0]}${isLast ? ' in the last turn' : ''}`;
    previous = selector;
    const isDialog = /scorecard|confirmed/.test(selector);
    if (!seen.has(kind)) await look(`${host} ${kind}`, isDialog ? {} : { prepare: hint });
    seen.add(kind);
    await (kind === 'a drawn card' && blunders++ < PEOPLE.length ? blunder(page) : click(page, selector));
  });
}

async function lookAtReview(page, look, host) {
  await inReview(page, '.summary').waitFor();
  await look(`${host} review`, { faces: '.gd-review .seat .face:not(.back)' });
  await press(page, '.gd-review .again');
  await look(`${host} review, trying again`);
  await look(`${host} review's holes`, { prepare: () => inReview(page, 'tfoot').scrollIntoViewIfNeeded() });
  await page.keyboard.press('Escape');
}

test('the playable page, from the lobby to the history @slow', async ({ device }) => {
  const settings = {
    version: 2,
    seats: [...PEOPLE, ...CPUS],
    holes: 1,
    strength: 'casual',
    houseRules: ['knock_penalty'],
  };
  const page = await (await device(settings, PHONE))(`${WWW}?seed=1#challenge=broken`);
  const look = inspector(page, PARTS.www);
  const visit = async (opener, title) => {
    await press(page, opener);
    await page.waitForSelector('dialog[open]');
    await look(`www ${title}`);
    await page.keyboard.press('Escape');
  };
  await look('www lobby, with a notice');
  await press(page, '.notice button');
  await press(page, '#lobby summary');
  await look('www house rules');
  await visit('#lobby-rules', 'rules');
  await visit('#daily', 'question');
  await press(page, '#play');
  await visit('[data-opens=menu]', 'menu');
  await visit('#show-scores', 'empty scorecard');
  await playLooking(page, look, 'www');
  await look('www result');
  await press(page, '#scorecard-review');
  await lookAtReview(page, look, 'www');
  await page.keyboard.press('Escape');
  await look('www finished table', { faces: '#table .seat .face' });
  await visit('#show-log', 'moves');
  await press(page, '#show-scores');
  await press(page, '#scorecard-lobby');
  await visit('#show-history', 'history');
});

test('the guide, and a notice over the table', async ({ device }) => {
  const page = await (await device({}, PHONE))(WWW);
  const look = inspector(page, PARTS.www);
  await press(page, '#learn');
  await playOn(page, (selector) => selector !== '#deck' && click(page, selector));
  await look('www guide');
  await press(page, '.gd-action');
  await page.evaluate(() => location.assign('#challenge=broken'));
  await page.waitForSelector('.notice');
  await look('www notice over the table');
  await press(page, '#show-scores');
  await look('www notice in a sheet');
  await press(page, '.notice button');
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('the existing client, from the deal to the review @slow', async ({ newPage }) => {
  const page = await newPage(PHONE);
  const look = inspector(page, PARTS['drop-in']);
  await openClient(page, 'data-speed="instant" data-review data-hints');
  await startInClient(page, 3, { rounds: 1 }, 5);
  await playLooking(page, look, 'client');
  await stopClock(page);
  await look('client scoresheet');
  await press(page, '.gd-review-button');
  await lookAtReview(page, look, 'client');
  await page.evaluate(() => window.game.send({ type: 'next_round' }));
  await untilShown(page, '#final-results-modal');
  await page.evaluate(() => window.game.dismissScoresheetModal());
  await look('client final results');
});

for (const host of Object.keys(HOSTS)) {
  test(`${host}: a knock's banner and the rules' notices`, async ({ openRig }) => {
    const rules = { knock_early: true, active_rules: ['Knock Penalty', 'Knock Bonus'] };
    const three = new State().with({ ...rules, deck_remaining: 15, dealer_id: BO });
    const cards = '7♦ 3♥ ? ? ? ?'.split(' ').map(card);
    const more = ['Sofia', 'Marcus', 'River'].map((id) => ({ ...three.fields.players[2], id, name: id, cards }));
    const before = three.with({ players: [...three.fields.players, ...more] }).hand(1, 'Q♦ 5♠ 2♣ 3♣ ? ?');
    const knocked = before.hand(1, 'Q♦ 5♠ 2♣ 3♣ 7♣ A♣').finishedBy(KENJI).turn(BO);
    const lingering = withTiming({ knock: { statusDuration: 60_000 }, notices: { rule: 60_000 } });
    const rig = await openRig(host, before, { ...PHONE, prepare: lingering });
    const look = inspector(rig.page, PARTS[host]);
    await rig.play(knocked);
    await rig.glimpse('.gd-strip:is([data-kind=banner], [data-kind=notice])');
    await look(`${host} knock`, { faces: `${rig.at.own}:nth-child(-n + 2)` });
    await rig.setUp(before.turn(ME).draws('K♠'));
    await look(`${host} holding`, { faces: rig.at.held });
  });
}
