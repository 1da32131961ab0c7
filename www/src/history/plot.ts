import { make } from '../dom.js';
import * as say from '../generated/words.js';
import { dateInWords, toTenths } from '../ui/words.js';
import { runningMeans, type Showing } from './statistics.js';

/** Points lost per hole: a dot for each game, and a line for the trend. Nothing, until there are two games. */
export function plot(showings: Showing[]): HTMLElement[] {
  const games = showings.filter(({ pointsLost }) => pointsLost !== null);
  const [first, last] = [games[0], games.at(-1)];
  if (!first || !last || first === last) return [];
  const values = games.map(({ pointsLost }) => pointsLost ?? 0);
  const span = Math.max(5, Math.round(values.length / 20));
  const trend = runningMeans(values, span);
  const top = 2 * Math.ceil(values.reduce((most, value) => Math.max(most, value), 1) / 2);
  const at = (value: number, index: number): string =>
    `${((100 * index) / (values.length - 1)).toFixed(2)} ${(100 - (100 * value) / top).toFixed(2)}`;

  const start = trend[Math.min(span, trend.length) - 1] ?? 0;
  const mean = { games: values.length, mean: toTenths(trend.at(-1) ?? 0) };
  const label = values.length > span ? say.historyTrend({ ...mean, start: toTenths(start) }) : say.historyMean(mean);
  const drawing = make('div', { class: 'drawing', role: 'img', 'aria-label': label });
  // Only numbers go into this markup. The labels are HTML, so that they follow the size of the text.
  drawing.innerHTML = `<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="rules" d="M0 0h100M0 50h100M0 100h100"/>
    <path class="${values.length > 100 ? 'dots many' : 'dots'}" d="${values.map((value, index) => `M${at(value, index)}h.01`).join('')}"/>
    <path class="trend" d="M${trend.map(at).join('L')}"/>
  </svg>`;
  const axis = (side: string, ticks: string[]): HTMLElement =>
    make('div', { class: side, 'aria-hidden': 'true' }, ...ticks.map((tick) => make('span', {}, tick)));
  return [
    make('figcaption', {}, say.historyPointsLost(), ' ', make('small', {}, say.historyPlotNote({ games: span }))),
    axis('values-axis', [`${top}`, `${top / 2}`, '0']),
    drawing,
    axis('dates-axis', [dateInWords(first.finishedAt), dateInWords(last.finishedAt)]),
  ];
}
