/** Finds what a screen covers, cuts or hides. */

import { expect } from '@playwright/test';
import { check } from './browser.js';
import { elapse } from './clock.js';

/** The smallest screens that are supported. */
const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];

const pathFor = (title) => process.env.GOLF_SCREENSHOTS && { path: `${process.env.GOLF_SCREENSHOTS}/${title}.png` };

/** Runs in the page. Lists the faults among the `needed` parts of the uppermost of `layers`. */
function faultsIn({ layers, needed }) {
  const SLACK = 2;
  /** A list that scrolls in less than this shows too little to be used. */
  const LEAST_WINDOW = 56;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const layer =
    window
      .$all(layers)
      .filter(isShown)
      .sort((a, b) => a.matches(':modal') - b.matches(':modal'))
      .at(-1) ?? document.body;
  const roots = [layer, layer.querySelector('.gd-review > div, golf-table')?.shadowRoot ?? []].flat();
  const all = (selector) =>
    roots
      .flatMap((root) => [...root.querySelectorAll(selector)])
      .filter((it) => isShown(it) && it.getBoundingClientRect().height > SLACK);
  const name = (it) =>
    `<${it.localName} ${it.id || it.getAttribute('class') || ''}> ${it.textContent.trim().slice(0, 24)}`;
  const parentOf = (it) => it.assignedSlot ?? it.parentElement ?? it.getRootNode().host;
  const scrolls = (it) =>
    /auto|scroll/.test(getComputedStyle(it).overflowY) && it.scrollHeight > it.clientHeight + SLACK;
  const overlap = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
  const isOnTable = layer === document.body && isShown(document.querySelector('#game-screen'));

  /** Only scrolling up and down may be asked of the player, and not on the table. Earlier holes lie to the side. */
  function isCut(part) {
    if (part.matches('.earlier')) return false;
    const box = part.getBoundingClientRect();
    let isReachable = false;
    const sticksOut = ({ left, right, top, bottom }) =>
      box.left < left - SLACK ||
      box.right > right + SLACK ||
      (!isReachable && (box.top < top - SLACK || box.bottom > bottom + SLACK));
    for (let inner = part; inner !== document.body && getComputedStyle(inner).position !== 'fixed'; ) {
      inner = parentOf(inner);
      if (inner === document.body || getComputedStyle(inner).overflow === 'visible') continue;
      isReachable ||= scrolls(inner) && !isOnTable;
      if (sticksOut(inner.getBoundingClientRect())) return true;
    }
    isReachable ||= layer === document.body && !isOnTable;
    return sticksOut({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
  }

  const words = all('.gd-strip:not([data-kind=""]), .notice');
  const parts = all(needed);
  const coversOf = (part) =>
    words.filter(
      (it) =>
        !it.contains(part) &&
        !part.matches('#prompt, #status-message') &&
        overlap(it.getBoundingClientRect(), part.getBoundingClientRect()) > SLACK,
    );
  const isClipped = (it) => it.scrollHeight > it.clientHeight + SLACK || it.scrollWidth > it.clientWidth + SLACK;
  const isNarrowed = (list) => {
    const probe = list.parentNode.appendChild(list.cloneNode(true));
    probe.style.cssText = 'position:absolute;width:auto;max-width:none';
    const wanted = probe.offsetWidth;
    probe.remove();
    return list.offsetWidth < wanted - SLACK;
  };
  return [
    ...all('select[aria-label=Hole]').flatMap((list) => (isNarrowed(list) ? 'the list of holes is squeezed' : [])),
    ...(parts.length === 0 ? ['nothing is shown'] : []),
    ...[...parts, ...words].filter(isCut).map((part) => `${name(part)} is cut off`),
    ...[...words, ...all('#prompt')].filter(isClipped).map((part) => `${name(part)} is cut short`),
    ...parts.flatMap((part) => coversOf(part).map((cover) => `${name(part)} is under ${name(cover)}`)),
    ...all('*').flatMap((it) => (scrolls(it) && it.clientHeight < LEAST_WINDOW ? `${name(it)} is squeezed` : [])),
  ];
}

/** Runs in the page. For each box of a picture, the contrast between its paper and its ink. */
async function contrastsIn([png, boxes]) {
  const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (it) => it.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
  canvas.drawImage(bitmap, 0, 0);
  return boxes.map(({ x, y, width, height }) => {
    const { data } = canvas.getImageData(x + width * 0.15, y + height * 0.15, width * 0.7, height * 0.7);
    const light = (at) => [0.21, 0.72, 0.07].reduce((sum, share, i) => sum + share * (data[at + i] / 255) ** 2.2, 0.05);
    const levels = Array.from({ length: data.length / 4 }, (_, pixel) => light(pixel * 4)).sort((a, b) => a - b);
    const fewest = Math.floor(levels.length * 0.02);
    return levels.at(-1 - fewest) / levels[fewest];
  });
}

/** Some browsers force pages to be dark while they report a light preference, and then no page can opt out. */
async function assertLegibleWhenDarkened(page, selector, title) {
  const devtools = await page.context().newCDPSession(page);
  const boxes = await page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  const png = await page.screenshot({ scale: 'css', ...pathFor(`dark ${title}`) });
  await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: false });
  const contrasts = await page.evaluate(contrastsIn, [png.toString('base64'), boxes]);
  expect.soft(contrasts.length, `${title} has cards`).toBeGreaterThan(0);
  expect.soft(Math.min(...contrasts), `${title}, darkened: the faintest card's contrast`).toBeGreaterThan(3);
}

