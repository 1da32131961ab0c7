// No setting may change whether the game works in the existing client, and each does what it says.

import { expect, test } from '../support/fixtures.js';
import { openClient, startInClient, withTag } from '../support/offline.js';
import { click, playOn, playUntil } from '../support/player.js';
import { card, KENJI, ME, round, State } from '../support/states.js';

const start = new State();
const [kenjiHolds, kenjiDone] = round();
const tagged = (openRig, state, attributes) => openRig('drop-in', state, { prepare: withTag(attributes) });

function warningsOf(page) {
  const warnings = [];
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
  return warnings;
}

const PARTS = `deal reveal pair-glow final-turn thinking tally swap-preview knock pair-marker swap draw tooltips
  rule-notices discard-history sounds flip narration speed-button`;

test('a whole hole under reduced motion, whose record marks the one move that was made on a hint', async ({
  newPage,
}) => {
  const page = await newPage({ reducedMotion: 'reduce' });
  await openClient(page, 'data-speed="fast" data-hints');
  await startInClient(page, 3);
  await playUntil(page, '#deck');
  await page.keyboard.press('h');
  await page.waitForSelector('.gd-hinted');
  await click(page, '.gd-hinted');
  await playOn(page);
  const { entries } = await page.evaluate(() => window.golfDirector.stage.record());
  expect(entries.filter(({ hinted }) => hinted)).toEqual([entries.find((it) => it.seat === 0 && it.action.source)]);
});

