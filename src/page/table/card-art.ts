// The pictures on the cards, as SVG markup for a face 100 wide and 140 high.

import type { Card, Rank, Suit } from '../generated/types.js';

type Point = [x: number, y: number];

/** Each is 100 across, and is drawn about the current point, so that one path can hold many. */
const PIPS: Record<Suit, string> = {
  hearts:
    'm0 44c-22-24-46-39-46-63 0-15 11-24 24-24 10 0 18 6 22 16 4-10 12-16 22-16 13 0 24 9 24 24 0 24-24 39-46 63z',
  diamonds: 'm0-50q17 28 39 50-22 22-39 50-17-28-39-50 22-22 39-50z',
  spades:
    'm0-47c-19 24-44 36-44 57 0 13 10 21 21 21 8 0 15-4 19-10-1 11-5 19-12 26h32c-7-7-11-15-12-26 4 6 11 10 19 10 11 0 21-8 21-21 0-21-25-33-44-57z',
  clubs: 'm-16 47q10-10 11-28a22 22 0 1 1-12-30a22 22 0 1 1 34 0a22 22 0 1 1-12 30q1 18 11 28z',
};

/** Strokes in a box 24 wide and 32 high. They are drawn, not set in type, so every device shows the same. */
const INDICES: Record<Rank, string> = {
  A: 'M0 32L12 0l12 32M4 22.5h16',
  2: 'M2 8q1-8 10-8t10 8q0 5-6 10Q3 27 2 32h21',
  3: 'M3 0h18L10 13q12-1 12 9.5Q22 32 12 32 4 32 2 26',
  4: 'M17 32V0L1 23h23',
  5: 'M20 0H5L3 15q4-4 9-4 10 0 10 10.5T12 32q-8 0-10-6',
  6: 'M18 0Q2 1 2 22a10 10 0 1 0 20 0 10 10 0 1 0-20 0',
  7: 'M2 0h20Q11 14 9 32',
  8: 'M12 14.5a8.5 7.25 0 1 1 .1 0 10 8.75 0 1 1-.2 0z',
  9: 'M6 32q16-1 16-22A10 10 0 1 0 2 10a10 10 0 1 0 20 0',
  10: 'M-4 4l5-4v32M11 9q0-9 8.5-9T28 9v14q0 9-8.5 9T11 23z',
  J: 'M10 0h9v23q0 9-8.5 9T2 24',
  Q: 'M12 0a11.5 16 0 1 0 .1 0zM13 22l11 11',
  K: 'M3 0v32M21 0L3 19M10 12l12 20',
  '★': 'M12-3l4.5 13H30L19 18l4 14-11-8-11 8 4-14-11-8h13.5z',
};

const row = (y: number): Point[] => [
  [35.5, y],
  [64.5, y],
];
const [CORNERS, FOUR_ROWS] = [row(27), [...row(27), ...row(55.5)]];
/** The upper half's pips, which the lower half repeats upside down, and then those that stand alone. */
const LAYOUTS: Partial<Record<Rank, [Point[], Point[]]>> = {
  2: [[[50, 27]], []],
  3: [[[50, 27]], [[50, 70]]],
  4: [CORNERS, []],
  5: [CORNERS, [[50, 70]]],
  6: [CORNERS, row(70)],
  7: [CORNERS, [...row(70), [50, 48.5]]],
  8: [[...CORNERS, [50, 48.5]], row(70)],
  9: [FOUR_ROWS, [[50, 70]]],
  10: [[...FOUR_ROWS, [50, 41]], []],
};

const GOLD = 'fill="#dba62e"';
const SMILE = 'fill="none" stroke="#b3261e" stroke-width="2" stroke-linecap="round"';
const BUST = `<path d="M8 76q1-20 22-22h20q21 2 22 22z"/><path d="M29 54l11 18 11-18z" ${GOLD}/>
  <ellipse cx="40" cy="41" rx="13" ry="15" fill="#f7dfc0"/>
  <path d="M35 39v3M45 39v3" stroke="#32281e" stroke-width="2.4" stroke-linecap="round"/>`;
