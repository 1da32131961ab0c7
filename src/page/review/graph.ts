import { setText } from '../dom.js';
import { button, make, svg } from '../elements.js';
import { formatPoints } from '../engine/points.js';
import type { HoleReview } from '../generated/types.js';
import * as say from '../generated/words.js';
import type { Replay } from '../replay/replay.js';
import { badge, signed } from './marks.js';
import type { Row } from './rows.js';

/** The scale's ends are multiples of this many points. */
const SCALE_STEP = 5;
/** In pixels: the room that a mark needs, and how far a finger slides before it scrubs. */
const MARK_WIDTH = 26;
const SLIDE = 8;

/** The expected result at each step of a hole. Pressing or dragging along it moves the replay. */
export function graph(hole: HoleReview, replay: Replay, moments: Row[], open: (moment: Row) => void): HTMLElement {
  const byEntry = new Map(hole.graph.map(({ entry, value }) => [entry, value]));
  const values = replay.steps.map(({ entry }) => byEntry.get(entry) ?? hole.margin);
  const reach = (side: number): number => Math.max(1, ...values.map((value) => side * value));
  // The line for 0 keeps a fifth of the height from either end, so that their labels stay apart.
  const end = (side: number): number =>
    side * SCALE_STEP * Math.ceil(Math.max(reach(side), reach(-side) / 4) / SCALE_STEP);
  const [top, bottom] = [end(1), end(-1)];
  const last = values.length - 1;

  // Both are percentages, so that the drawing and the buttons over it stretch alike.
  const x = (position: number): number => (100 * position) / Math.max(last, 1);
  const y = (value = 0): number => (100 * (top - value)) / (top - bottom);
  const at = (position: number): string => `${x(position)},${y(values[position])}`;
  const line = values.map((_, position) => at(position)).join(' ');
  const area = (side: string, from: number, height: number): SVGElement =>
    svg(
      'svg',
      { y: from, width: 100, height, viewBox: `0 ${from} 100 ${height}` },
      svg('polygon', { class: side, points: `0,${y()} ${line} 100,${y()}` }),
    );
  const drawing = svg(
    'svg',
    { viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': 'true' },
    area('ahead', 0, y()),
    area('behind', y(), 100 - y()),
    svg('polyline', { class: 'level', points: `0,${y()} 100,${y()}` }),
    svg('polyline', { class: 'line', points: line }),
    ...moments
      .filter(({ move }) => move)
      .map(({ position }) => svg('polyline', { class: 'drop', points: `${at(position)} ${at(position + 1)}` })),
  );

  const gaps = replay.steps.flatMap(({ unread }, position) => {
    const from = x(Math.max(position - 1, 0));
    return unread ? make('span', { class: 'unread', style: `left:${from}%;width:${x(position) - from}%` }) : [];
  });
  const scale = [top, 0, bottom].map((value) =>
    make(
      'span',
      { class: 'tick', style: `top:${y(value)}%`, 'aria-hidden': 'true' },
      formatPoints(value, { signed: true }),
    ),
  );
  // A mark makes way for those after it, and leaves room for those before it and for the scale.
  const room = (marks: number): string => `${marks} * min(${MARK_WIDTH}px, 100% / ${moments.length})`;
  const leftOf = (index: number): string => {
    const limits = moments.slice(index).map(({ position }, later) => `${x(position)}% - ${room(later)}`);
    return `max(${room(index + 0.5)}, min(${limits}))`;
  };
  const marks = moments.map((moment, index) => {
    const { heading, figure, text, position, tone, move } = moment;
    const label = say.reviewMark({ heading, figure, text });
    const style = `left:${leftOf(index)};top:${y(values[position])}%`;
    const attributes = { class: `mark ${move ? 'under' : 'over'}`, style, title: label, 'aria-label': label };
    return button(attributes, () => open(moment), badge(tone));
  });
  const cursor = make('span', { class: 'cursor' });
  const plot = make('div', { class: 'plot' }, drawing, ...gaps, ...scale, cursor, ...marks);
  scrubAlong(plot, (share) => {
    const position = Math.round(share * last);
    if (position !== replay.position) replay.seek(position);
  });

  const now = make('b');
  const follow = (): void => {
    cursor.style.left = `${x(replay.position)}%`;
    setText(now, signed(values[replay.position] ?? 0));
  };
  replay.addEventListener('change', follow);
  follow();
  return make('figure', { class: 'graph' }, make('figcaption', {}, `${say.reviewGraph()} `, now), plot);
}

/** A finger that goes up or down scrolls instead, so a touch counts only once it has moved sideways or lifted. */
function scrubAlong(plot: HTMLElement, seek: (share: number) => void): void {
  let startX = 0;
  const scrub = (event: PointerEvent): void => {
    if (!plot.hasPointerCapture(event.pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    seek(Math.max(0, Math.min(1, (event.clientX - left) / width)));
  };
  plot.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || (event.target as Element).closest('button')) return;
    plot.setPointerCapture(event.pointerId);
    startX = event.clientX;
    if (event.pointerType !== 'touch') scrub(event);
  });
  plot.addEventListener('pointermove', (event) => {
    if (event.pointerType !== 'touch' || Math.abs(event.clientX - startX) > SLIDE) scrub(event);
  });
  plot.addEventListener('pointerup', scrub);
}