test('a whole hole with every part left to the client shows nothing of ours', async ({ page }) => {
  await openClient(page, `data-without="${PARTS}"`);
  await page.evaluate(() => {
    window.seen = new Set();
    const ours = `.gd-flying, .gd-label, .gd-fan, .gd-link, [data-kind=banner], .gd-control, .gd-narration p, .thinking,
      .entering`;
    const note = () => window.seen.add(document.querySelector(ours)?.className);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await startInClient(page, 3);
  expect(await playOn(page)).toBeGreaterThanOrEqual(6);
  expect(await page.evaluate(() => [...window.seen])).toStrictEqual([undefined]);
});

test("the client's own click handler sends both opening cards at instant speed", async ({ openRig }) => {
  const opening = start.with({ phase: 'initial_flip', waiting_for_initial_flip: true });
  const rig = await tagged(openRig, opening.hand(0, '?9♥ ?4♣ ?2♣ ?3♣ ?5♣ ?7♣'), 'data-speed="instant"');
  for (const position of [0, 4]) await rig.page.evaluate((at) => window.game.handleCardClick(at), position);
  expect(await rig.read('sent')).toStrictEqual([{ type: 'flip_initial', positions: [0, 4] }]);
});

test('an unknown part is named once, with the known ones, and costs nothing', async ({ page }) => {
  const warnings = warningsOf(page);
  await openClient(page, 'data-without="taly keyboard"');
  expect(warnings.length).toBe(1);
  expect(warnings[0]).toMatch(/one of "deal" .*"tally".*"speed-button", got "taly"/);
  await startInClient(page, 1);
  await page.waitForSelector('#player-cards .card');
  expect(await page.locator('#player-cards [role]').count()).toBe(0);
});

test('an edit of TIMING shows in the next plan, a bad value costs only itself, and slow motion stretches it', async ({
  openRig,
}) => {
  const rig = await openRig('drop-in', kenjiHolds);
  const warnings = warningsOf(rig.page);
  await rig.page.evaluate(() => {
    Object.assign(window.TIMING.swap, { lift: 'slow', arc: 50, settle: 10 });
    window.TIMING.anime = { easing: { arc: 'easeOutElastic(1, .5)' } };
  });
  await rig.play(kenjiDone);
  const lengths = () => window.golfDirector.log.flatMap(({ plan }) => (plan?.kind === 'swap' ? plan.duration : []));
  expect(await rig.page.evaluate(lengths)).toStrictEqual([80 + 50 + 10]);
  await rig.page.evaluate(() => {
    window.TIMING.swap.arc = 70;
    window.golfDirector.stage.rehearse('swap');
  });
  expect(await rig.page.evaluate(lengths)).toStrictEqual([140, 160]);
  expect(warnings).toStrictEqual(['golf-director: TIMING.swap.lift: expected a number from 0 to 60000, got "slow"']);
  await rig.assertSettled(kenjiDone);

  await rig.setUp(kenjiHolds);
  await rig.page.evaluate(() => Object.assign(window.golfDirector, { slowMotion: 100 }) && undefined);
  await rig.page.evaluate(
    () => Object.assign(window.TIMING, { cpuThinking: { beforeSwap: 0 }, swap: {} }) && undefined,
  );
  await rig.deliver(kenjiDone);
  await rig.elapse(1200);
  const { version, event } = await rig.page.evaluate(() => {
    const { version, log } = window.golfDirector;
    return { version, event: log.findLast(({ events }) => events).events[0].type };
  });
  expect([await rig.count('.gd-flying'), event]).toStrictEqual([2, 'swap']);
  expect(version).toMatch(/^\d+\.\d+\.\d+/);
});

test("the page's own rules win with no !important, and the reducedMotion option stops the loops", async ({
  openRig,
}) => {
  const { page } = await openRig('drop-in', start.with({ discard_top: card('K♥') }));
  const colours = await page.evaluate(() => {
    const [sheet] = [...document.styleSheets].filter(({ href }) => href);
    for (const rule of [':root { --gd-considered: rgb(1, 2, 3) }', '.gd-control { color: rgb(4, 5, 6) }'])
      sheet.insertRule(rule, sheet.cssRules.length);
    const style = (selector) => getComputedStyle(document.querySelector(selector));
    return [style('.being-considered').outlineColor, style('.gd-control').color];
  });
  expect(colours).toStrictEqual(['rgb(1, 2, 3)', 'rgb(4, 5, 6)']);
  const loops = (reducedMotion) => {
    window.golfDirector.stage.configure({ reducedMotion });
    return document.getAnimations().filter(({ playState }) => playState === 'running').length;
  };
  expect(await page.evaluate(loops, false)).toBeGreaterThan(0);
  expect(await page.evaluate(loops, true)).toBe(0);
});

for (const [attributes, expected] of [
  ['', 'AudioBufferSourceNode'],
  ['data-without="sounds"', 'OscillatorNode'],
]) {
  test(`with "${attributes}" a move sounds through an ${expected}`, async ({ page }) => {
    await page.addInitScript(() => {
      window.heard = [];
      for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
        const { start } = prototype;
        prototype.start = function (...details) {
          if (this.context instanceof AudioContext) window.heard.push(this.constructor.name);
          start.apply(this, details);
        };
      }
    });
    await openClient(page, attributes);
    await page.mouse.click(5, 300);
    await startInClient(page, 1);
    await page.waitForFunction(() => window.heard.length > 3);
    expect(await page.evaluate(() => [...new Set(window.heard)])).toStrictEqual([expected]);
  });
}

test("the client's mute button is remembered", async ({ page }) => {
  await openClient(page);
  await page.evaluate(() => window.game.toggleSound());
  await openClient(page);
  expect(await page.evaluate(() => [window.game.muteBtn.textContent, window.game.soundEnabled])).toEqual(['🔇', false]);
});

test('each personality has its own gesture, and only some eyes waver', async ({ openRig }) => {
  const rig = await openRig('drop-in', start);
  const looks = [];
  for (const name of ['Sofia', 'Maya', 'Priya', 'Marcus', 'Kenji', 'Diego', 'River', 'Sage']) {
    await rig.play(start.seat(1, { name }).turn(ME), start.seat(1, { name }).turn(KENJI));
    const gesture = (face) => getComputedStyle(face).getPropertyValue('--gd-gesture');
    looks.push([await rig.page.$eval('.thinking-indicator', gesture), await rig.count('.gd-glance')]);
  }
  expect(new Set(looks.map(([gesture]) => gesture)).size).toBe(8);
  expect(looks.map(([, glances]) => glances).join('')).toBe('00100110');
});

test('after every move of a hole, the patched page equals the one that the client renders', async ({ page }) => {
  await openClient(page, 'data-speed="instant"');
  await page.evaluate(() => {
    const outline = (node) => {
      if (!(node instanceof Element)) return node.textContent.trim();
      // A render writes an empty class attribute, and inline styles that are equal in effect, in its own way.
      const attributes = [...node.attributes].filter(({ name }) => !/^(class|style|data-hover|aria-desc)/.test(name));
      const children = [...node.childNodes].map(outline).filter(Boolean).sort();
      return `${node.tagName} ${[...node.classList].sort()} ${attributes.map((it) => it.name + it.value).sort()} (${children})`;
    };
    const look = () =>
      [...document.querySelectorAll('#game-screen .card, #game-screen tr')].map((it) => it.textContent).join() +
      outline(document.querySelector('#game-screen'));
    window.compared = { patches: 0, differing: [] };
    const { game } = window;
    const { handleMessage } = game;
    game.handleMessage = (message) => {
      const card = document.querySelector('.opponent-area .card');
      handleMessage(message);
      if (!card?.isConnected || !message.game_state) return;
      const patched = look();
      game.renderGame();
      window.compared.patches++;
      if (look() !== patched) window.compared.differing.push([patched, look()]);
    };
  });
  await startInClient(page, 5, { knock_early: true, flip_mode: 'always', use_jokers: true }, 2);
  await playOn(page);
  const { patches, differing } = await page.evaluate(() => window.compared);
  expect(differing[0]?.[0]).toBe(differing[0]?.[1]);
  expect(patches, `${patches} patches`).toBeGreaterThan(15);
});