/** Each is 80 wide and 76 high. */
const COURTS: Partial<Record<Rank, string>> = {
  K: `${BUST}<path d="M27 44q6 4 13 2 7 2 13-2-1 17-13 20-12-3-13-20z" fill="#8d8a84"/>
    <path d="M25 32L21 9l11 10 8-15 8 15L59 9l-4 23z" ${GOLD}/><circle cx="40" cy="25" r="3"/>`,
  Q: `<path d="M19 62q3-12 3-24 1-15 18-15t18 15q0 12 3 24z" fill="#8a4f24"/>${BUST}<path d="M36 49q4 3 8 0" ${SMILE}/>
    <path d="M27 31l-2-14 9 6 6-12 6 12 9-6-2 14z" ${GOLD}/><circle cx="40" cy="9" r="3"/>`,
  J: `<path d="M23 52V30h34v22z" fill="#c98f34"/>${BUST}<path d="M36 49h8" ${SMILE}/>
    <path d="M47 21Q54 4 71 5 66 20 51 25z" ${GOLD}/><path d="M20 33q1-17 21-17 17 0 19 17z"/>`,
  '★': `${BUST}<path d="M33 47q7 7 14 0" ${SMILE}/>
    <path d="M26 34Q21 22 9 25q9-14 24-3 1-11 7-15 6 4 7 15 15-11 24 3-12-3-17 9z"/>
    <path d="M9 27h.1M40 6h.1M71 27h.1" stroke="#dba62e" stroke-width="8" stroke-linecap="round"/>`,
};

function pips(suit: Suit, size: number, centres: Point[]): string {
  const scale = size / 100;
  const outlines = centres.map(([x, y]) => `M${Math.round(x / scale)} ${Math.round(y / scale)}${PIPS[suit]}`);
  return centres.length > 0 ? `<path transform="scale(${scale})" d="${outlines.join('')}"/>` : '';
}

function index(rank: Rank, scale: number, [x, y]: Point): string {
  const kind = rank === '★' ? 'star' : 'index';
  return `<path class="${kind}" transform="translate(${x} ${y}) scale(${scale})" d="${INDICES[rank]}"/>`;
}

/** One large index and one large picture, so that it can be read at 20 pixels wide. */
function compact({ rank, suit }: Card): string {
  const court = COURTS[rank];
  const picture = court
    ? `<rect class="panel" x="10" y="55" width="80" height="76" rx="5"/><g transform="translate(10 55)">${court}</g>`
    : pips(suit, 68, [[50, 94]]);
  return index(rank, 1.2, [rank === '10' ? 15 : 12, 10]) + (rank === '★' ? '' : pips(suit, 30, [[79, 28]])) + picture;
}

/** A real card, which reads the same either way up. */
function full({ rank, suit }: Card): string {
  const [court, [mirrored, lone] = [[], []]] = [COURTS[rank], LAYOUTS[rank]];
  const corner = index(rank, 0.62, [7.5, 8]) + (rank === '★' ? '' : pips(suit, 15, [[15, 40]]));
  const half =
    corner + (court ? `<g transform="translate(22.5 18.3) scale(.6875)">${court}</g>` : pips(suit, 19, mirrored));
  const panel = '<rect class="panel" x="28" y="11" width="44" height="118" rx="3"/>';
  const centre = court ? panel : rank === 'A' ? pips(suit, 54, [[50, 70]]) : pips(suit, 19, lone);
  return `${centre}${half}<g transform="rotate(180 50 70)">${half}</g>`;
}

/** A browser that forces pages to be dark repaints every background, but leaves a large drawing alone. */
const PAPER = '<rect class="paper" width="100" height="140" rx="8"/>';

/** Both designs. The stylesheet shows the one that suits the card's size, and says why the drawing has room to spare. */
export const faceMarkup = (card: Card): string =>
  `<svg viewBox="0 0 400 560">${PAPER}<g class="compact">${compact(card)}</g><g class="full">${full(card)}</g></svg>`;