/**
 * Gives `look(title, { prepare, faces })`, which checks the page as it stands at each size. `prepare` is called after
 * each resize. `faces` is the selector of cards that must be legible on a page that is forced to be dark.
 */
export function inspector(page, parts) {
  return (title, { prepare, faces } = {}) =>
    check(title, async () => {
      for (const size of SIZES) {
        await page.setViewportSize(size);
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await prepare?.();
        await elapse(page, 50);
        await page.evaluate(() => {
          for (const it of document.getAnimations()) if (it.effect.getTiming().iterations < Infinity) it.finish();
        });
        expect.soft(await page.evaluate(faultsIn, parts), `${title}, at ${size.width}×${size.height}`).toEqual([]);
        if (process.env.GOLF_SCREENSHOTS) await page.screenshot(pathFor(`${size.width} ${title}`));
      }
      if (faces) await assertLegibleWhenDarkened(page, faces, title);
    });
}

/** Runs in the page. What is wrong with our own table: text that is small or lies on a card, and parts that do not fit. */
export function tableFaults() {
  const root = window.$one('.sheet[open]') ?? window.$one('golf-table').shadowRoot.querySelector('#game-screen');
  const isShown = (it) => it.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const box = (it) => it.getBoundingClientRect();
  const meets = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
  const name = (it) => `<${it.localName} ${it.id || it.className}>`;
  const textOf = (it) => [...it.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const boxOfText = (node) => {
    const range = new Range();
    range.selectNode(node);
    return box(range);
  };

  const cards = all('.card:not(.gd-fan)');
  const writers = all('*').filter((it) => textOf(it).length > 0 && box(it).width !== 1);
  const sizes = [
    ...writers.map((it) => [it, getComputedStyle(it)]),
    ...all('.gd-link').map((it) => [it, getComputedStyle(it, '::after')]),
    ...all('[data-initial]').map((it) => [it, getComputedStyle(it, '::before')]),
  ];
  // These cut off what does not fit, so their own boxes count for their text.
  const frameOf = (it) => it.closest('#said, .score-grid');
  const inkOf = (it) => (frameOf(it) ? [box(frameOf(it))] : textOf(it).map(boxOfText));
  const parts = all('.seat, #piles .card:not(.gd-fan), #strip, #near > :not(#own), .bar > *');
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const isCut = (it) =>
    ['left', 'top'].some((side) => box(it)[side] < -1) ||
    ['right', 'bottom'].some((side) => box(it)[side] > screen[side] + 1);
  return [
    ...sizes.flatMap(([it, { fontSize }]) => (Number.parseFloat(fontSize) < 12 ? `${name(it)} is ${fontSize}` : [])),
    ...writers
      .filter((it) => inkOf(it).some((ink) => cards.some((card) => meets(ink, box(card)))))
      .map((it) => `${name(it)} lies on a card`),
    ...parts.flatMap((a, index) =>
      parts.slice(index + 1).flatMap((b) => (meets(box(a), box(b)) ? `${name(a)} meets ${name(b)}` : [])),
    ),
    ...[...parts, ...all('.row button')].filter(isCut).map((it) => `${name(it)} is cut off`),
    ...all('#felt').flatMap((it) => (it.scrollHeight > it.clientHeight + 1 ? 'the felt scrolls' : [])),
  ];
}

export async function photograph(page, title) {
  if (process.env.GOLF_SCREENSHOTS) await page.screenshot({ animations: 'disabled', ...pathFor(title) });
}
